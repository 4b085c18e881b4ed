import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { promisify } from "node:util";
import { timed, type Timing } from "./timing.js";

const GNU_TIME = "/usr/bin/time";
const canWatchMemory = process.platform === "linux" && existsSync(GNU_TIME);

/** Runs a program to its end, and rejects if it fails. */
export const execute = promisify(execFile);

/** Times a whole process, with its peak memory where GNU time is installed. */
export async function timeProcess(line: string[], valueOf: (stdout: string) => number | undefined): Promise<Timing> {
  const [program, ...rest] = canWatchMemory ? [GNU_TIME, "-f", "%M", ...line] : line;
  const { seconds, value: output } = await timed(() => execute(program, rest, { maxBuffer: Infinity }));
  const megabytes = canWatchMemory ? (lastNumber(output.stderr) * 1024) / 1e6 : undefined;
  return { seconds, value: valueOf(output.stdout), megabytes };
}

/** The number on the last line. */
export function lastNumber(text: string): number {
  return Number(text.trim().split("\n").at(-1));
}
