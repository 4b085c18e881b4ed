import { ScoreLikelihood } from "../cox/score-likelihood.js";
import { Descent, type PenalisedProblem } from "./descent.js";
import { multiplyColumns } from "./gradients.js";

/** Each λ of the path is this share of the last. A fit near ridge changes far more slowly with λ. */
const RATIO = 0.9;
const RIDGE_RATIO = 0.6;
const NEAR_RIDGE = 0.05;
/** No λ empties a ridge fit, so its path starts where that of this α would. */
const LEAST_ALPHA = 0.001;
/** The path ends at this share of the pull that the first term to enter has. */
const LEAST_SHARE = 0.001;
/** The path stops this many steps past its best value. */
const PATIENCE = 3;
/** The folds only rank the values of λ, so they need far fewer digits than the fit itself. */
const ROUGH_TOLERANCE = 1e-3;
const TOLERANCE = 1e-9;

/** An elastic net at its optimum. */
export interface Solution {
  readonly lambda: number;
  readonly descent: Descent;
}

/** The elastic net at a given λ, reached from above in warm-started steps. */
export function solveAt(problem: PenalisedProblem, weights: Float64Array, lambda: number): Solution {
  const [descent] = startPaths(problem, [weights]);
  const path = lambdaPath(problem, descent).filter((value) => value > lambda);
  for (let k = 1; k < path.length; k++) advance(problem, [descent], path[k - 1], path[k]);
  return finish(problem, descent, lambda);
}

/**
 * The elastic net at the λ with the best cross-validated partial likelihood, Σ ℓ(β₋ₖ) − ℓ₋ₖ(β₋ₖ) (Verweij and van
 * Houwelingen 1993). `training` has the weights without each fold. The folds go down the path together.
 */
export function solveTuned(problem: PenalisedProblem, weights: Float64Array, training: Float64Array[]): Solution {
  const [whole, ...folds] = startPaths(problem, [weights, ...training]);
  const everybody = new ScoreLikelihood(problem.sets, problem.ties, weights);
  const path = lambdaPath(problem, whole);
  let best = { step: 0, value: -Infinity, start: whole.standardised };
  for (let step = 0; step < path.length && step <= best.step + PATIENCE; step++) {
    advance(problem, folds, path[Math.max(step - 1, 0)], path[step]);
    let value = 0;
    for (const fold of folds) {
      everybody.score.set(fold.likelihood.score);
      value += everybody.evaluate() - fold.loglik;
    }
    if (value > best.value) best = { step, value, start: step === 0 ? best.start : folds[0].standardised.slice() };
  }
  return finish(problem, new Descent(problem, weights, best.start), path[best.step]);
}

/** Fits the terms that are not penalised. */
function startPaths(problem: PenalisedProblem, weightings: Float64Array[]): Descent[] {
  const descents = weightings.map((weights) => new Descent(problem, weights));
  descents.forEach((descent, k) => descent.solve(Infinity, k === 0 ? TOLERANCE : ROUGH_TOLERANCE));
  readAllColumns(problem, descents);
  return descents;
}

function lambdaPath({ alpha }: PenalisedProblem, start: Descent): number[] {
  const pull = start.largestPull();
  // Just above the pull, so that rounding cannot let a term in.
  const path = [((1 + 1e-6) * pull) / Math.max(alpha, LEAST_ALPHA)];
  const ratio = alpha < NEAR_RIDGE ? RIDGE_RATIO : RATIO;
  for (let lambda = path[0] * ratio; lambda > LEAST_SHARE * pull; lambda *= ratio) path.push(lambda);
  return path;
}

/** One step, by the sequential strong rule (Tibshirani et al. 2012), with a check on all that it ruled out. */
function advance(problem: PenalisedProblem, descents: Descent[], from: number, to: number): void {
  for (const descent of descents) {
    descent.shortlist(2 * to - from);
    descent.solve(to, ROUGH_TOLERANCE);
  }
  for (let pending = descents; pending.length > 0;) {
    readAllColumns(problem, pending);
    pending = pending.filter((descent) => descent.shortlist(to) > 0);
    for (const descent of pending) descent.solve(to, ROUGH_TOLERANCE);
  }
}

function finish(problem: PenalisedProblem, descent: Descent, lambda: number): Solution {
  descent.solve(lambda, ROUGH_TOLERANCE);
  readAllColumns(problem, [descent]);
  do {
    descent.shortlist((2 * RATIO - 1) * lambda);
    descent.solve(lambda, TOLERANCE);
    readAllColumns(problem, [descent]);
  } while (descent.shortlist(lambda) > 0);
  return { lambda, descent };
}

function readAllColumns({ columns }: PenalisedProblem, descents: Descent[]): void {
  multiplyColumns(
    columns,
    descents.map(({ residuals }) => residuals),
    descents.map(({ gradient }) => gradient),
  );
}
