import { checkChoice, checkCount, LIMITS } from "@tdroc/core";
import {
  checkEstimation,
  checkMeasure,
  defineMeasure,
  hasClosedForm,
  isSmoothed,
  needsCensoring,
  parseMeasure,
  type Estimation,
  type Measure,
  type Method,
  type SummaryMeasure,
} from "@tdroc/roc";
import { checkHorizons } from "../horizons.js";
import { INFERENCE_OPTIONS, inferenceOf, type Inference } from "../inference-plan.js";
import type { CurveKind, Plan } from "../plan.js";
import { loadPlugins, type Plugins } from "../plugins.js";
import {
  checkModelOptions,
  MODEL_OPTIONS,
  planScores,
  readsCensoring,
  riskColumnAt,
  type ScorePlan,
} from "../scores/score-plan.js";
import { checkStudyPlan, STUDY_OPTIONS } from "../study/study-plan.js";
import { refuseGiven, refuseUnknown, usage } from "../usage.js";
import { CURVE_KINDS, curveTraits } from "./curves.js";

const SMOOTHING = ["span", "window", "bandwidth", "kernel"] as const;
export const ESTIMATION = ["method", "cases", "controlsAfter", ...SMOOTHING] as const;
const VALIDATION = ["cv", "cvRepeats", "folds"] as const;
const ACCURACY = ["scores", "at", "measures", "curves", "cutoffs", "competing", "markerFit", "by", "bands"];

export type AnyMeasure = Measure | SummaryMeasure;

/** A plan, understood and checked as far as that can be done without the data. */
export interface Request {
  readonly plan: Plan;
  readonly scores: readonly ScorePlan[];
  readonly measures: readonly AnyMeasure[];
  readonly curves: readonly CurveKind[];
  readonly estimations: readonly (Estimation & { method: Method })[];
  /** Absent if the data are to suggest them. */
  readonly horizons?: readonly number[];
  readonly inference: Inference;
  /** Whether any marker has to be turned into a risk or a hazard. */
  readonly fitsMarkers: boolean;
  /** Whether a Cox model is fitted to any score. */
  readonly fitsCox: boolean;
}

export async function requestOf(plan: Plan): Promise<Request> {
  refuseUnknown(plan, [
    ...STUDY_OPTIONS,
    ...MODEL_OPTIONS,
    ...INFERENCE_OPTIONS,
    ...ESTIMATION,
    ...VALIDATION,
    ...ACCURACY,
  ]);
  checkStudyPlan(plan);
  const plugins = await loadPlugins(plan.plugins);
  const scores = planScores(plan.scores, plan, plugins);
  const curves = [...new Set(plan.curves)].map((kind) => checkChoice("The curve", kind, CURVE_KINDS));
  const measures = measuresOf(plan.measures ?? (curves.length > 0 ? [] : ["auc"]), plugins);
  const hasOwnGrid = plan.at === undefined && measures.length === 0 && curves.join() === "auc";
  const horizons = hasOwnGrid ? ownHorizons(scores) : checkHorizons(plan.at);
  const estimations = estimationsOf(plan, scores);
  const wanted = [...measures, ...curves.map(curveTraits)];
  if (wanted.length === 0) throw usage("There is nothing to evaluate: give a measure or a curve.");

  const needed = (what: "risk" | "hazard") =>
    wanted.some((measure) => estimations.some((estimation) => needs(what, measure, estimation)));
  const has = (kind: ScorePlan["kind"]) => scores.some((score) => score.kind === kind);
  const fitsMarkers = (has("marker") && needed("risk")) || ((has("marker") || has("risk")) && needed("hazard"));
  const isLocal = plan.markerFit === "local";
  const isRefitted = has("model") && plan.cv !== "none" && estimations.some(({ method }) => method === "model");
  const fitsCox = (fitsMarkers && !isLocal) || needed("hazard") || isRefitted;
  const request = {
    plan,
    scores,
    measures,
    curves,
    estimations,
    horizons,
    inference: inferenceOf(plan),
    fitsMarkers,
    fitsCox,
  };

  checkMeasures(request, wanted);
  checkScores(request, needed("risk"));
  checkMarkerFit(request, needed("hazard"));
  checkModelOptions(scores, plan, fitsCox);
  checkValidation(request);
  if (!curves.includes("roc")) refuseGiven(plan, ["cutoffs"], "applies only to the roc curve");
  if (
    plan.cutoffs &&
    !(Array.isArray(plan.cutoffs) && plan.cutoffs.length > 0 && plan.cutoffs.every(Number.isFinite))
  ) {
    throw usage("--cutoffs must be a list of one or more numbers.");
  }
  if (plan.ci === "none") refuseGiven(plan, ["bands"], "cannot go with --ci none");
  return request;
}

