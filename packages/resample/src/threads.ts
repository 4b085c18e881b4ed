import type { TdrocError } from "@tdroc/core";

/** How long a worker collects results before it sends them. */
const BATCH_MS = 15;

/** A recipe for a task, since a closure cannot reach a worker. */
export interface Job {
  /** A module whose default export takes `data` and returns the task, or a promise of it. Each worker calls it once. */
  readonly module: URL | string;
  /** Anything that `structuredClone` can copy. It is sent once to each worker. */
  readonly data: unknown;
}

/**
 * What one worker is told. The calling thread works up from the first task and the workers down from the last, until
 * they meet. So no thread waits to be handed work, and no memory is shared.
 */
export interface Assignment {
  /** How to make the task. */
  readonly job: Job;
  /** The index at which this worker starts. */
  readonly last: number;
  /** The number of workers, and so the step to its next index. */
  readonly step: number;
}

/** Where workers report. */
export interface Listener {
  /** Takes a batch of results, each with its index. */
  onResults(results: readonly (readonly [index: number, result: unknown])[]): void;
  /** Takes the failure of a task or of a worker. */
  onError(error: TdrocError): void;
}

/** Threads that a long job may use. In Node, get them from `workerThreads` in `@tdroc/resample/node`. */
export interface Threads {
  /** The number of threads, counting the calling one. */
  readonly count: number;
  /** Starts a worker for each assignment, and gives the function that ends them, busy or not. */
  start(assignments: readonly Assignment[], listener: Listener): Promise<() => Promise<void>>;
}

/** What a worker does with its assignment, once it has made the task. */
export function serveTasks(task: (index: number) => unknown, { last, step }: Assignment, send: Listener["onResults"]) {
  let batch: [number, unknown][] = [];
  let sentAt = performance.now();
  for (let index = last; index >= 0; index -= step) {
    // A task may write its next result into the same array.
    batch.push([index, structuredClone(task(index))]);
    if (performance.now() - sentAt < BATCH_MS) continue;
    send(batch);
    [batch, sentAt] = [[], performance.now()];
  }
  send(batch);
}
