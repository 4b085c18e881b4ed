import { dot, TdrocError } from "@tdroc/core/internal";

/** Returns a function's value at `point`, and writes its gradient, or at a kink any subgradient, to `gradient`. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

/** What {@link bfgs} minimises. */
export interface SearchProblem {
  /** The name of each argument of the objective. */
  readonly terms: readonly string[];
  /** The function. It rejects a point by returning NaN. */
  readonly objective: Objective;
  /** The search stops when no move descends that is this long in some entry. */
  readonly tolerance: number;
}

/** Where a search starts or ends. */
export interface SearchState {
  /** The arguments of the objective. */
  readonly point: Float64Array;
  /** An estimate of the inverse Hessian there, row-major. Default: the identity. */
  readonly inverseHessian?: Float64Array;
}

/** A step must gain this share of what the slope predicts, and leave no more than this share of the slope. */
const [LEAST_GAIN, MOST_SLOPE] = [1e-4, 0.9];
const MOST_TRIALS = 50;
const MOST_STEPS_PER_ENTRY = 1000;

/** Minimises by BFGS with a weak Wolfe line search, which copes with kinks (Lewis and Overton 2013). */
export function bfgs({ terms, objective, tolerance }: SearchProblem, start: SearchState): SearchState {
  const size = start.point.length;
  const inverseHessian = start.inverseHessian?.slice() ?? identity(size);
  const [point, gradient, direction, trial, trialGradient, work] = Array.from(
    { length: 6 },
    () => new Float64Array(size),
  );
  point.set(start.point);
  let value = objective(point, gradient);

  /** Doubles the step until it is too long, then bisects. Leaves the accepted point in `trial`. */
  function searchLine(): boolean {
    const slope = dot(gradient, direction);
    let reach = 0;
    for (let j = 0; j < size; j++) reach = Math.max(reach, Math.abs(direction[j]));
    let short = 0;
    let step = 1;
    let long = Infinity;
    for (let trials = 0; trials < MOST_TRIALS && slope < 0 && step * reach >= tolerance; trials++) {
      for (let j = 0; j < size; j++) trial[j] = point[j] + step * direction[j];
      const trialValue = objective(trial, trialGradient);
      if (!(trialValue <= value + LEAST_GAIN * step * slope)) long = step;
      else if (dot(trialGradient, direction) < MOST_SLOPE * slope) short = step;
      else {
        value = trialValue;
        return true;
      }
      step = long < Infinity ? (short + long) / 2 : 2 * step;
    }
    return false;
  }

  for (let steps = 0; steps <= MOST_STEPS_PER_ENTRY * size && Number.isFinite(value); steps++) {
    multiply(inverseHessian, gradient, -1, direction);
    if (!searchLine()) return { point, inverseHessian };
    for (let j = 0; j < size; j++) {
      direction[j] = trial[j] - point[j];
      gradient[j] = trialGradient[j] - gradient[j];
    }
    updateInverse(inverseHessian, direction, gradient, work);
    point.set(trial);
    gradient.set(trialGradient);
  }
  const moves = Array.from(direction, Math.abs);
  throw new TdrocError(
    "fit-failed",
    `The coefficient of "${terms[Math.max(moves.indexOf(Math.max(...moves)), 0)]}" did not converge, and may be ` +
      "infinite. Leave it out, or merge its rare categories.",
  );
}

/** The BFGS update, after which `inverse` maps the `change` in the gradient to the `move` that caused it. */
function updateInverse(inverse: Float64Array, move: Float64Array, change: Float64Array, mapped: Float64Array): void {
  const size = move.length;
  const curvature = dot(move, change);
  if (!(curvature > 0)) return;
  multiply(inverse, change, 1 / curvature, mapped);
  const scale = (1 + dot(change, mapped)) / curvature;
  for (let j = 0; j < size; j++) {
    for (let k = 0; k < size; k++) {
      inverse[j * size + k] += scale * (move[j] * move[k]) - (mapped[j] * move[k] + move[j] * mapped[k]);
    }
  }
}

function multiply(matrix: Float64Array, vector: Float64Array, factor: number, into: Float64Array): void {
  const size = vector.length;
  for (let j = 0; j < size; j++) {
    let total = 0;
    for (let k = 0; k < size; k++) total += matrix[j * size + k] * vector[k];
    into[j] = factor * total;
  }
}

function identity(size: number): Float64Array {
  return new Float64Array(size * size).map((_, index) => Number(index % (size + 1) === 0));
}
