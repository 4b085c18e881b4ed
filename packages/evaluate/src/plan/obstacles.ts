import { convertTime, timeTolerance } from "@tdroc/core/internal";
import { obstacleToMeasure } from "@tdroc/roc/internal";
import type { ScorePlan } from "../scores/score-plan.js";
import { unitOf } from "../study/subject-options.js";
import { horizonsOf } from "./horizons.js";
import type { Plan } from "./plan.js";
import type { Plugins } from "./plugins.js";
import { situationOf } from "./situation.js";

export const ONE_HORIZON = "A risk belongs to one horizon. Give a column for each, as in --risk 'p1@365,p5@1825'.";

/**
 * Why a plan's measures and curves cannot be had of its scores and estimators, if they cannot. It needs no data.
 * A plan without `at` asks for them over all horizons.
 */
export function obstacleToResults(plan: Plan, plugins?: Plugins): string | undefined {
  const { scores, wanted, estimations, needsRisk } = situationOf("evaluate", plan, plugins);
  const bound = plan.at === undefined && scores.find(hasOwnHorizons);
  if (bound) return `The score "${bound.label}" is given for certain horizons only.`;
  if (needsRisk && (plan.at === undefined || horizonsOf(plan).length > 1) && scores.some(isUndatedRisk))
    return ONE_HORIZON;
  const riskless = needsRisk && scores.find((score) => lacksRisks(score, plan));
  if (riskless) return `The saved model "${riskless.label}" does not give a risk at each of these horizons.`;
  return estimations
    .flatMap((estimation) => wanted.map((measure) => obstacleToMeasure(measure, estimation)))
    .find(Boolean);
}

export function isUndatedRisk(score: ScorePlan): boolean {
  return score.kind === "risk" && !score.horizons;
}

function lacksRisks(score: ScorePlan, plan: Plan): boolean {
  const known = score.kind === "saved" ? score.loaded.predictor.riskHorizons : undefined;
  if (!known || score.kind !== "saved") return false;
  const [from, to] = [unitOf(plan), score.loaded.unit];
  const isKnown = (horizon: number) => {
    const own = from && to ? convertTime(horizon, from, to) : horizon;
    return known.some((saved) => Math.abs(saved - own) <= timeTolerance([saved]));
  };
  return plan.at === undefined || !horizonsOf(plan).every(isKnown);
}

function hasOwnHorizons(score: ScorePlan): boolean {
  return score.kind === "saved"
    ? score.loaded.predictor.scoreVaries === true
    : "horizons" in score && score.horizons !== undefined;
}
