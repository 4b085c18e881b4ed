import { ESTIMATION } from "../accuracy/request.js";
import { MODEL_OPTIONS } from "../scores/score-plan.js";

/** The options of `evaluate` that an allocation and a simulation both take. */
export const ESTIMAND_OPTIONS = [
  ...["scores", "at", "measures", "markerFit", "cv", "ci", "replicates", "seed"],
  ...ESTIMATION,
  ...MODEL_OPTIONS,
];

/** A plan without some of its options. */
export function omit<Plan extends object, Name extends keyof Plan>(
  plan: Plan,
  names: readonly Name[],
): Omit<Plan, Name> {
  const rest = { ...plan };
  for (const name of names) delete rest[name];
  return rest;
}
