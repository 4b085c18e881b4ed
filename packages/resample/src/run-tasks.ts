import { checkCount } from "@tdroc/core/internal";
import type { Job, Listener, Threads } from "./threads.js";

/** How long the calling thread computes before it lets the event loop run. */
const SLICE_MS = 12;
/** A worker has to start, load its modules and warm up, so it cannot repay less work than this. */
const WORTH_WORKERS_MS = 400;
/** Code runs many times slower at first. By this time it has warmed up, and its pace can be taken at face value. */
const WARM_MS = 250;

/** How to run a long job. */
export interface TaskOptions {
  /** How a worker makes the same task. Without it, the calling thread does all the work. */
  readonly job?: Job;
  /** The threads that `job` may use. */
  readonly threads?: Threads;
  /** Stops the work. The call then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called many times a second, and at the end, with the number of tasks done. */
  readonly onProgress?: (done: number, total: number) => void;
}

/**
 * Runs `task` for each index below `count`, and hands each result to `consume` exactly once, in any order. A result
 * must depend on its index alone. The calling thread works in short slices, and workers join in if the job is long.
 */
export async function runTasks<Result>(
  count: number,
  task: (index: number) => Result,
  consume: (result: Result, index: number) => void,
  { job, threads, signal, onProgress }: TaskOptions = {},
): Promise<void> {
  const isDone = new Uint8Array(checkCount("The number of tasks", count, 0, 2 ** 30));
  let left = count;
  let failure: { error: unknown } | undefined;
  const finish = (index: number, result: Result) => {
    if (isDone[index]) return;
    isDone[index] = 1;
    left--;
    consume(result, index);
  };
  const listener: Listener = {
    onError: (error) => (failure ??= { error }),
    onResults(results) {
      if (failure || signal?.aborted) return;
      try {
        for (const [index, result] of results) finish(index, result as Result);
      } catch (error) {
        failure = { error };
      }
    },
  };

  let endWorkers: (() => Promise<void>) | undefined;
  signal?.throwIfAborted();
  try {
    for (let next = 0, started = performance.now(); left > 0;) {
      const [sliceStart, leftBefore] = [performance.now(), left];
      do finish((next = isDone.indexOf(0, next)), task(next));
      while (left > 0 && performance.now() - sliceStart < SLICE_MS);

      const taskMs = (performance.now() - sliceStart) / (leftBefore - left);
      const warmth = Math.min((performance.now() - started) / WARM_MS, 1);
      const step = Math.min(threads?.count ?? 1, left) - 1;
      if (!endWorkers && job && step > 0 && left * taskMs * warmth ** 1.5 > WORTH_WORKERS_MS) {
        const assignments = Array.from({ length: step }, (_, worker) => ({ job, last: count - 1 - worker, step }));
        endWorkers = await threads?.start(assignments, listener);
      }
      await nextTurn();
      signal?.throwIfAborted();
      if (failure) throw failure.error;
      onProgress?.(count - left, count);
    }
  } catch (error) {
    failure = { error };
    throw error;
  } finally {
    await endWorkers?.();
  }
}

/** Lets the event loop run once. Browsers delay a timer by 4 ms or more, but not a message. */
function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === "function") return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
