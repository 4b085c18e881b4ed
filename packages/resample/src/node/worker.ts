import { workerData } from "node:worker_threads";
import workerpool from "workerpool";
import { statisticTask, type Statistic, type StatisticJob } from "../statistic-task.js";
import { serveTasks, type Assignment, type Job } from "../threads.js";

workerpool.worker({ work: (worker: number) => work(workerData[worker]) });

async function work(assignment: Assignment): Promise<void> {
  serveTasks(await loadTask(assignment.job), assignment, (results) => workerpool.workerEmit(results));
}

async function loadTask(job: Job | StatisticJob): Promise<(index: number) => unknown> {
  const { default: prepare } = await import(/* @vite-ignore */ String(job.module));
  const prepared = typeof prepare === "function" ? await prepare(job.data) : undefined;
  if (typeof prepared !== "function") throw new Error(`the default export of ${job.module} must return a function`);
  return "plan" in job ? statisticTask(prepared as Statistic, job.plan) : prepared;
}
