import { dot } from "./arrays.js";
import { cholesky, choleskySolve } from "./cholesky.js";
import { TdrocError } from "./errors.js";

/** The name of a model's constant term. */
export const INTERCEPT = "(Intercept)";

const TOLERANCE = 1e-8;
const LARGEST_STEP = 5;
const MOST_STEPS = 100;
const MOST_HALVINGS = 60;
/** The objective may fall by this share of its size, which is rounding. */
const ALLOWED_FALL = 1e-12;
/** A squared pivot that falls to this share of its first value means that the maximum is at infinity. */
const COLLAPSED_PIVOT = 1e-10;
/** First squared pivots below these shares of the information's size are worth a check, and beyond use. */
const DOUBTFUL_PIVOT = 1e-6;
const SINGULAR_PIVOT = 1e-13;
/** An earlier information matrix serves within this distance, while each step is this share of the last or less. */
const REUSE_DISTANCE = 0.1;
const REUSE_SHRINKAGE = 0.1;

/** A concave objective for {@link newton} to maximise. Its parameters should be those of standardised columns. */
export interface NewtonProblem {
  /** The names of the leading parameters. The gradient and the information have one row for each. */
  readonly terms: readonly string[];
  /**
   * Returns the objective at `parameters`, and writes its gradient. A result that is not finite rejects the point.
   * For an estimating equation U = 0, write U and return −|U|².
   */
  evaluate(parameters: Float64Array, gradient: Float64Array): number;
  /** Writes the information, row-major, at the point last evaluated. Only its lower triangle is read. */
  information(into: Float64Array): void;
  /**
   * For parameters beyond `terms` that have been eliminated from the gradient and the information: fills in their
   * entries of `step`, given the leading ones.
   */
  completeStep?(step: Float64Array): void;
  /** Runs if the first information is nearly singular, to throw an error that says why: see `checkColumns`. */
  checkTerms?(): void;
  /** The expected size of the information's diagonal, such as the weight of the events. Default: its largest entry. */
  readonly informationSize?: number;
  /** Whether to keep an information matrix for as long as it converges fast. Not with `completeStep`. Default: false. */
  readonly reuseInformation?: boolean;
  /** Under `reuseInformation`, the error that may be left in a parameter to save an evaluation. Default: 1e-9. */
  readonly negligibleError?: number;
  /** A step this small is the last. Loosen it only for a fit that serves as a start. Default: 1e-8. */
  readonly tolerance?: number;
}

/** Where {@link newton} stopped. The problem was last evaluated within `tolerance` of it, or 1e-6 under `reuseInformation`. */
export interface NewtonResult {
  /** The estimates. */
  readonly parameters: Float64Array;
  /** The objective there. */
  readonly objective: number;
  /** The Cholesky factor of the last information. Under `reuseInformation` it is too old to give a variance. */
  readonly factor: Float64Array;
}

/**
 * Maximises an objective by Newton's method from `start`, which is left unchanged. Steps are capped, and halved until
 * the objective holds. It stops on a small step, never on a flat objective, so an infinite estimate is refused by name.
 */
