import type { jobs } from "./jobs.js";
import JobWorker from "./worker.js?worker&inline";

type Jobs = typeof jobs;
export type Request = { job: keyof Jobs; input: unknown };
export type Reply = { percent: number } | { output: unknown } | { error: string };

export interface Listener<Output> {
  onOutput(output: Output): void;
  onError(message: string): void;
  onProgress?(percent: number): void;
}

/** Runs one job at a time in a web worker. A job that is cancelled or replaced is never heard from again. */
export class Runner {
  private idle?: Worker;
  private busy?: Worker;

  run<Job extends keyof Jobs>(
    job: Job,
    input: Parameters<Jobs[Job]>[0],
    listener: Listener<Awaited<ReturnType<Jobs[Job]>>>,
  ): void {
    this.cancel();
    const worker = (this.busy = this.idle ?? new JobWorker());
    this.idle = undefined;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker !== this.busy) return;
      if ("percent" in data) return listener.onProgress?.(data.percent);
      [this.idle, this.busy] = [worker, undefined];
      if ("error" in data) listener.onError(data.error);
      else listener.onOutput(data.output as Awaited<ReturnType<Jobs[Job]>>);
    };
    worker.onerror = ({ message }) => {
      if (worker !== this.busy) return;
      this.cancel();
      listener.onError(`The computation broke down${message ? ` (${message})` : ""}. Try the command line.`);
    };
    worker.postMessage({ job, input } satisfies Request);
  }

  /** A worker in the midst of a computation reads no messages, so it is ended. */
  cancel(): void {
    this.busy?.terminate();
    this.busy = undefined;
  }

  close(): void {
    this.cancel();
    this.idle?.terminate();
    this.idle = undefined;
  }
}
