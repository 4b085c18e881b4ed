import type { RunOptions } from "@tdroc/evaluate";
import { workerThreads } from "@tdroc/evaluate/node";
import { tell } from "./terminal.js";

/**
 * Runs a job that may be long, on all cores unless `threads` says otherwise, with a progress bar on a terminal.
 * Ctrl-C is left to end the process, since a handler would have to wait for the computation to pause.
 */
export async function runJob<T>({ threads }: { threads?: number }, job: (run: RunOptions) => Promise<T>): Promise<T> {
  const bar = process.stderr.isTTY ? (await import("./progress-bar.js")).progressBar() : undefined;
  try {
    return await job({
      threads: workerThreads(threads),
      onNotice: (message) => tell("Note", message),
      onProgress: bar?.update,
    });
  } finally {
    bar?.stop();
  }
}
