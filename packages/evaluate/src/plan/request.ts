import { checkChoice } from "@tdroc/core/internal";
import {
  defineMeasure,
  isSmoothed,
  parseMeasure,
  type Estimation,
  type Measure,
  type Method,
  type SummaryMeasure,
} from "@tdroc/roc/internal";
import { checkHorizons } from "./horizons.js";
import { inferenceOf, type Inference } from "./inference-plan.js";
import type { CurveKind, Plan } from "./plan.js";
import { loadPlugins, type Plugins } from "./plugins.js";
import { planScores, type ScorePlan } from "../scores/score-plan.js";
import { checkStudyPlan } from "./study-plan.js";
import { refuseUnknown, usage } from "./usage.js";
import { checkRequest, PLAN_OPTIONS } from "./check-request.js";
import { CURVE_KINDS, curveTraits } from "../accuracy/curves.js";
import { needsOf, type Needs } from "./needs.js";

export type AnyMeasure = Measure | SummaryMeasure;

/** A plan, understood and checked as far as that can be done without the data. */
export interface Request extends Needs {
  readonly plan: Plan;
  readonly scores: readonly ScorePlan[];
  readonly measures: readonly AnyMeasure[];
  readonly curves: readonly CurveKind[];
  readonly estimations: readonly (Estimation & { method: Method })[];
  /** Absent if the data are to suggest them. */
  readonly horizons?: readonly number[];
  readonly inference: Inference;
}

export async function requestOf(plan: Plan): Promise<Request> {
  refuseUnknown(plan, PLAN_OPTIONS);
  checkStudyPlan(plan);
  const plugins = await loadPlugins(plan.plugins);
  const scores = planScores(plan.scores, plan, plugins);
  const curves = [...new Set(plan.curves)].map((kind) => checkChoice("The curve", kind, CURVE_KINDS));
  const measures = measuresOf(plan.measures ?? (curves.length > 0 ? [] : ["auc"]), plugins);
  const isConcordance = curves.length === 0 && measures.every(({ reads }) => reads === "pairs");
  const hasDefault = isConcordance || (measures.length === 0 && curves.join() === "auc");
  const horizons = hasDefault && plan.at === undefined ? ownHorizons(scores) : checkHorizons(plan.at);
  const estimations = estimationsOf(plan, scores);
  const wanted = [...measures, ...curves.map(curveTraits)];
  if (wanted.length === 0) throw usage("There is nothing to evaluate: give a measure or a curve.");

  const needs = needsOf(plan, scores, wanted, estimations);
  const request = { plan, scores, measures, curves, estimations, horizons, inference: inferenceOf(plan), ...needs };
  checkRequest(request, wanted);
  return request;
}

function measuresOf(given: NonNullable<Plan["measures"]>, plugins: Plugins): AnyMeasure[] {
  if (!Array.isArray(given)) throw usage('The measures must be an array, such as ["auc", "brier"].');
  return [...new Set<string | Measure>(given)].flatMap((measure) => {
    if (typeof measure !== "string") return defineMeasure(measure);
    return plugins.measures.find(({ name }) => name === measure) ?? parseMeasure(measure);
  });
}

function ownHorizons(scores: readonly ScorePlan[]): number[] | undefined {
  const given = scores.find((score) => score.kind === "risk" && score.horizons);
  return given?.kind === "risk" ? checkHorizons(given.horizons) : undefined;
}

function estimationsOf(plan: Plan, scores: readonly ScorePlan[]): Request["estimations"] {
  const { cases, controlsAfter, competing, span, window, bandwidth, kernel } = plan;
  const replacesWeights = scores.find((score) => score.kind === "model" && score.model.usesUnsampled);
  const methods = [...new Set([plan.method ?? (replacesWeights ? "model" : "ipw")].flat())];
  if (methods.length === 0) throw usage("--method needs at least one estimator.");
  if (replacesWeights && methods.join() !== "model") {
    throw usage(`The accuracy of ${replacesWeights.label} is measured by --method model alone.`);
  }
  return methods.map((method) => {
    const takesSmoothing = isSmoothed(method) || !methods.some(isSmoothed);
    return { method, cases, controlsAfter, competing, ...(takesSmoothing && { span, window, bandwidth, kernel }) };
  });
}
