import { workerData } from "node:worker_threads";
import workerpool from "workerpool";
import { statisticTask, type Statistic, type StatisticJob } from "../statistic-task.js";
import type { Assignment, Job } from "../threads.js";

/** How long a worker collects results before it sends them. */
const BATCH_MS = 15;

workerpool.worker({ work: () => work(workerData) });

async function work({ job, count, next }: Assignment): Promise<void> {
  const task = await loadTask(job);
  let batch: [number, unknown][] = [];
  let sentAt = performance.now();
  for (let index; (index = Atomics.add(next, 0, 1)) < count;) {
    // A task may write its next result into the same array.
    batch.push([index, structuredClone(task(index))]);
    if (performance.now() - sentAt < BATCH_MS) continue;
    workerpool.workerEmit(batch);
    [batch, sentAt] = [[], performance.now()];
  }
  workerpool.workerEmit(batch);
}

async function loadTask(job: Job | StatisticJob): Promise<(index: number) => unknown> {
  const { default: prepare } = await import(/* @vite-ignore */ String(job.module));
  const prepared = typeof prepare === "function" ? await prepare(job.data) : undefined;
  if (typeof prepared !== "function") throw new Error(`the default export of ${job.module} must return a function`);
  return "plan" in job ? statisticTask(prepared as Statistic, job.plan) : prepared;
}
