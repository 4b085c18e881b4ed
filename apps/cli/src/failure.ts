import { isTdrocError, TdrocError } from "@tdroc/core";
import { tell } from "./terminal.js";

const OUT_OF_MEMORY =
  "The job does not fit in memory. Give --threads 1, fewer scores or horizons, or a sample of the rows.";

/** Ends the process with one message and no stack trace: status 2 for wrong usage, and otherwise 1. */
export function fail(error: unknown): never {
  // Whoever read the output has all that they wanted.
  if (systemCode(error) === "EPIPE") process.exit(0);
  const isOutOfMemory = error instanceof RangeError && /allocat/i.test(error.message);
  tell("Error", isOutOfMemory ? OUT_OF_MEMORY : error);
  process.exit(isTdrocError(error) && error.code === "usage" ? 2 : 1);
}

/** The error for options that are wrong whatever the data. */
export function usageError(message: string): TdrocError {
  return new TdrocError("usage", message);
}

const REASONS: Partial<Record<string, string>> = {
  ENOENT: "there is no such file or folder. Check the path",
  ENOTDIR: "a part of the path is not a folder. Check the path",
  EISDIR: "it is a folder. Name a file",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ELOOP: "its links form a loop",
  ENAMETOOLONG: "the name is too long",
};

/** Puts a failure of the file system in plain words. Any other error is returned as it is. */
export function fileError(action: "read" | "write", path: string, cause: unknown): unknown {
  const code = systemCode(cause);
  if (code === undefined || code === "EPIPE") return cause;
  return new TdrocError("bad-file", `Cannot ${action} "${path}": ${REASONS[code] ?? code}.`, { cause });
}

function systemCode(error: unknown): string | undefined {
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  return typeof code === "string" && /^E[A-Z]+$/.test(code) ? code : undefined;
}
