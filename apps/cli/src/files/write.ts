import { renameSync, rmSync } from "node:fs";
import { open } from "node:fs/promises";
import { fileError } from "../failure.js";
import { printable } from "../text/words.js";
import { temporaryBeside, type Destination } from "./destination.js";

type Pieces = Iterable<string | Uint8Array>;

/** Text or bytes, in pieces that are made as they are needed, and where they go. */
export type Writing = readonly [Destination, Pieces];

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Writes each file whole or not at all: none appears until all are complete. Streams follow. */
export async function writeAll(writings: readonly Writing[]): Promise<void> {
  await replaceFiles(writings.filter(([{ kind }]) => kind === "file"));
  for (const [{ kind, name, path }, pieces] of writings) {
    if (kind === "file") continue;
    await naming(name, () => (kind === "stream" ? writePath(path, "a", pieces) : writeStandard(process[kind], pieces)));
  }
}

async function replaceFiles(writings: readonly Writing[]): Promise<void> {
  if (writings.length === 0) return;
  const drafts = writings.map(([{ path }]) => temporaryBeside(path));
  const discard = () => {
    for (const draft of drafts) rmSync(draft, { force: true });
    for (const signal of SIGNALS) process.off(signal, interrupt);
    process.off("exit", discard);
  };
  const interrupt = (signal: NodeJS.Signals) => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  process.on("exit", discard);
  try {
    for (const [k, [{ name, mode }, pieces]] of writings.entries()) {
      await naming(name, () => writePath(drafts[k], "wx", pieces, mode));
    }
    for (const [k, [{ name, path }]] of writings.entries()) await naming(name, () => renameSync(drafts[k], path));
  } finally {
    discard();
  }
}

async function writePath(path: string, flags: string, pieces: Pieces, mode?: number): Promise<void> {
  const file = await open(path, flags, mode);
  try {
    if (mode !== undefined) await file.chmod(mode);
    for (const piece of pieces) await file.writeFile(piece);
  } finally {
    await file.close();
  }
}

async function writeStandard(stream: NodeJS.WriteStream, pieces: Pieces): Promise<void> {
  // The callback below hears of each failure, so the event need not be thrown as well.
  stream.on("error", () => {});
  for (const piece of pieces) {
    const text = stream.isTTY && typeof piece === "string" ? piece.split(/\r?\n/).map(printable).join("\n") : piece;
    await new Promise<void>((resolve, reject) => stream.write(text, (error) => (error ? reject(error) : resolve())));
  }
}

async function naming(name: string, write: () => Promise<void> | void): Promise<void> {
  try {
    await write();
  } catch (error) {
    throw fileError("write", name === "-" ? "standard output" : name, error);
  }
}
