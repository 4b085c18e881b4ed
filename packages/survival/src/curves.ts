import {
  checkHorizon,
  checkOutcome,
  countAtMost,
  dot,
  EPSILON,
  lazy,
  sum,
  timeTolerance,
  type Outcome,
  type WeightedCohort,
} from "@tdroc/core/internal";
import { criticalValue, studentCritical, waldInterval, type Interval } from "@tdroc/core/distributions";
import { atRiskCounter } from "./at-risk.js";
import { cumulativeHazardOf, incidenceOf, survivalSteps, type SurvivalSteps } from "./steps.js";
import { cumulativeHazardVariance, incidenceVariance, survivalVariance, type Variance } from "./variance.js";

/** An estimate with its standard error and confidence interval. */
export interface CurveEstimate {
  /** The value of the curve. */
  readonly estimate: number;
  /** Its standard error. */
  readonly se: number;
  /** The lower confidence limit. */
  readonly lower: number;
  /** The upper confidence limit. */
  readonly upper: number;
}

/** A step function of time. It is continuous from the right, and keeps its last value past the end of follow-up. */
export interface Curve {
  /** The times of the events, of any cause, ascending. */
  readonly times: Float64Array;
  /** The value from each of `times` on. */
  readonly values: Float64Array;
  /** The weight at risk at each of `times`. */
  readonly atRisk: Float64Array;
  /** The value at `time`, counting the events at that time. */
  readonly at: (time: number) => number;
  /** The standard error of each of `values`, worked out on first use. With `weights` it is the robust one. */
  readonly standardErrors: () => Float64Array;
  /** The value at `time` with its standard error and its pointwise interval at `level` (default 0.95). */
  readonly interval: (time: number, level?: number) => CurveEstimate;
}

/**
 * The chance of no event of any cause by each time (Kaplan and Meier 1958). At a tied time, events come before
 * censorings. Standard errors are Greenwood's, and intervals are normal on the scale log(−log S).
 * @example kaplanMeier({ time, event }).at(365)
 */
export function kaplanMeier(outcome: Outcome): Curve {
  return checkedCurve(SURVIVAL, outcome);
}

/** The cumulative hazard of the cause (Nelson 1972; Aalen 1978). Intervals are normal on the log scale. */
export function nelsonAalen(outcome: Outcome): Curve {
  return checkedCurve(CUMULATIVE_HAZARD, outcome);
}

/**
 * The chance of the cause by each time, where other causes compete (Aalen and Johansen 1978). Intervals are normal on
 * the scale log(−log(1 − F)).
 * @example aalenJohansen({ time, event: status, cause: 2 }).at(365)
 */
export function aalenJohansen(outcome: Outcome): Curve {
  return checkedCurve(INCIDENCE, outcome);
}

/** What sets one curve apart from the others. */
export interface CurveRule {
  /** The value before the first event. */
  readonly start: number;
  /** The value at which a share `risk` has had the event. */
  readonly atShare: (risk: number) => number;
  /** The value at each step. */
  readonly values: (steps: SurvivalSteps) => Float64Array;
  /** The variance at each step. */
  readonly variance: Variance;
  /** The interval that reaches `critical` standard errors to each side, on the curve's own scale. */
  readonly limits: (estimate: number, se: number, critical: number) => Interval;
}

/** The Kaplan–Meier curve. */
export const SURVIVAL: CurveRule = {
  start: 1,
  atShare: (risk) => 1 - risk,
  values: (steps) => steps.survival,
  variance: survivalVariance,
  limits: (estimate, se, critical) => waldInterval(estimate, se, critical, "log-log"),
};

/** The Nelson–Aalen curve. */
export const CUMULATIVE_HAZARD: CurveRule = {
  start: 0,
  atShare: (risk) => -Math.log1p(-risk),
  values: cumulativeHazardOf,
  variance: cumulativeHazardVariance,
  limits: (estimate, se, critical) => waldInterval(estimate, se, critical, "log"),
};

/** The Aalen–Johansen curve. */
export const INCIDENCE: CurveRule = {
  start: 0,
  atShare: (risk) => risk,
  values: incidenceOf,
  variance: incidenceVariance,
  limits(estimate, se, critical) {
    if (se === 0 || estimate === 1) return { lower: estimate, upper: estimate };
    const { lower, upper } = SURVIVAL.limits(1 - estimate, se, critical);
    return { lower: 1 - upper, upper: 1 - lower };
  },
};

/** A curve of checked data. Where subjects are not independent, `errorAt` gives the errors of its intervals. */
export function curveOf(
  kind: CurveRule,
  data: WeightedCohort,
  steps: SurvivalSteps,
  robust: boolean,
  errorAt?: (time: number) => { variance: number; degrees?: number },
): Curve {
  const { times, atRisk } = steps;
  const values = kind.values(steps);
  const tolerance = timeTolerance(data.cohort.times);
  const stepAt = (time: number) => countAtMost(times, checkHorizon(time) + tolerance) - 1;
  const at = (time: number) => values[stepAt(time)] ?? kind.start;
  const standardErrors = lazy(() => kind.variance(data, steps, robust).map((value) => Math.sqrt(Math.max(value, 0))));
  const sizeAt = lazy(() => effectiveAtRisk(data));
  const interval = (time: number, level = 0.95): CurveEstimate => {
    const [step, estimate, critical] = [stepAt(time), at(time), criticalValue(level)];
    // On an edge the standard error is 0, so the interval reaches as far as Wilson's (1927) for those at risk.
    const unseen = (when: number) => critical ** 2 / (sizeAt()(when) + critical ** 2);
    const reaching = (risk: number) => {
      const other = kind.atShare(risk);
      return { estimate, se: 0, lower: Math.min(estimate, other), upper: Math.max(estimate, other) };
    };
    if (estimate === kind.start) return reaching(time > 0 ? unseen(time) : 0);
    if (Math.abs(estimate - kind.atShare(1)) < EPSILON) {
      const reached = values.indexOf(estimate);
      const before = reached > 0 ? interval(times[reached - 1], level) : { lower: kind.start, upper: kind.start };
      const left = Math.max(...[before.lower, before.upper].map((limit) => Math.abs(limit - estimate)));
      return reaching(1 - left * unseen(times[reached]));
    }
    const error = errorAt?.(time);
    const se = error ? Math.sqrt(error.variance) : standardErrors()[step];
    return {
      estimate,
      se,
      ...kind.limits(estimate, se, error?.degrees ? studentCritical(level, error.degrees) : critical),
    };
  };
  return { times, values, atRisk, at, standardErrors, interval };
}

/** The number at risk, less what unequal weights cost by Kish's rule, and at least 1. */
function effectiveAtRisk(data: WeightedCohort): (time: number) => number {
  const { cohort, weights } = data;
  const efficiency = sum(weights) ** 2 / dot(weights, weights) / sum(weights.map(Math.sign));
  const countAt = atRiskCounter(data);
  return (time) => Math.max(efficiency * countAt(Math.min(time, cohort.time[cohort.size - 1])), 1);
}

function checkedCurve(kind: CurveRule, outcome: Outcome): Curve {
  const { cohort, weights } = checkOutcome(outcome, {}, []);
  const data = { cohort, weights };
  return curveOf(kind, data, survivalSteps(data), outcome.weights !== undefined);
}
