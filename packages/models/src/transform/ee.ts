import { CAUSE, combineColumns, crossProduct, dot, dotColumns, newton, type Buffers } from "@tdroc/core/internal";
import { solveBaseline } from "./ee-baseline.js";
import type { SteppedSample } from "./event-steps.js";
import { cumulativeHazard } from "./predictor.js";
import { addShares, scoreGrid, SPREAD, type ScoreGrid } from "./score-grid.js";
import type { TransformEstimate } from "./start.js";

/** The Jacobian costs more than the equations, so it is kept while no coefficient has moved this far. */
const KEEP_JACOBIAN = 0.01;

/** Solves the estimating equations of Chen, Jin and Ying (2002) from a nearby β, such as the NPMLE. Needs r > 0. */
export function solveEquations(
  sample: SteppedSample,
  r: number,
  start: Float64Array,
  buffers: Buffers,
): TransformEstimate {
  const { names, columns, weights, cohort, steps } = sample;
  const { firsts } = steps;
  const size = columns.length;
  const [scores, residuals, curvatures] = ["scores", "residuals", "curvatures"].map((name) =>
    buffers.get(name, cohort.size).fill(0),
  );
  const jacobian = new Float64Array(size * size);
  const jacobianAt = new Float64Array(size).fill(Infinity);
  let baseline: Float64Array = new Float64Array(0);

  function evaluate(coefficients: Float64Array, step: Float64Array): number {
    combineColumns(columns, coefficients, scores);
    const grid = scoreGrid(scores, weights, buffers.get("shares", SPREAD * cohort.size));
    if (!grid) {
      step.fill(NaN);
      return NaN;
    }
    baseline = solveBaseline(sample, r, grid, buffers);
    for (let k = 0; k < baseline.length; k++) {
      for (let i = firsts[k]; i < firsts[k + 1]; i++) {
        const u = weights[i] > 0 ? baseline[k] * Math.exp(scores[i]) : 0;
        residuals[i] = weights[i] * (+(cohort.status[i] === CAUSE) - cumulativeHazard(u, r));
        curvatures[i] = (weights[i] * u) / (1 + r * u);
      }
    }
    const objective = -dot(dotColumns(columns, residuals, step), step);
    if (coefficients.some((value, j) => Math.abs(value - jacobianAt[j]) > KEEP_JACOBIAN)) {
      jacobianAt.set(coefficients);
      crossProduct(columns, curvatures, jacobian);
      addBaselineEffect(jacobian, sample, curvatures, baselineSlopes(sample, r, grid, baseline, buffers));
    }
    solveLinear(jacobian.slice(), step);
    return objective;
  }

  // The Jacobian is not symmetric, so `evaluate` solves for the step, and an identity matrix passes it through.
  const information = (into: Float64Array) => into.forEach((_, at) => (into[at] = +(at % (size + 1) === 0)));
  const { parameters } = newton({ terms: names, evaluate, information }, start);
  return { coefficients: parameters, baseline: baseline.slice(), firsts };
}

/** ∂ log Λ/∂β, with one row for each step. */
function baselineSlopes(sample: SteppedSample, r: number, grid: ScoreGrid, baseline: Float64Array, buffers: Buffers) {
  const { columns } = sample;
  const { firsts } = sample.steps;
  const { inverseRisks } = grid;
  const [size, width] = [columns.length, inverseRisks.length];
  const masses = buffers.get("masses", width).fill(0);
  const moments = columns.map((_, j) => buffers.get(`moment ${j}`, width).fill(0));
  const [levels, gains] = [buffers.get("levels", width), buffers.get("gains", width)];
  const slopes = buffers.get("slopes", baseline.length * size);
  const carried = buffers.get("carried", baseline.length);

  for (let m = 0; m < width; m++) levels[m] = 1 / (inverseRisks[m] / baseline[baseline.length - 1] + r);
  for (let k = baseline.length - 1; k >= 0; k--) {
    for (let i = firsts[k]; i < firsts[k + 1]; i++) {
      addShares(masses, grid, i, 1);
      for (let j = 0; j < size; j++) addShares(moments[j], grid, i, columns[j][i]);
    }
    const previous = k > 0 ? baseline[k - 1] : 0;
    let after = 0;
    let before = 0;
    for (let m = 0; m < width; m++) {
      const level = previous / (inverseRisks[m] + r * previous);
      after += masses[m] * levels[m];
      before += masses[m] * level;
      gains[m] = levels[m] - level;
      levels[m] = level;
    }
    carried[k] = before / after;
    for (let j = 0; j < size; j++) slopes[k * size + j] = -dot(gains, moments[j]) / after;
  }
  for (let at = size; at < slopes.length; at++) slopes[at] += carried[Math.floor(at / size)] * slopes[at - size];
  return slopes;
}

/** Adds the part of −∂U/∂β that comes through Λ. */
function addBaselineEffect(
  jacobian: Float64Array,
  { columns, steps: { firsts } }: SteppedSample,
  curvatures: Float64Array,
  slopes: Float64Array,
): void {
  const size = columns.length;
  columns.forEach((column, j) => {
    for (let k = 0; k + 1 < firsts.length; k++) {
      let total = 0;
      for (let i = firsts[k]; i < firsts[k + 1]; i++) total += curvatures[i] * column[i];
      for (let l = 0; l < size; l++) jacobian[j * size + l] += total * slopes[k * size + l];
    }
  });
}

/** Gauss–Jordan elimination in place. The matrix is close to a positive definite one, so it needs no pivoting. */
function solveLinear(matrix: Float64Array, vector: Float64Array): void {
  const size = vector.length;
  for (let pivot = 0; pivot < size; pivot++) {
    for (let row = 0; row < size; row++) {
      if (row === pivot) continue;
      const factor = matrix[row * size + pivot] / matrix[pivot * size + pivot];
      for (let j = pivot + 1; j < size; j++) matrix[row * size + j] -= factor * matrix[pivot * size + j];
      vector[row] -= factor * vector[pivot];
    }
  }
  for (let j = 0; j < size; j++) vector[j] /= matrix[j * size + j];
}
