import { cumulativeShares, dot, quantileIndex, rankScores, sum } from "@tdroc/core/internal";
import type { Assessment } from "../assessment.js";
import { calibrationFit } from "../calibration/fit.js";
import { AUSTIN_2019 } from "../citations.js";
import type { Measure } from "../measure.js";
import { coefficientOf, FITTED_CALIBRATION } from "./calibration.js";
import { riskShares } from "./predictiveness.js";

/** Two curves are compared at this many quantiles of the risk, so that the cost does not grow with the cohort. */
const QUANTILES = 50;

/** Sums up the gaps between two curves, each of which has a weight. */
type Summary = (gaps: Float64Array, weights: Float64Array) => number;

/** The mean distance between the predicted risk and the calibration curve (Austin and Steyerberg 2019). */
export const ici = /* @__PURE__ */ calibrationError("ici", "integrated calibration index", "mean", meanOf);

/** The median of that distance. */
export const e50 = /* @__PURE__ */ calibrationError("e50", "E50", "median", (gaps, weights) =>
  quantileOf(gaps, weights, 0.5),
);

/** Its 0.9-quantile. */
export const e90 = /* @__PURE__ */ calibrationError("e90", "E90", "90th percentile of the", (gaps, weights) =>
  quantileOf(gaps, weights, 0.9),
);

/** Its maximum. */
export const emax = /* @__PURE__ */ calibrationError("emax", "Emax", "largest", (gaps, weights) =>
  gaps.reduce((most, gap, i) => (weights[i] > 0 && gap > most ? gap : most), 0),
);

function calibrationError(name: string, label: string, kind: string, summarise: Summary): Measure {
  return {
    ...FITTED_CALIBRATION,
    name,
    about: {
      label,
      sentence: `It is the ${kind} gap between predicted and observed risk: 0 is perfect.`,
      citations: [AUSTIN_2019],
    },
    range: [0, 1],
    better: "lower",
    // The distance has a kink where the curves cross, so only the curve's parameters have derivatives.
    closedForm: false,
    compute: (assessment) => summarise(gapsOf(assessment), assessment.weights),
    distance: {
      parameters: [0, 1, 2].map((index) => ({
        ...FITTED_CALIBRATION,
        name,
        compute: (assessment) => coefficientOf(calibrationFit(assessment, "spline"), index),
      })),
      gap(assessment) {
        const { scale, termsAt } = calibrationFit(assessment, "spline");
        const { risks, weights } = typicalRisks(assessment);
        const terms = risks.map(termsAt);
        const [gaps, other] = [new Float64Array(risks.length), Float64Array.from(risks)];
        const heightAt = (k: number, parameters: readonly number[]) => {
          let x = 0;
          for (let j = 0; j < terms[k].length; j++) x += terms[k][j] * parameters[j];
          return scale.risk(x);
        };
        let last: readonly number[] | undefined;
        return (parameters, from) => {
          if (from !== last) for (let k = 0; k < other.length; k++) other[k] = from ? heightAt(k, from) : risks[k];
          last = from;
          for (let k = 0; k < gaps.length; k++) gaps[k] = Math.abs(heightAt(k, parameters) - other[k]);
          // A quantile obeys no triangle inequality: a curve can move it while half of the curve stays put.
          return Math.max(summarise(gaps, weights), from ? meanOf(gaps, weights) : 0);
        };
      },
    },
  };
}

function gapsOf(assessment: Assessment): Float64Array {
  return assessment.once("calibration gaps", () => {
    const { risk } = assessment;
    const gaps = calibrationFit(assessment, "spline").fitted(assessment.scratch("calibration gaps"));
    for (let i = 0; i < risk.length; i++) gaps[i] = Math.abs(gaps[i] - risk[i]);
    return gaps;
  });
}

/** Evenly spaced quantiles of the risk, from the lowest to the highest, with the weights of the trapezoid rule. */
function typicalRisks(assessment: Assessment) {
  const [{ values }, shares] = [assessment.riskRanking, riskShares(assessment)];
  const risks = Array.from({ length: QUANTILES + 1 }, (_, k) => values[quantileIndex(shares, k / QUANTILES)]);
  return { risks, weights: Float64Array.from(risks, (_, k) => (k % QUANTILES === 0 ? 0.5 : 1)) };
}

function meanOf(values: Float64Array, weights: Float64Array): number {
  return dot(values, weights) / sum(weights);
}

function quantileOf(values: Float64Array, weights: Float64Array, q: number): number {
  const ranking = rankScores(values);
  return ranking.values[quantileIndex(cumulativeShares(ranking, weights), q)];
}
