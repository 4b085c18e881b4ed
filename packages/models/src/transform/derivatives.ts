import { Buffers, countThrough, lazy, type Standardised, type WeightedCohort } from "@tdroc/core/internal";
import { deltaMethod, unitVectors } from "../delta-method.js";
import { linearPredictor } from "../linear-predictor.js";
import type { Fit } from "../model.js";
import { eventSteps } from "./event-steps.js";
import { TransformLikelihood } from "./npmle.js";
import { hazardAtLog, logOfHazard, type TransformParameters } from "./predictor.js";

/** The derivatives by each weight of the NPMLE's coefficients and risks, given its `parameters` and information's `factor`. */
export function npmleDerivatives(
  subjects: WeightedCohort,
  { names, columns, means, scales }: Standardised,
  { parameters, factor }: { parameters: Float64Array; factor: Float64Array },
  { r, centre, hazard, coefficients }: TransformParameters & { coefficients: Float64Array },
): Pick<Fit, "influence" | "pullback" | "riskVariances"> {
  // The work arrays of the fit have since gone to others.
  const likelihood = lazy(() => {
    const buffers = new Buffers();
    const own = new TransformLikelihood(
      { ...subjects, names, columns, steps: eventSteps(subjects, buffers) },
      r,
      buffers,
    );
    own.evaluate(parameters, new Float64Array(names.length));
    return own;
  });
  const pull = (byCoefficients: Float64Array, step = 0, byLevel = 0) =>
    likelihood().pullback(
      factor,
      scales.map((scale, j) => byCoefficients[j] / scale),
      step,
      byLevel,
    );
  return {
    influence: () => unitVectors(names.length).map((unit) => pull(unit)),
    ...deltaMethod((covariates, horizon) => {
      const step = countThrough(hazard.times, horizon) - 1;
      const level = step < 0 ? -Infinity : logOfHazard(hazard.values[step], r) - centre;
      // The risk is 1 − exp{−G(u)} with log u = h + η, and G′(u)·u = u/(1 + r·u).
      const byLevel = linearPredictor(covariates, coefficients).map((score) => {
        const log = score + level;
        return Math.exp(-hazardAtLog(log, r)) / (Math.exp(-Math.min(log, 700)) + r);
      });
      const byTerms = covariates.columns.map((column, j) => byLevel.map((slope, i) => slope * (column[i] - means[j])));
      return { slopes: [...byTerms, byLevel], pull: (by) => pull(by, Math.max(step, 0), by[names.length]) };
    }),
  };
}
