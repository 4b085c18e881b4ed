import { checkEstimation, checkMeasure, isSmoothed } from "@tdroc/roc/internal";
import { controlsAfterOf } from "./horizons.js";
import { columnAt } from "../scores/by-horizon.js";
import { isUndatedRisk, ONE_HORIZON } from "./obstacles.js";
import type { AnyMeasure, Request } from "./request.js";
import { usage } from "./usage.js";

/** Refuses scores, measures and estimators that do not combine. `wanted` stands for the measures and curves. */
export function checkRequest(request: Request, wanted: readonly AnyMeasure[]): void {
  checkMeasures(request, wanted);
  checkScores(request);
  checkMarkerFit(request);
  if (request.plan.cutoffs?.length === 0) throw usage("--cutoffs must be a list of one or more numbers.");
}

function checkMeasures({ scores, estimations, horizons = [] }: Request, wanted: readonly AnyMeasure[]): void {
  for (const estimation of estimations) {
    checkEstimation(estimation, horizons);
    for (const measure of wanted) checkMeasure(measure, estimation);
  }
  for (const measure of wanted) {
    if (measure.compares && scores.length < 2) throw usage(`${measure.name} compares scores, so give two or more.`);
    if ("parts" in measure && horizons.length < 2) throw usage(`${measure.name} needs two or more horizons in --at.`);
  }
}

function checkScores({ plan, scores, estimations, horizons: asked = [], needsRisk }: Request): void {
  // Under `--method model`, static controls come from the risks at their own time.
  const readsLater =
    needsRisk && plan.controlsAfter !== undefined && estimations.some(({ method }) => method === "model");
  const horizons = [...new Set([...asked, ...(readsLater ? [controlsAfterOf(plan) ?? 0] : [])])];
  for (const score of scores) {
    for (const horizon of horizons) columnAt(score, horizon);
    if (needsRisk && isUndatedRisk(score) && horizons.length > 1) throw usage(ONE_HORIZON);
  }
}

function checkMarkerFit({ plan, estimations, needsHazard }: Request): void {
  if (plan.markerFit === "local" && (needsHazard || !estimations.every(({ method }) => isSmoothed(method)))) {
    throw usage("--marker-fit local needs --method nne or cna, and gives no hazard for c-incident.");
  }
}
