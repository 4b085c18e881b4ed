import { isTdrocError, TdrocError, type JobThreads } from "@tdroc/evaluate";
import makeTask from "@tdroc/evaluate/job";
import { serveTasks, type Assignment } from "@tdroc/resample/internal";
import type { ToWorker } from "./protocol.js";

/** Each has its own copy of the data, so more would cost memory for little gain. */
const MOST_THREADS = 8;

/** The other cores, as workers of this worker. They share no memory, so they need nothing of the server. */
export function webThreads(
  script: Blob,
  count = Math.min(navigator.hardwareConcurrency || 1, MOST_THREADS),
): JobThreads {
  return {
    // Some browsers let no worker start another.
    count: typeof Worker === "undefined" ? 1 : count,
    jobModule: "@tdroc/evaluate/job",
    async start(assignments, listener) {
      const url = URL.createObjectURL(script);
      const workers = assignments.map((assignment) => {
        const worker = new Worker(url);
        worker.onmessage = ({ data }) =>
          Array.isArray(data) ? listener.onResults(data) : listener.onError(new TdrocError(data.code, data.template));
        worker.postMessage({ assignment } satisfies ToWorker);
        return worker;
      });
      return async () => {
        for (const worker of workers) worker.terminate();
        URL.revokeObjectURL(url);
      };
    },
  };
}

/** What such a worker does. */
export async function help(assignment: Assignment): Promise<void> {
  try {
    serveTasks(await makeTask(assignment.job.data as never), assignment, (results) => postMessage(results));
  } catch (error) {
    const { code, template } = isTdrocError(error)
      ? error
      : new TdrocError("worker-failed", `A worker failed: ${error}. Set --threads to 1.`);
    postMessage({ code, template });
  }
}
