import { checkCount } from "@tdroc/core/internal";
import type { Job, Threads } from "./threads.js";

/** How long the calling thread computes before it lets the event loop run. */
const SLICE_MS = 12;
/** A worker has to start, load its modules and warm up, so it cannot repay less work than this. */
const WORTH_WORKERS_MS = 400;
/** Code runs many times slower at first. By this time it has warmed up, and its pace can be taken at face value. */
const WARM_MS = 250;

/** How to run a long job. */
export interface RunOptions {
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
  { job, threads, signal, onProgress }: RunOptions = {},
): Promise<void> {
  const run = new Run(checkCount("The number of tasks", count, 0, 2 ** 30), task, consume, signal);
  const checkIn = () => {
    run.throwIfStopped();
    onProgress?.(run.done, count);
  };
  let endWorkers: (() => Promise<void>) | undefined;
  let taskMs = 0;
  run.throwIfStopped();
  try {
    for (const started = performance.now(); run.untaken > 0;) {
      taskMs = run.workOneSlice();
      const warmth = Math.min((performance.now() - started) / WARM_MS, 1);
      const isLong = run.untaken * taskMs * warmth ** 1.5 > WORTH_WORKERS_MS;
      if (!endWorkers && job && threads && threads.count > 1 && isLong && run.untaken > 1) {
        endWorkers = await run.startWorkers(threads, job);
      }
      await nextTurn();
      checkIn();
    }
    while (run.done < count) {
      // A worker that is still warming up takes far longer over its last tasks than this thread would.
      if (!(await run.hearsFromWorkers(taskMs + 2))) run.takeOverOneSlice();
      checkIn();
    }
  } finally {
    await endWorkers?.();
  }
}

/** Which tasks are taken and which are done, across all threads. */
class Run<Result> {
  done = 0;
  #next: Int32Array = new Int32Array(1);
  #failure?: { error: unknown };
  #wake?: () => void;
  readonly #isDone: Uint8Array;

  constructor(
    private readonly count: number,
    private readonly task: (index: number) => Result,
    private readonly consume: (result: Result, index: number) => void,
    private readonly signal?: AbortSignal,
  ) {
    this.#isDone = new Uint8Array(count);
  }

  get untaken(): number {
    return this.count - Atomics.load(this.#next, 0);
  }

  throwIfStopped(): void {
    this.signal?.throwIfAborted();
    if (this.#failure) throw this.#failure.error;
  }

  /** Returns the time that one task took. */
  workOneSlice(): number {
    return this.#work(() => Atomics.add(this.#next, 0, 1));
  }

  takeOverOneSlice(): void {
    this.#work(() => this.#isDone.indexOf(0));
  }

  startWorkers(threads: Threads, job: Job): Promise<() => Promise<void>> {
    const next = new Int32Array(new SharedArrayBuffer(4));
    next.set(this.#next);
    this.#next = next;
    const onError = (error: unknown) => {
      this.#failure ??= { error };
      this.#wake?.();
    };
    const onResults = (results: readonly (readonly [number, unknown])[]) => {
      if (this.#failure || this.signal?.aborted) return;
      try {
        for (const [index, result] of results) this.#finish(index, result as Result);
        this.#wake?.();
      } catch (error) {
        onError(error);
      }
    };
    const workers = Math.min(threads.count, this.untaken) - 1;
    return threads.start(workers, { job, count: this.count, next }, { onResults, onError });
  }

  /** Whether anything happens within `patienceMs`: results, a failure or an abort. */
  hearsFromWorkers(patienceMs: number): Promise<boolean> {
    return new Promise((resolve) => {
      const settle = (heard: boolean) => {
        clearTimeout(timer);
        this.signal?.removeEventListener("abort", wake);
        resolve(heard);
      };
      const wake = (this.#wake = () => settle(true));
      const timer = setTimeout(settle, patienceMs, false);
      this.signal?.addEventListener("abort", wake);
    });
  }

  #work(take: () => number): number {
    const start = performance.now();
    let elapsed = 0;
    let tasks = 0;
    while (elapsed < SLICE_MS) {
      const index = take();
      if (index < 0 || index >= this.count) break;
      try {
        this.#finish(index, this.task(index));
      } catch (error) {
        this.#failure ??= { error };
        throw error;
      }
      tasks++;
      elapsed = performance.now() - start;
    }
    return elapsed / Math.max(tasks, 1);
  }

  #finish(index: number, result: Result): void {
    if (this.#isDone[index]) return;
    this.#isDone[index] = 1;
    this.done++;
    this.consume(result, index);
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
