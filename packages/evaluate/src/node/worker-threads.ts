import { workerThreads as threadsOf } from "@tdroc/resample/node";
import type { JobThreads } from "../run.js";

/**
 * Lets an analysis use `count` threads, by default one for each core. A small job starts none, and no number depends
 * on the count. A bundler must put the entries `worker.js` and `job.js` beside the file that holds this function.
 */
export function workerThreads(count?: number): JobThreads {
  const beside = (name: string) => new URL(name, import.meta.url);
  return { ...threadsOf(count, { workerUrl: beside("./worker.js") }), jobModule: beside("./job.js") };
}
