import type { Table } from "@tdroc/core";
import { analysisOn, studyNeeds } from "./accuracy/analysis.js";
import { itemsOf, type RiskRanges } from "./accuracy/curves.js";
import { accuracyOf } from "./accuracy/estimand.js";
import { coefficientsOf } from "./coefficients/estimand.js";
import { fitRequestOf, fittingOn } from "./coefficients/fitting.js";
import type { Estimand, Schedule } from "./inference/estimand.js";
import { tasksOf } from "./inference/infer.js";
import type { Inference } from "./plan/inference-plan.js";
import type { FitPlan, Plan } from "./plan/plan.js";
import { requestOf } from "./plan/request.js";
import { simulationJob } from "./planning/simulation.js";
import { screeningJob } from "./screening/tasks.js";
import { partsOf } from "./study/parts.js";
import type { StudyNeeds } from "./study/study.js";

interface InferenceJob {
  readonly table: Table;
  readonly plan: Plan & FitPlan;
  readonly part?: number;
  readonly set?: number;
  readonly horizons?: readonly number[];
  readonly risks: RiskRanges;
  readonly inference: Inference;
  readonly schedule: Schedule;
}

const inferring = (estimandOf: (data: InferenceJob) => Promise<Estimand>) => async (data: InferenceJob) =>
  tasksOf(await estimandOf(data), data.inference, data.schedule).task;

const studyOf = ({ table, plan, part = 0, set = 0 }: InferenceJob, needs: StudyNeeds) =>
  partsOf(table, plan, needs)[part].studies()[set];

const JOBS = {
  accuracy: inferring(async (data) => {
    const { table, plan, horizons, risks } = data;
    const request = await requestOf(plan, table);
    const analysis = analysisOn(studyOf(data, studyNeeds(request)), {
      ...request,
      horizons: horizons ?? request.horizons,
    });
    return accuracyOf(analysis, itemsOf(analysis, risks));
  }),
  coefficients: inferring(async (data) => {
    const request = await fitRequestOf(data.plan, data.table);
    return coefficientsOf(fittingOn(studyOf(data, request.needs), request), { withRisks: true });
  }),
  screen: screeningJob,
  simulation: simulationJob,
};

/** Makes, in a worker thread, the task that the calling thread is running. Only `workerThreads` has a use for it. */
export default function job(data: { readonly kind: string }): Promise<(index: number) => unknown> {
  return JOBS[data.kind as keyof typeof JOBS](data as never);
}
