import { checkChoice, checkCount, LIMITS } from "@tdroc/core/internal";
import { checkEstimation, checkMeasure, isSmoothed, needsCensoring } from "@tdroc/roc/internal";
import { INFERENCE_OPTIONS } from "./inference-plan.js";
import { checkModelOptions, MODEL_OPTIONS, readsCensoring, riskColumnAt } from "../scores/score-plan.js";
import { STUDY_OPTIONS } from "./study-plan.js";
import { refuseGiven, usage } from "./usage.js";
import type { AnyMeasure, Request } from "./request.js";

const SMOOTHING = ["span", "window", "bandwidth", "kernel"] as const;
export const ESTIMATION = ["method", "cases", "controlsAfter", ...SMOOTHING] as const;
const VALIDATION = ["cv", "cvRepeats", "folds"] as const;
const ACCURACY = ["scores", "at", "measures", "curves", "cutoffs", "competing", "markerFit", "by", "bands"];

export const PLAN_OPTIONS = [
  ...STUDY_OPTIONS,
  ...MODEL_OPTIONS,
  ...INFERENCE_OPTIONS,
  ...ESTIMATION,
  ...VALIDATION,
  ...ACCURACY,
];

/** Refuses options that do not combine, or that would have no effect. `wanted` stands for the measures and curves. */
export function checkRequest(request: Request, wanted: readonly AnyMeasure[]): void {
  const { plan, scores, fitsCox } = request;
  checkMeasures(request, wanted);
  checkScores(request);
  checkMarkerFit(request);
  checkModelOptions(scores, plan, fitsCox);
  checkValidation(request);
  checkCutoffs(request);
  if (plan.ci === "none") refuseGiven(plan, ["bands"], "cannot go with --ci none");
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
  if (
    plan.censoring !== "marginal" &&
    !(readsMasses && estimations.some(needsCensoring)) &&
    !scores.some(readsCensoring)
  ) {
    refuseGiven(plan, ["censoring"], "applies only where censoring weights are used, as under --method ipw");
  }
}

function checkScores({ plan, scores, estimations, horizons: asked = [], needsRisk }: Request): void {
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

function checkMarkerFit({ plan, estimations, fitsMarkers, needsHazard }: Request): void {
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

function checkCutoffs({ plan, curves }: Request): void {
  const { cutoffs } = plan;
  if (!curves.includes("roc")) refuseGiven(plan, ["cutoffs"], "applies only to the roc curve");
  if (cutoffs && !(Array.isArray(cutoffs) && cutoffs.length > 0 && cutoffs.every(Number.isFinite))) {
    throw usage("--cutoffs must be a list of one or more numbers.");
  }
}
