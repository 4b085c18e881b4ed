import { checkChoice, checkHorizon, checkOutcome, rankScores, type Outcome } from "@tdroc/core/internal";
import { checkSmoothing, type Smoothing } from "./smoothing.js";
import type { StepRule } from "./windows/batch.js";
import { windowCurves } from "./windows/curves.js";
import { scoreLevels } from "./windows/levels.js";
import { smoothingWindows } from "./windows/windows.js";

/** The input of {@link conditionalSurvival}. */
export interface ConditionalSurvivalInput extends Outcome, Smoothing {
  /** Each subject's marker. */
  readonly marker: ArrayLike<number>;
  /** The time at which survival is estimated. */
  readonly horizon: number;
  /** The estimator within each window: `kaplan-meier` (the default), or `nelson-aalen` for exp(−Λ). */
  readonly estimator?: StepRule;
}

/** Survival to a horizon as a function of a marker. */
export interface ConditionalSurvival {
  /** The distinct values of the marker, ascending. */
  readonly marker: Float64Array;
  /** At each of them, the chance of no event of any cause. */
  readonly survival: Float64Array;
  /** At each of them, the chance of the cause of interest. */
  readonly incidence: Float64Array;
}

const KEYS = ["marker", "estimator", "horizon", "span", "window", "bandwidth", "kernel"];

/**
 * Survival given the marker, from the subjects with a similar marker (Beran 1981; Akritas 1994). Censoring may depend
 * on the marker. A window that runs out of subjects before the horizon keeps its last value.
 * @example conditionalSurvival({ time, event, marker, horizon: 365, span: 0.1 }).survival
 */
export function conditionalSurvival(input: ConditionalSurvivalInput): ConditionalSurvival {
  const data = checkOutcome(input, { marker: input?.marker }, KEYS);
  const rule = checkChoice("estimator", input.estimator ?? "kaplan-meier", ["kaplan-meier", "nelson-aalen"]);
  const levels = scoreLevels(rankScores(data.numbers("marker")), data.weights);
  const windows = smoothingWindows(levels, checkSmoothing(input), data.cohort.size);
  return { marker: levels.values, ...windowCurves(data, windows, rule, [checkHorizon(input.horizon)]) };
}
