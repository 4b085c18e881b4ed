import type { Estimation } from "@tdroc/roc/internal";
import type { Plan } from "./plan.js";
import type { ScorePlan } from "../scores/score-plan.js";
import type { AnyMeasure } from "./request.js";

/** What has to be estimated, besides the measures themselves. */
export interface Needs {
  /** Whether any measure or estimator reads risks. */
  readonly needsRisk: boolean;
  /** Whether any reads hazards. */
  readonly needsHazard: boolean;
  /** Whether any marker has to be turned into a risk or a hazard. */
  readonly fitsMarkers: boolean;
  /** Whether a Cox model is fitted to any score. */
  readonly fitsCox: boolean;
}

export function needsOf(
  plan: Plan,
  scores: readonly ScorePlan[],
  wanted: readonly AnyMeasure[],
  estimations: readonly Estimation[],
): Needs {
  const [needsRisk, needsHazard] = (["risk", "hazard"] as const).map((what) =>
    wanted.some((measure) => estimations.some((estimation) => needs(what, measure, estimation))),
  );
  const has = (kind: ScorePlan["kind"]) => scores.some((score) => score.kind === kind);
  const fitsMarkers = (has("marker") && needsRisk) || ((has("marker") || has("risk")) && needsHazard);
  const refitsFolds = has("model") && plan.cv !== "none" && estimations.some(({ method }) => method === "model");
  const fitsCox =
    (fitsMarkers && plan.markerFit !== "local") || needsHazard || refitsFolds || plan.calibration === "cox";
  return { needsRisk, needsHazard, fitsMarkers, fitsCox };
}

function needs(what: "risk" | "hazard", measure: AnyMeasure, { method, cases }: Estimation): boolean {
  const byMethod = method === "model" && measure.reads !== "pairs" && (cases === "incident") === (what === "hazard");
  return byMethod || measure.needs?.includes(what) === true;
}
