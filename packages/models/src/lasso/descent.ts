import { combineColumns, dotColumns, sum, TdrocError } from "@tdroc/core/internal";
import type { Ties } from "../cox/partial-likelihood.js";
import type { CoxRiskSets } from "../cox/risk-sets.js";
import { ScoreLikelihood } from "../cox/score-likelihood.js";
import type { Moments } from "../selection/moments.js";

const MOST_STEPS = 2000;
const MOST_SWEEPS = 100;
const MOST_HALVINGS = 30;
/** A quadratic approximation is only worth solving until its moves fall to this share of the first. */
const ENOUGH_PROGRESS = 0.2;
/** The objective may rise by this share of its size, which is rounding. */
const ALLOWED_RISE = 1e-13;

/** What the folds of one elastic net have in common. */
export interface PenalisedProblem extends Moments {
  readonly columns: readonly Float64Array[];
  readonly sets: CoxRiskSets;
  readonly ties: Ties;
  readonly alpha: number;
  /** 1 for each column that is not penalised. */
  readonly isKept: Uint8Array;
}

/**
 * The elastic net under one set of weights, by coordinate descent on the columns that have entered (Simon et al. 2011).
 * It never reads all the columns: its caller does, and writes their products with `residuals` to `gradient`.
 */
export class Descent {
  /** Each coefficient times its column's SD. */
  readonly standardised: Float64Array;
  readonly gradient: Float64Array;
  readonly residuals: Float64Array;
  readonly likelihood: ScoreLikelihood;
  loglik = 0;
  /** The columns over which the descent runs. */
  #active: number[] = [];
  /** The columns that the strong rule could not rule out. */
  #candidates: number[] = [];
  readonly #isActive: Uint8Array;
  readonly #totalWeight: number;
  #expected: Float64Array = new Float64Array();

  constructor(
    private readonly problem: PenalisedProblem,
    weights: Float64Array,
    start?: Float64Array,
  ) {
    const { columns, sets, ties, isKept, scales } = problem;
    this.standardised = start?.slice() ?? new Float64Array(columns.length);
    this.gradient = new Float64Array(columns.length);
    this.residuals = new Float64Array(weights.length);
    this.likelihood = new ScoreLikelihood(sets, ties, weights);
    this.#isActive = new Uint8Array(columns.length);
    this.#totalWeight = sum(weights);
    for (let j = 0; j < columns.length; j++) {
      if (scales[j] > 0 && (isKept[j] || this.standardised[j] !== 0)) this.#activate(j);
    }
    this.#evaluate();
  }

  /** The largest pull on a penalised coefficient, by `gradient`. At λα above it, none would leave 0. */
  largestPull(): number {
    const { scales, isKept } = this.problem;
    let largest = 0;
    for (let j = 0; j < scales.length; j++) {
      if (scales[j] > 0 && !isKept[j]) largest = Math.max(largest, Math.abs(this.gradient[j]) / scales[j]);
    }
    return largest / this.#totalWeight;
  }

