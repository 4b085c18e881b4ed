import { expect, test } from "vitest";
import { exportedTypes, SURFACE, typesMentioned } from "./surface.js";

test("the public names change only on purpose", async () => {
  const lists = [...SURFACE].map(([entry, symbols]) => [entry, ...[...symbols.keys()].sort()].join("\n  "));
  await expect(`${lists.join("\n")}\n`).toMatchFileSnapshot("exports.txt");
});

test("a type that a public name mentions is public", () => {
  const symbols = new Set([...SURFACE.values()].flatMap((byName) => [...byName.values()]));
  const mentions = [...symbols].flatMap((symbol) => typesMentioned(symbol).map((type) => [symbol.name, type]));
  expect(mentions.length).toBeGreaterThan(100);
  expect(mentions.filter(([, type]) => !symbols.has(type)).map(([name, type]) => `${type.name} in ${name}`)).toEqual(
    [],
  );
});

test("no two exported types share a name", () => {
  const names = exportedTypes().map(({ name }) => name);
  expect(names).toContain("Table");
  expect(names.filter((name, k) => names.indexOf(name) < k)).toEqual([]);
});
