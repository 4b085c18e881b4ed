import { baselineAt, type Baseline } from "../baseline.js";
import { linearPredictor } from "../linear-predictor.js";
import type { Covariates, Predictor } from "../model.js";
import { incidenceCurve } from "./incidence.js";

/** The hazard of one cause: the baseline's, times exp(β′y − centre). */
export interface CauseHazard {
  readonly coefficients: Float64Array;
  /** The score of a subject with the baseline hazard. Without it, a covariate such as the year would overflow. */
  readonly centre: number;
  /** The cumulative baseline hazard. */
  baseline(): Baseline;
}

/** Scores and risks from the hazard of the cause of interest. Where `competing` is given, the score is the risk. */
export function coxPredictor(cause: CauseHazard, competing?: readonly CauseHazard[]): Predictor {
  if (!competing) {
    return {
      score: (covariates) => linearPredictor(covariates, cause.coefficients),
      risk: (covariates, horizon) =>
        cumulativeHazards(cause, covariates, horizon).map((hazard) => -Math.expm1(-hazard)),
    };
  }
  const causes = [cause, ...competing];
  const curves = new WeakMap<Covariates, (horizon: number) => Float64Array>();
  const risk = (covariates: Covariates, horizon: number) => {
    const curve =
      curves.get(covariates) ??
      incidenceCurve(
        causes.map((each) => each.baseline()),
        causes.map((each) => hazardRatios(each, covariates)),
      );
    curves.set(covariates, curve);
    return curve(horizon);
  };
  return {
    scoreVaries: true,
    score: risk,
    risk,
    eventFree: (covariates, horizon) =>
      causes
        .map((each) => cumulativeHazards(each, covariates, horizon))
        .reduce((total, hazards) => total.map((value, i) => value + hazards[i]))
        .map((hazard) => Math.exp(-hazard)),
  };
}

/** Past this, a ratio gives a risk of 1 anyway, and capping it keeps 0 × ∞ out of the sums. */
const LARGEST_LOG_RATIO = 600;

/** Each subject's hazard relative to the baseline. */
export function hazardRatios({ coefficients, centre }: CauseHazard, covariates: Covariates): Float64Array {
  const ratios = linearPredictor(covariates, coefficients);
  for (let i = 0; i < ratios.length; i++) ratios[i] = Math.exp(Math.min(ratios[i] - centre, LARGEST_LOG_RATIO));
  return ratios;
}

function cumulativeHazards(cause: CauseHazard, covariates: Covariates, horizon: number): Float64Array {
  const baseline = baselineAt(cause.baseline(), horizon);
  const hazards = hazardRatios(cause, covariates);
  for (let i = 0; i < hazards.length; i++) hazards[i] *= baseline;
  return hazards;
}
