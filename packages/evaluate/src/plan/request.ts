import type { Table } from "@tdroc/core";
import type { Estimation, Measure, Method, SummaryMeasure } from "@tdroc/roc/internal";
import type { ScorePlan } from "../scores/score-plan.js";
import { checkRules, checkValues } from "./check-options.js";
import { checkRequest } from "./check-request.js";
import { checkHorizons, horizonsOf } from "./horizons.js";
import { inferenceOf, type Inference } from "./inference-plan.js";
import type { Situation } from "./options/rules.js";
import type { CurveKind, Plan } from "./plan.js";
import { loadPlugins } from "./plugins.js";
import { situationOf } from "./situation.js";
import { usage } from "./usage.js";

export type AnyMeasure = Measure | SummaryMeasure;

/** A plan, understood and checked as far as that can be done without the data. */
export interface Request extends Situation {
  readonly plan: Plan;
  readonly measures: readonly AnyMeasure[];
  readonly curves: readonly CurveKind[];
  readonly estimations: readonly (Estimation & { method: Method })[];
  /** Absent if the data are to suggest them. */
  readonly horizons?: readonly number[];
  readonly inference: Inference;
}

export async function requestOf(plan: Plan, table?: Table): Promise<Request> {
  checkValues("evaluate", plan);
  const situation = situationOf("evaluate", plan, await loadPlugins(plan.plugins), table);
  const { scores, measures, curves, wanted } = situation;
  if (wanted.length === 0) throw usage("There is nothing to evaluate: give a measure or a curve.");
  const isConcordance = curves.length === 0 && measures.every(({ reads }) => reads === "pairs");
  const hasDefault = isConcordance || (measures.length === 0 && curves.join() === "auc");
  const horizons = hasDefault && plan.at === undefined ? ownHorizons(scores) : horizonsOf(plan);
  checkRules(situation);
  const request = { ...situation, plan, horizons, inference: inferenceOf(plan) };
  checkRequest(request, wanted);
  return request;
}

function ownHorizons(scores: readonly ScorePlan[]): number[] | undefined {
  const given = scores.find(({ horizons }) => horizons)?.horizons;
  return given && checkHorizons(given);
}
