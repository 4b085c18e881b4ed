import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const PACKAGES = new URL("../../../packages/", import.meta.url);
const read = (name, file) => readFileSync(new URL(`${name}/${file}`, PACKAGES), "utf8");

function neededBy(name) {
  const { dependencies = {} } = JSON.parse(read(name, "package.json"));
  const siblings = Object.keys(dependencies).flatMap((dependency) => dependency.match(/(?<=^@tdroc\/).*/) ?? []);
  return [name, ...siblings.flatMap(neededBy)];
}

test.each(readdirSync(PACKAGES))("the README of %s names just the tarballs that it needs", (name) => {
  const [, named] = /npm install tdroc-\{?([\w,]+)\}?-\*\.tgz/.exec(read(name, "README.md"));
  expect(new Set(named.split(","))).toEqual(new Set(neededBy(name)));
});
