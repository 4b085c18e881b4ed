import { gather, positionsByCode, TdrocError } from "@tdroc/core/internal";
import { baselineAt, type Baseline } from "../baseline.js";
import { linearPredictor, subjectCount } from "../linear-predictor.js";
import type { Covariates, Predictor } from "../model.js";
import { incidenceCurve } from "./incidence.js";

/** The hazard of one cause: the baseline's, times exp(β′y − centre). */
export interface CauseHazard {
  readonly coefficients: Float64Array;
  /** The score of a subject with the baseline hazard. Without it, a covariate such as the year would overflow. */
  readonly centre: number;
  /** If the model has strata, whether each had any subjects. */
  readonly strata?: readonly boolean[];
  /** The cumulative baseline hazard of a stratum. */
  baseline(stratum?: number): Baseline;
}

/**
 * Scores and risks from the hazard of the cause of interest. With `competing` causes or with strata, β′y does not order
 * the risks, so the score is the risk.
 */
export function coxPredictor(cause: CauseHazard, competing?: readonly CauseHazard[]): Predictor {
  const logHazardRatios = [cause, ...(competing ?? [])].map(({ coefficients }) => coefficients);
  if (!competing) {
    const risk = (covariates: Covariates, horizon: number) => {
      const risks = cumulativeHazards(cause, covariates, horizon);
      for (let i = 0; i < risks.length; i++) risks[i] = -Math.expm1(-risks[i]);
      return risks;
    };
    if (cause.strata) return { logHazardRatios, scoreVaries: true, score: risk, risk };
    return { logHazardRatios, score: (covariates) => linearPredictor(covariates, cause.coefficients), risk };
  }
  const causes = [cause, ...competing];
  const curves = new WeakMap<Covariates, (horizon: number) => Float64Array>();
  const risk = (covariates: Covariates, horizon: number) => {
    const curve = curves.get(covariates) ?? incidenceInStrata(causes, covariates);
    curves.set(covariates, curve);
    return curve(horizon);
  };
  return {
    logHazardRatios,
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

/** The positions of the subjects in each stratum that has any. Without strata, everybody is in stratum 0. */
export function strataOf(cause: CauseHazard, covariates: Covariates): { stratum: number; positions: Int32Array }[] {
  const codes = codesOf(cause, covariates) ?? new Int32Array(subjectCount(covariates));
  const members = positionsByCode(codes, codes.reduce((most, code) => Math.max(most, code), 0) + 1);
  return members.flatMap((positions, stratum) => (positions.length > 0 ? { stratum, positions } : []));
}

function codesOf({ strata }: CauseHazard, covariates: Covariates): Int32Array | undefined {
  if (!strata) return undefined;
  if (covariates.strata?.every((code) => strata[code])) return covariates.strata;
  throw new TdrocError(
    "undefined-result",
    "The model has a baseline for each stratum, and some subjects are in none that it was fitted to. Leave them out, or the strata().",
  );
}

function incidenceInStrata(causes: readonly CauseHazard[], covariates: Covariates): (horizon: number) => Float64Array {
  const ratios = causes.map((cause) => hazardRatios(cause, covariates));
  const curveOf = (stratum: number, own: Float64Array[]) =>
    incidenceCurve(
      causes.map((cause) => cause.baseline(stratum)),
      own,
    );
  if (!causes[0].strata) return curveOf(0, ratios);
  const parts = strataOf(causes[0], covariates).map(({ stratum, positions }) => ({
    positions,
    curve: curveOf(
      stratum,
      ratios.map((each) => gather(each, positions)),
    ),
  }));
  return (horizon) => {
    const risks = new Float64Array(ratios[0].length);
    for (const { positions, curve } of parts) curve(horizon).forEach((risk, j) => (risks[positions[j]] = risk));
    return risks;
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
  const codes = codesOf(cause, covariates);
  const levels = Array.from({ length: cause.strata?.length ?? 1 }, (_, stratum) =>
    baselineAt(cause.baseline(stratum), horizon),
  );
  const hazards = hazardRatios(cause, covariates);
  for (let i = 0; i < hazards.length; i++) hazards[i] *= levels[codes ? codes[i] : 0];
  return hazards;
}
