import { defineConfig, type Options } from "tsup";

/** The build of a library: ESM and CommonJS, each with its types. */
export function library(entry: Options["entry"], options: Options = {}) {
  return defineConfig({
    entry,
    format: ["esm", "cjs"],
    target: "es2023",
    dts: true,
    // Entries share their classes and caches, in CommonJS too.
    splitting: true,
    clean: true,
    ...options,
  });
}
