import {
  binaryGlm,
  cumulativeShares,
  EPSILON,
  isTdrocError,
  quantileIndex,
  rankScores,
  splineColumns,
  TdrocError,
  threeKnots,
} from "@tdroc/core";
import type { Assessment } from "../assessment.js";
import type { Measure } from "../measure.js";
import { ratio, total } from "../quantity.js";
import { prevalenceOf } from "./prediction-error.js";

const CALIBRATION = { reads: "cohort", needs: ["risk", "outcomes"], validation: "pooled" } as const;

/** The observed risk over the mean predicted risk. */
export const observedOverExpected: Measure = {
  ...CALIBRATION,
  name: "oe",
  range: [0, Infinity],
  closedForm: true,
  compute(assessment) {
    const expected = ratio(total(assessment.weights, assessment.risk, "viaWeights"), assessment.total("weights"));
    return ratio(prevalenceOf(assessment), expected, "Every predicted risk is 0.");
  },
};

/** The slope of the outcome's log odds on those of the predicted risk. */
export const calibrationSlope: Measure = {
  ...CALIBRATION,
  name: "calibration-slope",
  compute: (assessment) => fitOutcome(assessment, [logOddsOf(assessment.risk)])[1],
};

/** The mean distance between the predicted risk and the calibration curve (Austin and Steyerberg 2019). */
export const integratedCalibrationIndex: Measure = {
  ...CALIBRATION,
  name: "ici",
  better: "lower",
  compute(assessment) {
    const { risk, weights } = assessment;
    const observed = calibrationCurve(assessment)(risk);
    let distance = 0;
    for (let i = 0; i < risk.length; i++) distance += weights[i] * Math.abs(observed[i] - risk[i]);
    return distance / assessment.total("weights").value;
  },
};

/** The calibration curve at one predicted risk: the observed risk of those who were given it. */
export function observedRisk(risk: number): Measure {
  const compute = (assessment: Assessment) => calibrationCurve(assessment)(Float64Array.of(risk))[0];
  return { ...CALIBRATION, name: "observed", range: [0, 1], fields: { risk }, compute };
}

/** The predictiveness curve at one point: that quantile of the predicted risks (Pepe et al. 2008). */
export function riskQuantile(quantile: number): Measure {
  const compute = (assessment: Assessment) => {
    const { values, shares } = riskDistribution(assessment);
    return values[quantileIndex(shares, quantile)];
  };
  return { name: "risk", range: [0, 1], reads: "cohort", needs: ["risk"], fields: { quantile }, compute };
}

function calibrationCurve(assessment: Assessment): (risk: Float64Array) => Float64Array {
  return assessment.once("calibration curve", () => {
    const { values, shares } = riskDistribution(assessment);
    const knots = threeKnots(logOddsOf(values), shares);
    const basis = (risk: Float64Array) => {
      const logOdds = logOddsOf(risk);
      return [logOdds, ...splineColumns(logOdds, knots)];
    };
    const [intercept, slope, bend] = fitOutcome(assessment, basis(assessment.risk));
    return (risk: Float64Array) => {
      const [linear, curved] = basis(risk);
      for (let i = 0; i < linear.length; i++) {
        linear[i] = 1 / (1 + Math.exp(-intercept - slope * linear[i] - (curved ? bend * curved[i] : 0)));
      }
      return linear;
    };
  });
}

function riskDistribution(assessment: Assessment): { values: Float64Array; shares: Float64Array } {
  return assessment.once("risk distribution", () => {
    const ranking = rankScores(assessment.risk);
    return { values: ranking.values, shares: cumulativeShares(ranking, assessment.weights) };
  });
}

function fitOutcome({ cases, nonCases }: Assessment, columns: Float64Array[]): Float64Array {
  const names = ["logit(risk)", "spline of logit(risk)"].slice(0, columns.length);
  try {
    return binaryGlm({ columns, names, successes: cases, failures: nonCases });
  } catch (error) {
    if (!isTdrocError(error)) throw error;
    throw new TdrocError("undefined-result", `The outcome cannot be fitted to the predicted risks. ${error.message}`);
  }
}

function logOddsOf(risk: Float64Array): Float64Array {
  const logOdds = new Float64Array(risk.length);
  for (let i = 0; i < risk.length; i++) {
    const clamped = Math.min(Math.max(risk[i], EPSILON), 1 - EPSILON);
    logOdds[i] = Math.log(clamped / (1 - clamped));
  }
  return logOdds;
}
