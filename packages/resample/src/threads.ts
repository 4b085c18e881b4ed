import type { TdrocError } from "@tdroc/core";

/** A recipe for a task, since a closure cannot reach a worker. */
export interface Job {
  /** A module whose default export takes `data` and returns the task, or a promise of it. Each worker calls it once. */
  readonly module: URL | string;
  /** Anything that `structuredClone` can copy. It is sent once to each worker. */
  readonly data: unknown;
}

/** What every worker is told. */
export interface Assignment {
  /** How to make the task. */
  readonly job: Job;
  /** The number of tasks. */
  readonly count: number;
  /** The next index that no thread has taken, in shared memory. With it, no thread waits to be handed work. */
  readonly next: Int32Array;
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
  /** Starts that many workers, and gives the function that ends them. */
  start(workers: number, assignment: Assignment, listener: Listener): Promise<() => Promise<void>>;
}
