import { accessSync, constants, createReadStream, readFileSync, statSync, type Stats } from "node:fs";
import { readTable, type FileTable, type ReadOptions } from "@tdroc/io";
import { fileError } from "../failure.js";

/** A file up to this size is read in one go, which spares a small job the start-up of streams. */
const CHUNK_BYTES = 1 << 20;

/** Reads the data file at `path`, or standard input for `-`. */
export async function readData(path: string, options: ReadOptions): Promise<FileTable> {
  const name = path === "-" ? undefined : path;
  return readTable(sourceOf(path), { ...options, name });
}

function sourceOf(path: string): Uint8Array | AsyncIterable<Uint8Array> {
  if (path === "-") return process.stdin;
  const stats = checkReadable(path);
  return stats.isFile() && stats.size <= CHUNK_BYTES
    ? readFileSync(path)
    : createReadStream(path, { highWaterMark: CHUNK_BYTES });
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
