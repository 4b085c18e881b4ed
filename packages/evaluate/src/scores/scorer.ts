import type { Group } from "../study/groups.js";
import type { Study } from "../study/study.js";
import type { ReadScore } from "./kind.js";
import { kindOf, type ScorePlan } from "./score-plan.js";

/** A score, read from the data, with its plan. */
export interface Scorer extends ReadScore {
  readonly plan: ScorePlan;
}

/** Reads a score. `everybody` gives a fitted model its censoring curve. */
export function scorerOf(plan: ScorePlan, study: Study, everybody: Group): Scorer {
  return { plan, ...kindOf(plan).read(plan, study, everybody) };
}