  /** Takes as candidates the columns left out whose pull, by `gradient`, exceeds α·`lambda`. Returns their number. */
  shortlist(lambda: number): number {
    const { gradient } = this;
    const { scales, alpha } = this.problem;
    const isActive = this.#isActive;
    const limit = alpha * lambda * this.#totalWeight;
    const candidates: number[] = (this.#candidates = []);
    for (let j = 0; j < scales.length; j++) {
      if (Math.abs(gradient[j]) > limit * scales[j] && scales[j] > 0 && !isActive[j]) candidates.push(j);
    }
    return candidates.length;
  }

  /** Minimises over the active columns and the candidates, until no standardised coefficient moves by `tolerance`. */
  solve(lambda: number, tolerance: number): void {
    // Nearly all that will enter show themselves after a rough solution, which saves polishing twice.
    this.#descend(lambda, Infinity);
    this.#admit(lambda);
    do this.#descend(lambda, tolerance);
    while (this.#admit(lambda));
  }

  #admit(lambda: number): boolean {
    const { columns, scales, alpha } = this.problem;
    const limit = alpha * lambda * this.#totalWeight;
    const before = this.#active.length;
    const candidates = this.#candidates;
    const pulls = dotColumns(
      candidates.map((j) => columns[j]),
      this.residuals,
    );
    candidates.forEach((j, k) => !this.#isActive[j] && Math.abs(pulls[k]) > limit * scales[j] && this.#activate(j));
    return this.#active.length > before;
  }

  #activate(j: number): void {
    this.#isActive[j] = 1;
    this.#active.push(j);
  }

  #descend(lambda: number, tolerance: number): void {
    const { standardised } = this;
    const active = this.#active;
    for (let step = 0; step < MOST_STEPS; step++) {
      const before = this.#objective(lambda);
      const from = active.map((j) => standardised[j]);
      this.#solveQuadratic(lambda, tolerance);
      this.#evaluate();
      for (let halvings = 0; halvings < MOST_HALVINGS; halvings++) {
        if (this.#objective(lambda) <= before + ALLOWED_RISE * Math.abs(before)) break;
        active.forEach((j, k) => (standardised[j] = (standardised[j] + from[k]) / 2));
        this.#evaluate();
      }
      if (active.every((j, k) => Math.abs(standardised[j] - from[k]) < tolerance)) return;
    }
    throw new TdrocError(
      "fit-failed",
      "The lasso does not converge: the penalty is too small for so many terms, or a term of --keep separates the " +
        "events from the rest. Use a larger --lambda, or keep fewer terms.",
    );
  }

  /** The curvature is that of a Poisson model with the baseline fixed but for its level. It exceeds the true one. */
  #solveQuadratic(lambda: number, tolerance: number): void {
    const { columns, scales, means, alpha, isKept } = this.problem;
    const { standardised, residuals } = this;
    const [active, expected, weight] = [this.#active, this.#expected, this.#totalWeight];
    const events = sum(expected);
    const [centres, curvatures] = [new Float64Array(active.length), new Float64Array(active.length)];
    const [threshold, ridge] = lambda === Infinity ? [0, 0] : [lambda * alpha, lambda * (1 - alpha)];
    let enough = tolerance;
    for (let sweep = 0; sweep < MOST_SWEEPS && events > 0; sweep++) {
      let largest = 0;
      for (let k = 0; k < active.length; k++) {
        const j = active[k];
        const scale = scales[j];
        const old = standardised[j];
        const slope = product(columns[j], residuals) / (scale * weight);
        if (old === 0 && Math.abs(slope) <= threshold && !isKept[j]) continue;
        if (curvatures[k] === 0) {
          measure(columns[j], means[j], expected);
          centres[k] = means[j] + SUMS[0] / events;
          curvatures[k] = Math.max((SUMS[1] - SUMS[0] ** 2 / events) / (scale * scale), 1e-8 * events) / weight;
        }
        const pull = slope + curvatures[k] * old;
        standardised[j] = isKept[j]
          ? pull / curvatures[k]
          : (Math.sign(pull) * Math.max(Math.abs(pull) - threshold, 0)) / (curvatures[k] + ridge) + 0;
        const move = standardised[j] - old;
        shiftResiduals(residuals, expected, columns[j], centres[k], move / scale);
        largest = Math.max(largest, Math.abs(move));
      }
      if (sweep === 0) enough = Math.max(enough, ENOUGH_PROGRESS * largest);
      if (largest < enough) return;
    }
  }

  #evaluate(): void {
    const { columns, scales, means } = this.problem;
    const { standardised, likelihood } = this;
    const used = this.#active.filter((j) => standardised[j] !== 0);
    const coefficients = used.map((j) => standardised[j] / scales[j]);
    const centre = used.reduce((total, j, k) => total + coefficients[k] * means[j], 0);
    const score = combineColumns(
      used.map((j) => columns[j]),
      coefficients,
      likelihood.score,
    );
    for (let i = 0; i < score.length; i++) score[i] -= centre;
    this.loglik = likelihood.evaluate();
    likelihood.residuals(this.residuals, (this.#expected = likelihood.expected()));
  }

  #objective(lambda: number): number {
    const { alpha, isKept } = this.problem;
    let penalty = 0;
    for (const j of this.#active) {
      const size = Math.abs(this.standardised[j]);
      if (size > 0 && !isKept[j]) penalty += lambda * size * (alpha + ((1 - alpha) * size) / 2);
    }
    return penalty - this.loglik / this.#totalWeight;
  }
}

const SUMS = new Float64Array(2);

/** Leaves Σ e·(x − mean) and Σ e·(x − mean)² in `SUMS`. */
function measure(column: Float64Array, mean: number, expected: Float64Array): void {
  let total = 0;
  let squares = 0;
  for (let i = 0; i < expected.length; i++) {
    const value = column[i] - mean;
    total += expected[i] * value;
    squares += expected[i] * value * value;
  }
  SUMS[0] = total;
  SUMS[1] = squares;
}

/** Four running sums, since each addition would otherwise wait for the last. */
// prettier-ignore
function product(x: Float64Array, y: Float64Array): number {
  let a = 0, b = 0, c = 0, d = 0, i = 0;
  for (; i + 3 < y.length; i += 4) {
    a += x[i] * y[i]; b += x[i + 1] * y[i + 1]; c += x[i + 2] * y[i + 2]; d += x[i + 3] * y[i + 3];
  }
  for (; i < y.length; i++) a += x[i] * y[i];
  return a + b + c + d;
}

// prettier-ignore
function shiftResiduals(residuals: Float64Array, expected: Float64Array, x: Float64Array, centre: number, move: number) {
  let i = 0;
  for (; i + 3 < residuals.length; i += 4) {
    const a = residuals[i] - move * expected[i] * (x[i] - centre);
    const b = residuals[i + 1] - move * expected[i + 1] * (x[i + 1] - centre);
    const c = residuals[i + 2] - move * expected[i + 2] * (x[i + 2] - centre);
    const d = residuals[i + 3] - move * expected[i + 3] * (x[i + 3] - centre);
    residuals[i] = a; residuals[i + 1] = b; residuals[i + 2] = c; residuals[i + 3] = d;
  }
  for (; i < residuals.length; i++) residuals[i] -= move * expected[i] * (x[i] - centre);
}
