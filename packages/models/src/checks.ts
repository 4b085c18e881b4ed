import { CAUSE, firstBeyond, isTdrocError, TdrocError, type Cohort } from "@tdroc/core/internal";
import type { Model } from "./model.js";

/** Refuses delayed entry or competing events, unless the model declares that it takes them. */
export function checkScope(model: Pick<Model, "name" | "takesEntry" | "takesCompeting">, cohort: Cohort): void {
  if (cohort.entry && !model.takesEntry) {
    throw new TdrocError("bad-value", `The ${model.name} model does not take delayed entry (--entry). Use cox.`);
  }
  if (cohort.hasCompeting && !model.takesCompeting) {
    throw new TdrocError(
      "bad-value",
      `The ${model.name} model does not take competing events. Use cox or logistic, or count them as censoring by ` +
        "listing their status values in --censored.",
    );
  }
}

/** Refuses `strata()` and `offset()` in a formula, unless the model declares that it takes them. */
export function checkFormula(
  model: Pick<Model, "name" | "takesStrata" | "takesOffset">,
  { strata, offsets }: { readonly strata?: unknown; readonly offsets?: unknown },
): void {
  const refused = strata && !model.takesStrata ? "strata" : offsets && !model.takesOffset ? "offset" : undefined;
  if (!refused) return;
  throw new TdrocError(
    "usage",
    `The ${model.name} model does not take ${refused}(). Use cox, or make it an ordinary term.`,
  );
}

/** Refuses a fit in which no event of interest has positive weight, by `horizon` if one is given. */
export function checkEvents(cohort: Cohort, weights: Float64Array, horizon?: number): void {
  const end = horizon === undefined ? cohort.size : firstBeyond(cohort, horizon);
  for (let i = 0; i < end; i++) if (cohort.status[i] === CAUSE && weights[i] > 0) return;
  throw noEvents(horizon);
}

/** The error for a fit without events, by `horizon` if one is given. */
export function noEvents(horizon?: number): TdrocError {
  return new TdrocError(
    "fit-failed",
    horizon === undefined
      ? "There are no events among the subjects being fitted. Check --event and --cause."
      : `There are no events by time ${horizon} among the subjects being fitted. Choose a later horizon.`,
  );
}

/** Runs a fit that the user did not ask for by name, so that a failure says which model it was. */
export function inModelFor<Result>(subject: string, fit: () => Result): Result {
  try {
    return fit();
  } catch (error) {
    if (!isTdrocError(error)) throw error;
    throw new TdrocError(error.code, `The model for ${subject} cannot be fitted. ${error.message}`, { cause: error });
  }
}
