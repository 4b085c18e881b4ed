#!/usr/bin/env node
// Compiling the program takes longer than a small analysis. So each command keeps its bytecode beside the program, as
// Python does, if that folder can be written. Node's own compile cache needs version 22.
import { createRequire } from "node:module";

// An import of a built-in module would also load all that it loads lazily, such as streams.
const load = createRequire(import.meta.url);
const { readFileSync, renameSync, writeFileSync, accessSync, constants, existsSync }: typeof import("node:fs") =
  load("node:fs");
const { Script }: typeof import("node:vm") = load("node:vm");

const path = load.resolve("./main.cjs");
const source = readFileSync(path, "latin1");
const [, build] = /^\/\/ (\w+)/.exec(source) ?? [];
const words = process.argv.slice(2);
const isJob = /^[a-z]+$/.test(words[0] ?? "") && !words.some((word) => /^(-h|help|--help.*)$/.test(word));
const cachePath = path.replace(/cjs$/, `${build}.${process.version}.${isJob ? words[0] : "evaluate"}.cache`);
const cachedData = existsSync(cachePath) ? readFileSync(cachePath) : undefined;

const script = new Script(source, { filename: path, cachedData });
if (isJob && !cachedData) process.on("exit", (status) => status === 0 && keepBytecode());
script.runInThisContext()(load, import.meta.url, (address: string) => import(address));

function keepBytecode(): void {
  try {
    accessSync(new URL(".", import.meta.url), constants.W_OK);
    writeFileSync(`${cachePath}.${process.pid}.cache`, script.createCachedData());
    renameSync(`${cachePath}.${process.pid}.cache`, cachePath);
  } catch {
    // The program then just starts as slowly as it did this time.
  }
}
