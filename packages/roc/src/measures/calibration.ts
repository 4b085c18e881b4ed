import {
  binaryGlm,
  cumulativeShares,
  EPSILON,
  isTdrocError,
  quantileIndex,
  splineColumns,
  splineTerm,
  TdrocError,
  threeKnots,
} from "@tdroc/core/internal";
import type { Assessment } from "../assessment.js";
import { measureLike, type Measure } from "../measure.js";
import { ratio, total } from "../quantity.js";
import { prevalenceOf } from "./prediction-error.js";

const CALIBRATION = { reads: "cohort", needs: ["risk", "outcomes"], validation: "pooled" } as const;

/** The observed risk over the mean predicted risk. */
export const observedOverExpected: Measure = /* @__PURE__ */ measureLike(CALIBRATION, {
  name: "oe",
  restsOn: "cases",
  range: [0, Infinity],
  closedForm: true,
  compute(assessment) {
    const expected = ratio(total(assessment.weights, assessment.risk, "viaWeights"), assessment.total("weights"));
    return ratio(prevalenceOf(assessment), expected, "Every predicted risk is 0.");
  },
});

/** The slope of the outcome's log odds on those of the predicted risk. */
export const calibrationSlope: Measure = /* @__PURE__ */ measureLike(CALIBRATION, {
  name: "calibration-slope",
  compute: (assessment) => fitOutcome(assessment, [riskLogOdds(assessment)])[1],
});

/** The mean distance between the predicted risk and the calibration curve (Austin and Steyerberg 2019). */
export const integratedCalibrationIndex: Measure = /* @__PURE__ */ measureLike(CALIBRATION, {
  name: "ici",
  better: "lower",
  compute(assessment) {
    const { risk, weights } = assessment;
    const [observedAt, predicted] = [calibrationCurve(assessment), riskLogOdds(assessment)];
    let distance = 0;
    for (let i = 0; i < risk.length; i++) distance += weights[i] * Math.abs(observedAt(predicted[i]) - risk[i]);
    return distance / assessment.total("weights").value;
  },
});

/** The calibration curve at one predicted risk: the observed risk of those who were given it. */
export function observedRisk(risk: number): Measure {
  const compute = (assessment: Assessment) => calibrationCurve(assessment)(logOdds(risk));
  return { ...CALIBRATION, name: "observed", range: [0, 1], fields: { risk }, compute };
}

/** The predictiveness curve at one point: that quantile of the predicted risks (Pepe et al. 2008). */
export function riskQuantile(quantile: number): Measure {
  const compute = (at: Assessment) => at.riskRanking.values[quantileIndex(riskShares(at), quantile)];
  return { name: "risk", range: [0, 1], reads: "cohort", needs: ["risk"], fields: { quantile }, compute };
}

/** The observed risk, as a function of the predicted log odds. */
function calibrationCurve(assessment: Assessment): (predicted: number) => number {
  return assessment.once("calibration curve", () => {
    const knots = threeKnots(riskShares(assessment), (k) => logOdds(assessment.riskRanking.values[k]));
    const predicted = riskLogOdds(assessment);
    const [intercept, slope, bend] = fitOutcome(assessment, [predicted, ...splineColumns(predicted, knots)]);
    return (x: number) => 1 / (1 + Math.exp(-intercept - slope * x - (bend ? bend * splineTerm(x, knots, 0) : 0)));
  });
}

function riskShares(assessment: Assessment): Float64Array {
  return assessment.once("risk shares", () => cumulativeShares(assessment.riskRanking, assessment.weights));
}

function riskLogOdds(assessment: Assessment): Float64Array {
  return assessment.once("log odds", () => {
    const { risk } = assessment;
    const values = assessment.scratch("log odds");
    for (let i = 0; i < risk.length; i++) values[i] = logOdds(risk[i]);
    return values;
  });
}

function fitOutcome({ cases, nonCases }: Assessment, columns: Float64Array[]): Float64Array {
  const names = ["logit(risk)", "spline of logit(risk)"].slice(0, columns.length);
  // Most risks are not far from calibrated.
  const start = Float64Array.of(0, 1, 0).subarray(0, columns.length + 1);
  try {
    return binaryGlm({ columns, names, successes: cases, failures: nonCases, start });
  } catch (error) {
    if (!isTdrocError(error)) throw error;
    throw new TdrocError("undefined-result", `The outcome cannot be fitted to the predicted risks. ${error.message}`);
  }
}

function logOdds(risk: number): number {
  const clamped = Math.min(Math.max(risk, EPSILON), 1 - EPSILON);
  return Math.log(clamped / (1 - clamped));
}
