import { accessSync, constants, createReadStream, readFileSync, statSync, type Stats } from "node:fs";
import { readStudy, type NamedSource } from "@tdroc/io";
import { fileError } from "../failure.js";
import { memoryLimit } from "./memory.js";

/** A file up to this size is read in one go, which spares a small job the start-up of streams. */
const CHUNK_BYTES = 1 << 20;

/** Reads the data file at `path`, or standard input for `-`, and the files that go with it. */
export function readData(
  path: string,
  options: Parameters<typeof readStudy>[1],
  { join, sets }: { readonly join?: string; readonly sets?: string } = {},
): ReturnType<typeof readStudy> {
  const other = (name?: string) => (name === undefined ? undefined : sourceOf(name));
  return readStudy(
    { table: sourceOf(path), join: other(join), sets: other(sets) },
    { ...options, memory: memoryLimit() },
  );
}

function sourceOf(path: string): NamedSource {
  if (path === "-") return { source: process.stdin };
  const stats = checkReadable(path);
  const size = stats.isFile() ? stats.size : undefined;
  const isSmall = size !== undefined && size <= CHUNK_BYTES;
  return {
    name: path,
    size,
    source: isSmall ? readFileSync(path) : createReadStream(path, { highWaterMark: CHUNK_BYTES }),
  };
}

/** The text of a small file, such as a saved model. */
export function readText(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    throw fileError("read", path, error);
  }
}

/** Throws unless `path` is a file that can be read. */
export function checkReadable(path: string): Stats {
  try {
    accessSync(path, constants.R_OK);
    const stats = statSync(path);
    if (stats.isDirectory()) throw Object.assign(new Error(path), { code: "EISDIR" });
    return stats;
  } catch (error) {
    throw fileError("read", path, error);
  }
}