export function newton(problem: NewtonProblem, start: Float64Array): NewtonResult {
  const { terms, tolerance = TOLERANCE, negligibleError = TOLERANCE / 10 } = problem;
  const size = terms.length;
  const parameters = start.slice();
  const step = new Float64Array(start.length);
  const leading = step.length === size ? step : step.subarray(0, size);
  const gradient = new Float64Array(size);
  const factor = new Float64Array(size * size);

  let objective = problem.evaluate(parameters, gradient);
  const floors = factorFirst(problem, factor);
  const solve = () => {
    leading.set(gradient);
    choleskySolve(factor, leading);
    problem.completeStep?.(step);
    return largestEntry(step);
  };
  const finish = () => ({ parameters: parameters.map((value, j) => value + step[j]), objective, factor });

  let length = solve();
  let distance = 0;
  for (let count = 0; count < MOST_STEPS && Number.isFinite(length); count++) {
    if (length < tolerance) return finish();
    const from = parameters.slice();
    const slopes = gradient.slice();
    const least = objective - ALLOWED_FALL * Math.abs(objective);
    let share = Math.min(1, LARGEST_STEP / length);
    for (let halvings = 0; ; halvings++, share /= 2) {
      if (halvings > MOST_HALVINGS) throw infiniteEstimate(problem, step);
      for (let j = 0; j < step.length; j++) parameters[j] = from[j] + share * step[j];
      objective = problem.evaluate(parameters, gradient);
      if (Number.isFinite(objective) && objective >= least) break;
    }

    const moved = share * length;
    distance += moved;
    const mayReuse = problem.reuseInformation && distance < REUSE_DISTANCE;
    if (
      mayReuse &&
      correctFactor(factor, step, share, slopes, gradient) &&
      (length = solve()) <= REUSE_SHRINKAGE * moved
    ) {
      // Steps now shrink by a steady factor, so the next need not be worked out to know that it is negligible.
      if (length < 100 * TOLERANCE && length * (length / moved) < negligibleError) return finish();
      continue;
    }
    problem.information(factor);
    if (cholesky(factor, size, floors) >= 0) break;
    distance = 0;
    length = solve();
  }
  throw infiniteEstimate(problem, step);
}

/** Factors the first information, and returns the floors for later pivots. */
function factorFirst(problem: NewtonProblem, factor: Float64Array): number[] {
  const { terms } = problem;
  const diagonal = () => terms.map((_, j) => factor[j * terms.length + j]);
  problem.information(factor);
  const scale = problem.informationSize ?? Math.max(...diagonal());
  const singular = cholesky(factor, terms.length, Array<number>(terms.length).fill(SINGULAR_PIVOT * scale));
  const pivots = diagonal().map((root) => root * root);
  if (singular >= 0 || Math.min(...pivots) < DOUBTFUL_PIVOT * scale) problem.checkTerms?.();
  if (singular < 0) return pivots.map((pivot) => COLLAPSED_PIVOT * pivot);
  throw new TdrocError(
    "fit-failed",
    `The term "${terms[singular]}" has an infinite variance: among the subjects who inform the fit, it is constant or ` +
      "collinear with the terms before it. Leave it out.",
  );
}

/**
 * Corrects the factor of an old information by the BFGS rule, so that it explains how the gradient changed over `share`
 * of its own step. This about halves the error that each later step leaves. Returns whether it worked.
 */
function correctFactor(
  factor: Float64Array,
  step: Float64Array,
  share: number,
  before: Float64Array,
  after: Float64Array,
): boolean {
  const size = step.length;
  const fall = before.map((slope, j) => slope - after[j]);
  const [seen, foreseen] = [share * dot(fall, step), dot(before, step)];
  // Each entry of the product needs only those of the factor above it and to its left, so it is built backwards.
  for (let j = size - 1; j >= 0; j--) {
    for (let k = j; k >= 0; k--) {
      let entry = (fall[j] * fall[k]) / seen - (before[j] * before[k]) / foreseen;
      for (let m = 0; m <= k; m++) entry += factor[j * size + m] * factor[k * size + m];
      factor[j * size + k] = entry;
    }
  }
  return cholesky(factor, size) < 0;
}

/** The finite coefficients have settled by now, so the last step points along the infinite one. */
function infiniteEstimate({ terms }: NewtonProblem, step: Float64Array): TdrocError {
  const moves = terms.map((term, j) => (term === INTERCEPT ? -1 : Math.abs(step[j]) || 0));
  const term = terms[moves.indexOf(Math.max(...moves))] ?? "baseline";
  return new TdrocError(
    "fit-failed",
    `The coefficient of "${term}" is infinite: alone or with other terms, it separates the events from the rest, as ` +
      "a category without events does. Leave it out, or merge its rare categories.",
  );
}

function largestEntry(values: Float64Array): number {
  let largest = 0;
  for (let j = 0; j < values.length; j++) largest = Math.max(largest, Math.abs(values[j]));
  return largest;
}
