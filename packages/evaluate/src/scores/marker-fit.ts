import {
  CAUSE,
  cumulativeShares,
  isTdrocError,
  lazy,
  splineColumns,
  TdrocError,
  threeKnots,
  type Cohort,
  type Ranking,
  type WeightedCohort,
} from "@tdroc/core/internal";
import { normalQuantile } from "@tdroc/core/distributions";
import { coxModel, linearPredictor, type Covariates } from "@tdroc/models";
import { rememberLast, type Prediction } from "./prediction.js";

/** How a Cox model is fitted to a score. */
export interface MarkerFit {
  /** `spline` fits a curve to the score's normal ranks, so no increasing transform changes it. */
  readonly shape: "spline" | "linear";
  readonly ties?: "efron" | "breslow";
}

/** Risks and hazards for a score that has none of its own, from a Cox model fitted to it among these subjects. */
export function fitMarker(
  prediction: Prediction,
  { cohort, weights }: WeightedCohort,
  { shape, ties }: MarkerFit,
): Pick<Prediction, "risk" | "eventFree" | "relativeHazard" | "pullback"> {
  const modelAt = rememberLast((ranking: Ranking) => {
    const covariates = markerTerms(ranking, weights, shape);
    const fitTo = (subjects: Cohort) =>
      lazy(() => orUndefined(shape, () => coxModel({ ties }).prepare({ cohort: subjects, covariates })(weights)));
    const allCauses = fitTo(cohort);
    const ownCause = cohort.hasCompeting ? fitTo(censorCompeting(cohort)) : allCauses;
    return { covariates, allCauses, ownCause };
  });
  const at = (horizon: number) => modelAt(prediction.ranking(horizon));
  const risk = rememberLast((horizon: number) => at(horizon).allCauses().risk(at(horizon).covariates, horizon));
  return {
    risk,
    eventFree: (horizon) =>
      at(horizon).allCauses().eventFree?.(at(horizon).covariates, horizon) ?? risk(horizon).map((value) => 1 - value),
    // The ranks and knots are held fixed: a spline in slightly different ranks fits much the same curve.
    pullback(horizon, byRisk) {
      const { covariates, allCauses } = at(horizon);
      const byWeights = allCauses().pullback?.(covariates, horizon, byRisk);
      return byWeights && { byWeights, covers: "subjects" };
    },
    relativeHazard(horizon) {
      const { covariates, ownCause } = at(horizon);
      const logHazards = linearPredictor(covariates, ownCause().coefficients);
      const highest = logHazards.reduce((most, value, i) => (weights[i] > 0 ? Math.max(most, value) : most), -Infinity);
      return logHazards.map((value) => Math.exp(Math.min(value - highest, 0)));
    },
  };
}

function markerTerms(ranking: Ranking, weights: Float64Array, shape: MarkerFit["shape"]): Covariates {
  const { order, starts, values } = ranking;
  const shares = cumulativeShares(ranking, weights);
  const lowest = shares.find((share) => share > 0) ?? 1;
  if (lowest === 1) return { names: [], columns: [], size: order.length };

  if (shape === "linear" && !(Number.isFinite(values[0]) && Number.isFinite(values[values.length - 1]))) {
    throw new TdrocError("undefined-result", "No line passes through an infinite marker. Use --marker-fit spline.");
  }
  const levels = shape === "linear" ? values : normalRanks(shares, lowest);
  const column = new Float64Array(order.length);
  for (let k = 0; k < levels.length; k++) for (let j = starts[k]; j < starts[k + 1]; j++) column[order[j]] = levels[k];
  const columns = [
    column,
    ...(shape === "linear"
      ? []
      : splineColumns(
          column,
          threeKnots(shares, (k) => levels[k]),
        )),
  ];
  return { names: ["the score", "the spline of the score"].slice(0, columns.length), columns };
}

/** Φ⁻¹ of each mid-rank. A held-out score beyond all the others takes the rank of the nearest. */
function normalRanks(shares: Float64Array, lowest: number): Float64Array {
  const highest = (1 + (shares.findLast((share) => share < 1) ?? 0)) / 2;
  const ranks = new Float64Array(shares.length);
  for (let k = 0, below = 0; k < shares.length; below = shares[k++]) {
    ranks[k] = normalQuantile(Math.min(Math.max((below + shares[k]) / 2, lowest / 2), highest, 1 - Number.EPSILON));
  }
  return ranks;
}

function censorCompeting(cohort: Cohort): Cohort {
  return { ...cohort, status: cohort.status.map((status) => +(status === CAUSE)), hasCompeting: false };
}

/** A marker that no Cox model fits still has its other measures, so this failure is only an undefined result. */
function orUndefined<Value>(shape: MarkerFit["shape"], fit: () => Value): Value {
  try {
    return fit();
  } catch (cause) {
    if (!isTdrocError(cause) || cause.code !== "fit-failed") throw cause;
    const remedy = shape === "spline" ? " --marker-fit linear may work." : "";
    throw new TdrocError("undefined-result", `No Cox model turns the score into a risk. ${cause.message}${remedy}`);
  }
}
