import { availableParallelism } from "node:os";
import { fileURLToPath, pathToFileURL } from "node:url";
import { checkCount, isTdrocError, TdrocError } from "@tdroc/core/internal";
import type { Threads } from "../threads.js";

const MOST_THREADS = 1024;

/** Where workers start. */
export interface WorkerThreadOptions {
  /** A file that imports `@tdroc/resample/worker`. Default: `worker.js` beside this module, or beside its bundle. */
  readonly workerUrl?: URL | string;
}

/**
 * Lets a job use `count` threads, counting the calling one. Nothing starts until a job proves long enough to need
 * workers, and they end with that job.
 */
export function workerThreads(count = availableParallelism(), { workerUrl }: WorkerThreadOptions = {}): Threads {
  return {
    count: checkCount("--threads", count, 1, MOST_THREADS),
    async start(assignments, listener) {
      const { default: workerpool } = await import("workerpool");
      const pool = workerpool.pool(fileURLToPath(hrefOf(workerUrl ?? new URL("./worker.js", import.meta.url))), {
        workerType: "thread",
        maxWorkers: assignments.length,
        // Data that cannot be copied then fail the start of a worker, where a message would throw out of reach.
        workerThreadOpts: {
          workerData: assignments.map((own) => ({ ...own, job: { ...own.job, module: hrefOf(own.job.module) } })),
        },
        // A worker has nothing to clean up, and a busy one would not hear a polite request.
        workerTerminateTimeout: 1,
      });
      let isEnding = false;
      const work = async (worker: number) => pool.exec("work", [worker], { on: listener.onResults });
      for (const worker of assignments.keys()) {
        work(worker).catch((error: Error) => isEnding || listener.onError(workerError(error)));
      }
      return async () => {
        isEnding = true;
        await pool.terminate(true);
      };
    },
  };
}

function hrefOf(location: URL | string): string {
  // A scheme has two letters or more, unlike a Windows drive.
  return /^[a-z][a-z+.-]+:/i.test(String(location)) ? String(location) : pathToFileURL(String(location)).href;
}

function workerError(cause: Error): TdrocError {
  if (isTdrocError(cause)) return new TdrocError(cause.code, cause.message, { cause });
  const reason = cause.message.split("\n")[0].replace(/^Workerpool Worker (error: )?|\.$/g, "");
  return new TdrocError("worker-failed", `A worker thread failed: ${reason}. Try --threads 1.`, { cause });
}
