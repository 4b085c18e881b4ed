import { CAUSE, combineColumns, countAtMost, dot, dotColumns, type WeightedCohort } from "@tdroc/core/internal";
import type { TimeTrend } from "../model.js";
import type { PartialLikelihood } from "./partial-likelihood.js";
import { riskSetsOf, sumAtRisk, sumOverEvents } from "./risk-sets.js";

/**
 * The score for adding the terms y·g(t) to a fitted model (Grambsch and Therneau 1994). Every sum over event times is
 * the model's own, weighted by g. With I₁ and I₂ the information weighted by g and g², the score that is left once β
 * has been estimated is U₁ − I₁I⁻¹U, and its variance is I₂ − I₁I⁻¹I₁.
 */
export function timeTrend(
  atEstimate: () => PartialLikelihood,
  { weights, parameters, inverse }: Record<"weights" | "parameters" | "inverse", Float64Array>,
  shape: (time: number) => number,
): TimeTrend {
  const likelihood = atEstimate();
  const size = parameters.length;
  const factors = Float64Array.from([0, ...likelihood.sets.times], (time, k) => (k > 0 && time >= 0 ? shape(time) : 0));
  const rowsOf = (matrix: Float64Array) => Array.from(parameters, (_, j) => matrix.subarray(j * size, (j + 1) * size));
  const [first, second] = [factors, factors.map((g) => g * g)].map((each) =>
    rowsOf(likelihood.information(new Float64Array(size * size), each)),
  );
  const projection = first.map((row) => dotColumns(rowsOf(inverse), row));
  const plain = likelihood.scoreResiduals(parameters);
  const influence = likelihood
    .scoreResiduals(parameters, undefined, factors)
    .map((residuals, j) =>
      combineColumns(
        [residuals, ...plain],
        [1, ...projection[j].map((value) => -value)],
        new Float64Array(weights.length),
      ),
    );
  return {
    scores: dotColumns(influence, weights),
    variance: Float64Array.from(
      second.flatMap((row, j) => [...row.map((value, k) => value - dot(projection[j], first[k]))]),
    ),
    influence,
  };
}

/** g(t) = 1 − S(t−), for the Kaplan–Meier curve S of the cause of interest. Unlike t itself, it has no outliers. */
export function kaplanMeierScale({ cohort, weights }: WeightedCohort): (time: number) => number {
  const sets = riskSetsOf(cohort, CAUSE);
  const [atRisk, events] = [sumAtRisk, sumOverEvents].map((total) =>
    total(sets, weights, undefined, new Float64Array(sets.ends.length)),
  );
  const survival = new Float64Array(events.length).fill(1);
  for (let k = 1; k < events.length; k++)
    survival[k] = survival[k - 1] * (events[k] > 0 ? 1 - events[k] / atRisk[k] : 1);
  return (time) => 1 - survival[countAtMost(sets.times, time) - 1];
}
