import { checkHorizon, type WeightedCohort } from "@tdroc/core/internal";
import { atRiskCounter } from "./at-risk.js";
import { CUMULATIVE_HAZARD, curveOf, INCIDENCE, SURVIVAL, type CurveEstimate } from "./curves.js";
import { survivalSteps } from "./steps.js";

/** The options of {@link survivalTable}. */
export interface SurvivalTableOptions {
  /** The times to report, in any order. Default: 0, every event time, and the end of follow-up. */
  readonly horizons?: readonly number[];
  /** Whether the weights are sampling weights, which call for robust standard errors. Default: false. */
  readonly robust?: boolean;
  /** The confidence level. Default: 0.95. */
  readonly level?: number;
}

/** The three curves at one time. */
export interface SurvivalRow {
  /** The horizon. */
  readonly time: number;
  /** The number of subjects at risk: entered before this time, and followed at least until it. Weights do not count. */
  readonly atRisk: number;
  /** The Kaplan–Meier chance of no event of any cause. */
  readonly survival: CurveEstimate;
  /** The Nelson–Aalen cumulative hazard of the cause. */
  readonly cumhaz: CurveEstimate;
  /** The Aalen–Johansen chance of the cause. */
  readonly incidence: CurveEstimate;
}

/** Survival, cumulative hazard and incidence at each horizon. Past the end of follow-up they keep their last values. */
export function survivalTable(
  data: WeightedCohort,
  { horizons, robust = false, level = 0.95 }: SurvivalTableOptions = {},
): SurvivalRow[] {
  const steps = survivalSteps(data);
  const [survival, cumhaz, incidence] = [SURVIVAL, CUMULATIVE_HAZARD, INCIDENCE].map((kind) =>
    curveOf(kind, data, steps, robust),
  );
  const atRisk = atRiskCounter(data);
  const end = data.cohort.time.filter((_, i) => data.weights[i] > 0).at(-1) ?? 0;

  return (horizons?.map(checkHorizon) ?? [...new Set([0, ...steps.times, end])]).map((time) => ({
    time,
    atRisk: atRisk(time),
    survival: survival.interval(time, level),
    cumhaz: cumhaz.interval(time, level),
    incidence: incidence.interval(time, level),
  }));
}