/** Whether a closed form covers all that is estimated for this measure of this score, the design aside. */
export function isClosedForm(
  { plan }: Request,
  score: ScorePlan | undefined,
  measure: AnyMeasure,
  estimation: Estimation,
): boolean {
  const isFitted = score?.kind === "model" || (score?.kind === "marker" && needs("risk", measure, estimation));
  const hasFittedCensoring = plan.censoring !== undefined && measure.reads !== "pairs";
  return hasClosedForm(measure, estimation) && !isFitted && !hasFittedCensoring;
}

function needs(what: "risk" | "hazard", measure: AnyMeasure, { method, cases }: Estimation): boolean {
  const byMethod = method === "model" && measure.reads !== "pairs" && (cases === "incident") === (what === "hazard");
  return byMethod || measure.needs?.includes(what) === true;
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

function checkMeasures({ plan, scores, estimations, horizons = [] }: Request, wanted: readonly AnyMeasure[]): void {
  for (const estimation of estimations) {
    checkEstimation(estimation, horizons);
    for (const measure of wanted) checkMeasure(measure, estimation, plan.entry !== undefined);
  }
  for (const measure of wanted) {
    if (measure.compares && scores.length < 2) throw usage(`${measure.name} compares scores, so give two or more.`);
    if ("parts" in measure && horizons.length < 2) throw usage(`${measure.name} needs two or more horizons in --at.`);
  }
  const readsMasses = wanted.some(({ reads }) => reads !== "pairs");
  if (!readsMasses) refuseGiven(plan, ESTIMATION, "has no bearing on concordance, and no other measure is asked for");
  if (!(readsMasses && estimations.some(needsCensoring)) && !scores.some(readsCensoring)) {
    refuseGiven(plan, ["censoring"], "applies only where censoring weights are used, as under --method ipw");
  }
}

function checkScores({ plan, scores, estimations, horizons: asked = [] }: Request, needsRisk: boolean): void {
  // Under `--method model`, static controls come from the risks at their own time.
  const readsLater =
    needsRisk && plan.controlsAfter !== undefined && estimations.some(({ method }) => method === "model");
  const horizons = [...new Set([...asked, ...(readsLater ? [plan.controlsAfter ?? 0] : [])])];
  for (const score of scores) {
    if (score.kind !== "risk") continue;
    for (const horizon of horizons) riskColumnAt(score, horizon);
    if (needsRisk && !score.horizons && horizons.length > 1) {
      throw usage(`A risk belongs to one horizon. Give a column for each, as in --risk 'p1@365,p5@1825'.`);
    }
  }
}

function checkMarkerFit({ plan, estimations, fitsMarkers }: Request, needsHazard: boolean): void {
  if (plan.markerFit === undefined) return;
  checkChoice("--marker-fit", plan.markerFit, ["spline", "linear", "local"]);
  if (!fitsMarkers) throw usage("--marker-fit applies only where a marker is turned into a risk, as for brier or nb.");
  if (plan.markerFit === "local" && (needsHazard || !estimations.every(({ method }) => isSmoothed(method)))) {
    throw usage("--marker-fit local needs --method nne or cna, and gives no hazard for c-incident.");
  }
}

function checkValidation({ plan, scores, fitsMarkers }: Request): void {
  const { cv, cvRepeats } = plan;
  if (cv === "none") return refuseGiven(plan, ["cvRepeats", "folds"], "cannot go with --cv none");
  if (cv !== undefined) checkCount("--cv", cv, 2, LIMITS.categories);
  if (cvRepeats !== undefined) checkCount("--cv-repeats", cvRepeats, 1, 1000);
  if (plan.folds !== undefined) refuseGiven(plan, ["cv", "cvRepeats"], "cannot go with --folds, which fixes the folds");
  if (!fitsMarkers && !scores.some(({ kind }) => kind === "model")) {
    refuseGiven(plan, VALIDATION, "applies only to a score that is fitted here, as by --model");
  }
}
