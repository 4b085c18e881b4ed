import type { Table } from "@tdroc/core";
import { prepareAnalysis } from "./accuracy/analysis.js";
import { itemsOf, type RiskRanges } from "./accuracy/curves.js";
import { accuracyOf } from "./accuracy/estimand.js";
import { coefficientsOf } from "./coefficients/estimand.js";
import { prepareFitting } from "./coefficients/fitting.js";
import type { Estimand, Schedule } from "./inference/estimand.js";
import { tasksOf } from "./inference/infer.js";
import type { Inference } from "./plan/inference-plan.js";
import type { FitPlan, Plan } from "./plan/plan.js";
import { requestOf } from "./plan/request.js";
import { simulationJob } from "./planning/simulation.js";
import { screeningJob } from "./screening/tasks.js";

interface InferenceJob {
  readonly table: Table;
  readonly plan: Plan & FitPlan;
  readonly risks: RiskRanges;
  readonly inference: Inference;
  readonly schedule: Schedule;
}

const inferring = (estimandOf: (data: InferenceJob) => Promise<Estimand>) => async (data: InferenceJob) =>
  tasksOf(await estimandOf(data), data.inference, data.schedule).task;

const JOBS = {
  accuracy: inferring(async ({ table, plan, risks }) => {
    const analysis = prepareAnalysis(table, await requestOf(plan, table));
    return accuracyOf(analysis, itemsOf(analysis, risks));
  }),
  coefficients: inferring(async ({ table, plan }) =>
    coefficientsOf(await prepareFitting(table, plan), { withRisks: true }),
  ),
  screen: screeningJob,
  simulation: simulationJob,
};

/** Makes, in a worker thread, the task that the calling thread is running. Only `workerThreads` has a use for it. */
export default function job(data: { readonly kind: string }): Promise<(index: number) => unknown> {
  return JOBS[data.kind as keyof typeof JOBS](data as never);
}
