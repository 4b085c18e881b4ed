import {
  accessSync,
  constants,
  fstatSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
  type BigIntStats,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileError, usageError } from "../failure.js";

/** A place to write, checked before the work starts. */
export interface Destination {
  /** The path as it was typed. */
  readonly name: string;
  /** A `file` is replaced whole. A `stream`, such as a pipe or a device, is written as it stands. */
  readonly kind: "file" | "stream" | "stdout" | "stderr";
  /** For a file, the path with its links resolved, so that a link stays a link. */
  readonly path: string;
  /** The permissions of the file that is replaced. */
  readonly mode?: number;
  /** Equal for two names of one place. Absent for a terminal or the null device, which any number may share. */
  readonly identity?: string;
}

const EXACT = { bigint: true, throwIfNoEntry: false } as const;

/**
 * Checks that each output, given by its option, can be written, and that it is neither an input nor another output.
 * `-` is standard input or output.
 */
export function destinationsOf<Outputs extends Record<string, string | undefined>>(
  outputs: Outputs,
  inputs: readonly string[],
): { [Option in keyof Outputs]: Destination | Extract<Outputs[Option], undefined> } {
  const taken = new Map(
    inputs.map((path) => [inputIdentity(path), `the input ${path === "-" ? "file" : `"${path}"`}`]),
  );
  const destinations: Record<string, Destination> = {};
  for (const [option, name] of Object.entries(outputs)) {
    if (name === undefined) continue;
    const destination = (destinations[option] = destinationOf(name));
    const label = name === "-" ? "standard output" : `--${option} "${name}"`;
    const other = destination.identity && taken.get(destination.identity);
    if (other) throw usageError(`Writing to ${label} would overwrite ${other}. Choose another file.`);
    taken.set(destination.identity, `what goes to ${label}`);
  }
  return destinations as ReturnType<typeof destinationsOf<Outputs>>;
}

/** An unused name in the same folder, from which a rename cannot be seen half done. */
export function temporaryBeside(path: string): string {
  return join(dirname(path), `.tdroc-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
}

function destinationOf(name: string): Destination {
  try {
    const stats = name === "-" ? fstatSync(1, EXACT) : statSync(name, EXACT);
    if (!stats) return newFile(name);
    const place = { name, path: name, identity: stats.isCharacterDevice() ? undefined : identityOf(stats) };
    if (name === "-" || isDescriptor(stats, 1)) return { ...place, kind: "stdout" };
    if (isDescriptor(stats, 2)) return { ...place, kind: "stderr" };
    if (stats.isDirectory()) throw Object.assign(new Error(name), { code: "EISDIR" });
    accessSync(name, constants.W_OK);
    if (!stats.isFile() || name.startsWith("/dev/fd/")) return { ...place, kind: "stream" };
    return { ...place, kind: "file", path: tryFolder(realpathSync.native(name)), mode: Number(stats.mode) & 0o777 };
  } catch (error) {
    throw fileError("write", name, error);
  }
}

function newFile(name: string): Destination {
  if (/[/\\]$/.test(name)) throw Object.assign(new Error(name), { code: "EISDIR" });
  const inRealFolder = (path: string) => join(realpathSync.native(dirname(path)), basename(path));
  let path = inRealFolder(name);
  while (lstatSync(path, EXACT)?.isSymbolicLink()) path = inRealFolder(resolve(dirname(path), readlinkSync(path)));
  // Elsewhere than on Linux, file names usually ignore case.
  return {
    name,
    kind: "file",
    path: tryFolder(path),
    identity: process.platform === "linux" ? path : path.toLowerCase(),
  };
}

/** Only making a file shows that one can be made. */
function tryFolder(path: string): string {
  const trial = temporaryBeside(path);
  writeFileSync(trial, "", { flag: "wx" });
  rmSync(trial);
  return path;
}

function inputIdentity(path: string): string | undefined {
  try {
    const stats = path === "-" ? fstatSync(0, EXACT) : statSync(path, EXACT);
    return stats?.isFile() ? identityOf(stats) : undefined;
  } catch (error) {
    throw fileError("read", path, error);
  }
}

function isDescriptor(stats: BigIntStats, descriptor: number): boolean {
  return stats.ino !== 0n && identityOf(stats) === identityOf(fstatSync(descriptor, EXACT));
}

function identityOf({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}
