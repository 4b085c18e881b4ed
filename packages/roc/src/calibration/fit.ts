import {
  binaryGlm,
  cholesky,
  choleskyInverse,
  combineColumns,
  crossProduct,
  cumulativeShares,
  isTdrocError,
  lazy,
  splineColumns,
  splineTerm,
  TdrocError,
  threeKnots,
} from "@tdroc/core/internal";
import type { Assessment } from "../assessment.js";
import { ofSubjects, partOf, type Influence, type Quantity } from "../quantity.js";
import { LOG_HAZARD, LOG_ODDS, placer, risksOn, type RiskScale } from "./scale.js";

/** The observed risk as a function of the predicted one: on `scale`, an intercept plus a multiple of each term. */
export interface CalibrationFit {
  readonly scale: RiskScale;
  /** The intercept, and then the coefficient of each term. */
  readonly coefficients: Float64Array;
  /** 1 and the terms, at a predicted risk. It outlives the assessment. */
  termsAt(risk: number): number[];
  /** Writes the curve's height at each subject's risk to `into`. */
  fitted(into: Float64Array): Float64Array;
  /** A function of the coefficients, given its value and its slope in each. */
  quantity(value: number, slopes: readonly number[]): Quantity;
}

/** What is fitted: an intercept with the slope held at 1, a line, or a three-knot restricted cubic spline. */
export type CalibrationShape = "intercept" | "line" | "spline";

/** The fit of the outcome to the predicted risks. An intercept alone is always logistic. */
export function calibrationFit(assessment: Assessment, shape: CalibrationShape): CalibrationFit {
  return assessment.once(`calibration ${shape}`, () => {
    const isCox = assessment.basis.estimation.calibration === "cox" && shape !== "intercept";
    const scale = isCox ? LOG_HAZARD : LOG_ODDS;
    const [x, place] = [risksOn(assessment, scale), placer(assessment, scale)];
    const knots = shape === "spline" ? knotsOf(assessment, place) : [];
    const columns = shape === "intercept" ? [] : [x, ...splineColumns(x, knots)];
    const terms = { columns, names: [scale.name, `spline of ${scale.name}`].slice(0, columns.length), knots, x };
    const { coefficients, addInfluence } = orUndefined(() => (isCox ? fitHazards : fitLogistic)(assessment, terms));
    return {
      scale,
      coefficients,
      termsAt: (risk) =>
        [1, place(risk), knots.length > 0 ? splineTerm(place(risk), knots, 0) : 0].slice(0, coefficients.length),
      fitted(into) {
        combineColumns(columns, coefficients.subarray(1), into);
        for (let i = 0; i < into.length; i++) into[i] = scale.risk(coefficients[0] + into[i]);
        return into;
      },
      quantity: (value, slopes) =>
        ofSubjects(assessment, value, (into, factor) =>
          addInfluence(
            into,
            Float64Array.from(slopes, (slope) => slope * factor),
          ),
        ),
    };
  });
}

interface Terms {
  readonly names: string[];
  readonly columns: Float64Array[];
  readonly knots: readonly number[];
  /** Each subject's risk on the scale of the fit. */
  readonly x: Float64Array;
}

/** The knots are those of the original data, so that the coefficients mean the same in every replicate. */
function knotsOf({ riskRanking, basis }: Assessment, place: (risk: number) => number): number[] {
  return threeKnots(cumulativeShares(riskRanking, basis.scored.originalWeights), (k) => place(riskRanking.values[k]));
}

/*
 * The coefficients solve Σ z·(a − m·π) = 0. So a function of them with the gradient g moves by λ′ times the change in
 * that sum, where λ = I⁻¹g and I is the information.
 */
function fitLogistic(assessment: Assessment, { names, columns, knots, x }: Terms) {
  const { cases, nonCases, risk } = assessment;
  const offset = columns.length === 0 ? x : undefined;
  // Most risks are not far from calibrated.
  const start = Float64Array.of(0, 1, 0).subarray(0, columns.length + 1);
  const coefficients = binaryGlm({ columns, names, successes: cases, failures: nonCases, offset, start });
  const size = coefficients.length;
  const atEstimate = lazy(() => {
    const design = [new Float64Array(x.length).fill(1), ...columns];
    const residuals = combineColumns(design, coefficients, new Float64Array(x.length));
    const curvatures = new Float64Array(x.length);
    for (let i = 0; i < x.length; i++) {
      const chance = LOG_ODDS.risk(residuals[i] + (offset ? offset[i] : 0));
      residuals[i] = cases[i] - (cases[i] + nonCases[i]) * chance;
      curvatures[i] = (cases[i] + nonCases[i]) * chance * (1 - chance);
    }
    const information = crossProduct(design, curvatures);
    cholesky(information, size);
    return { design, residuals, curvatures, inverse: choleskyInverse(information, size) };
  });
  const bends = lazy(() => x.map((value) => (knots.length > 0 ? splineSlope(value, knots) : 0)));

  const addInfluence = ({ viaMasses, byRisk, buffers }: Influence, gradient: Float64Array) => {
    const { design, residuals, curvatures, inverse } = atEstimate();
    const lambda = gradient.map((_, j) => gradient.reduce((sum, slope, k) => sum + inverse[j * size + k] * slope, 0));
    const leverage = combineColumns(design, lambda, buffers.get("leverage", x.length));
    for (let i = 0; i < x.length; i++) viaMasses[i] += leverage[i] * residuals[i];
    if (!byRisk) return;
    const [[, slope = 1, bend = 0], [, lambdaSlope = 0, lambdaBend = 0], bent] = [coefficients, lambda, bends()];
    for (let i = 0; i < x.length; i++) {
      const byX =
        (lambdaSlope + lambdaBend * bent[i]) * residuals[i] - leverage[i] * curvatures[i] * (slope + bend * bent[i]);
      if (risk[i] > 0 && risk[i] < 1) byRisk[i] += byX / (risk[i] * (1 - risk[i]));
    }
  };
  return { coefficients, addInfluence };
}

function fitHazards({ basis: { scored, range }, horizon }: Assessment, { names, columns }: Terms) {
  if (!scored.fitHazards) {
    throw new TdrocError("usage", "--calibration cox fits a Cox model, so it needs evaluate from @tdroc/evaluate.");
  }
  range.requireFollowUp(horizon);
  const fit = scored.fitHazards(scored, { names, columns }, horizon);
  const byWeights = lazy(() => fit.influence());
  const addInfluence = (influence: Influence, gradient: Float64Array) => {
    const slopes = combineColumns(byWeights(), gradient, influence.buffers.get("leverage", scored.cohort.size));
    const viaWeights = partOf(influence, "viaWeights");
    for (let i = 0; i < slopes.length; i++) viaWeights[i] += scored.weights[i] * slopes[i];
  };
  return { coefficients: fit.coefficients, addInfluence };
}

/** The derivative of the nonlinear term of a three-knot spline. */
function splineSlope(x: number, [first, middle, last]: readonly number[]): number {
  const square = (from: number) => (x > from ? (x - from) ** 2 : 0);
  return 3 * (square(first) - ((last - first) * square(middle) - (middle - first) * square(last)) / (last - middle));
}

function orUndefined<Fit>(fit: () => Fit): Fit {
  try {
    return fit();
  } catch (error) {
    if (!isTdrocError(error) || error.code === "usage" || error.code === "undefined-result") throw error;
    throw new TdrocError("undefined-result", `The outcome cannot be fitted to the predicted risks. ${error.message}`);
  }
}
