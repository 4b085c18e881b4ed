import {
  CAUSE,
  checkColumns,
  choleskySolve,
  combineColumns,
  crossProduct,
  dotColumns,
  sum,
  type Buffers,
  type NewtonProblem,
} from "@tdroc/core/internal";
import { quickExp } from "../quick-exp.js";
import type { SteppedSample } from "./event-steps.js";
import { cumulativeHazard, hazardAtLog } from "./predictor.js";

const LARGEST_LOG = 300;

/**
 * The likelihood of Zeng and Lin (2006). Its parameters are β and then the log of each jump of Λ.
 *
 * Newton's step is worked out in h = log Λ, where the likelihood is concave and minus its Hessian is a tridiagonal
 * matrix A, and is then taken in the log jumps, where no step can make Λ fall.
 */
export class TransformLikelihood implements NewtonProblem {
  readonly terms: readonly string[];
  readonly informationSize: number;
  readonly #sample: SteppedSample;
  readonly #r: number;
  /** For each subject: work space, its expected events, and the first and minus the second derivative by its score. */
  readonly #subjects: Record<"scores" | "expected" | "residuals" | "curvatures", Float64Array>;
  /** For each step: Λ before it over its jump, the gradient in h, and the factors of A = L·D·L′. */
  readonly #steps: Record<"ratios" | "gradient" | "inversePivots" | "carried" | "kept" | "solution", Float64Array>;
  readonly #couplings: Float64Array[];
  /** Each subject's step. Steps hold a few subjects each, so a loop within each would keep mispredicting its end. */
  readonly #stepOf: Int32Array;

  constructor(sample: SteppedSample, r: number, buffers: Buffers) {
    const bySubject = (name: string) => buffers.get(name, sample.cohort.size);
    const byStep = (name: string) => buffers.get(name, sample.steps.times.length);
    this.terms = sample.names;
    this.informationSize = sum(sample.steps.events);
    this.#sample = sample;
    this.#r = r;
    this.#subjects = {
      scores: bySubject("scores"),
      expected: bySubject("expected"),
      residuals: bySubject("residuals").fill(0),
      curvatures: bySubject("curvatures").fill(0),
    };
    this.#steps = {
      ratios: byStep("ratios"),
      gradient: byStep("gradient"),
      inversePivots: byStep("inversePivots"),
      carried: byStep("carried"),
      kept: byStep("kept"),
      solution: byStep("solution"),
    };
    this.#couplings = sample.columns.map((_, j) => byStep(`coupling ${j}`));
    const { firsts, events } = sample.steps;
    const stepOf = (this.#stepOf = new Int32Array(firsts[events.length]));
    for (let k = 1; k < events.length; k++) stepOf[firsts[k]] = 1;
    for (let i = 1; i < stepOf.length; i++) stepOf[i] += stepOf[i - 1];
  }

  evaluate(parameters: Float64Array, profileGradient: Float64Array): number {
    const { columns } = this.#sample;
    const { gradient, solution } = this.#steps;
    combineColumns(columns, parameters, this.#subjects.scores);
    const loglik = this.#sweep(parameters);
    this.#factor();
    solution.set(gradient);
    this.#solve(solution);
    dotColumns(columns, this.#profileResiduals(solution), profileGradient);
    return loglik;
  }

  information(into: Float64Array): void {
    const { columns } = this.#sample;
    columns.forEach((column, j) => this.#eliminate(this.#sumBySteps(column, this.#couplings[j])));
    const explained = crossProduct(this.#couplings, this.#steps.inversePivots);
    crossProduct(columns, this.#subjects.curvatures, into);
    for (let at = 0; at < into.length; at++) into[at] -= explained[at];
  }

  completeStep(step: Float64Array): void {
    const { columns } = this.#sample;
    const { gradient, solution } = this.#steps;
    this.#sumBySteps(combineColumns(columns, step, this.#subjects.scores), solution);
    for (let k = 0; k < solution.length; k++) solution[k] = gradient[k] - solution[k];
    this.#solve(solution, step.subarray(columns.length));
  }

  /**
   * Turns a number's derivatives by β and by h at one step into those by each subject's weight, at the maximum. With v
   * the inverse Hessian times those derivatives, that is the slope along v of the subject's own log likelihood.
   */
  pullback(factor: Float64Array, byCoefficients: Float64Array, step: number, byLevel: number): Float64Array {
    const { columns, weights, cohort, steps } = this.#sample;
    const { curvatures } = this.#subjects;
    const stepOf = this.#stepOf;
    const [own, levels, logJumps] = [0, 1, 2].map(() => new Float64Array(steps.times.length));
    const scores = new Float64Array(weights.length);
    own[step] = byLevel;
    levels.set(own);
    this.#solve(levels);
    for (let i = steps.firsts[0]; i < stepOf.length; i++) scores[i] = curvatures[i] * levels[stepOf[i]];
    const profiled = dotColumns(columns, scores).map((value, j) => byCoefficients[j] - value);
    combineColumns(columns, choleskySolve(factor, profiled), scores);
    this.#sumBySteps(scores, levels);
    for (let k = 0; k < levels.length; k++) levels[k] = own[k] - levels[k];
    this.#solve(levels, logJumps);
    scores.fill(0, 0, steps.firsts[0]);
    for (let i = steps.firsts[0]; i < stepOf.length; i++) {
      const [k, failed] = [stepOf[i], +(cohort.status[i] === CAUSE)];
      const expected = this.#subjects.expected[i] / weights[i];
      scores[i] = weights[i] > 0 ? failed * (logJumps[k] + scores[i]) - expected * (scores[i] + levels[k]) : 0;
    }
    return scores;
  }

  checkTerms(): void {
    checkColumns(this.#sample, this.#sample.weights);
  }

  /** The log likelihood at the current scores. It writes the derivatives by each score and by each step. */
  #sweep(parameters: Float64Array): number {
    const { columns, weights, cohort, steps } = this.#sample;
    const { events, firsts } = steps;
    const { scores, expected: expectations, residuals, curvatures } = this.#subjects;
    const { ratios, gradient, kept } = this.#steps;
    const r = this.#r;
    let loglik = 0;
    // Λ is baseline × e^shift, since at a large r it outgrows the range of numbers.
    for (let k = 0, baseline = 0, shift = 0; k < events.length; k++) {
      const logJump = parameters[columns.length + k];
      if (logJump - shift > LARGEST_LOG && r > 0) {
        baseline *= Math.exp(shift - logJump);
        shift = logJump;
      }
      const jump = quickExp(logJump - shift);
      ratios[k] = baseline / jump;
      baseline += jump;
      loglik += events[k] * logJump;
      let slope = events[k] * ratios[k];
      let curvature = 0;
      if (k > 0) gradient[k - 1] -= slope;
      for (let i = firsts[k]; i < firsts[k + 1]; i++) {
        const weight = weights[i];
        if (weight === 0) continue;
        const failed = weight * +(cohort.status[i] === CAUSE);
        // By then u is far too large for its exact value to matter, except to G.
        const u =
          shift > 0 ? baseline * Math.exp(Math.min(scores[i] + shift, LARGEST_LOG)) : baseline * quickExp(scores[i]);
        const hazard = shift > 0 ? hazardAtLog(Math.log(baseline) + scores[i] + shift, r) : cumulativeHazard(u, r);
        const damping = 1 / (1 + r * u);
        const expected = (expectations[i] = (weight + r * failed) * u * damping);
        loglik += failed * scores[i] - (weight + r * failed) * hazard;
        slope += residuals[i] = failed - expected;
        curvature += curvatures[i] = expected * damping;
      }
      gradient[k] = slope;
      kept[k] = curvature;
    }
    return loglik;
  }

  /** The residuals once h has moved by `change`, to first order. */
  #profileResiduals(change: Float64Array): Float64Array {
    const { residuals, curvatures } = this.#subjects;
    const stepOf = this.#stepOf;
    for (let i = this.#sample.steps.firsts[0]; i < stepOf.length; i++)
      residuals[i] -= curvatures[i] * change[stepOf[i]];
    return residuals;
  }

  /** Factors A. Each pivot is a stiff link to the next step plus a `kept` part, held apart so that nothing cancels. */
  #factor(): void {
    const { events } = this.#sample.steps;
    const { ratios, inversePivots, carried, kept } = this.#steps;
    for (let k = 0; k < events.length; k++) {
      const link = k + 1 < events.length ? events[k + 1] * ratios[k + 1] * (1 + ratios[k + 1]) : 0;
      if (k > 0) kept[k] += carried[k - 1] * kept[k - 1];
      inversePivots[k] = 1 / (kept[k] + link);
      carried[k] = link * inversePivots[k];
    }
  }

  /** Multiplies by L⁻¹ in place. */
  #eliminate(values: Float64Array): void {
    const { carried } = this.#steps;
    for (let k = 1; k < values.length; k++) values[k] += carried[k - 1] * values[k - 1];
  }

  /** Multiplies by A⁻¹ in place, which gives a change in h. The matching change in the log jumps goes to `logJumps`. */
  #solve(values: Float64Array, logJumps?: Float64Array): void {
    const { ratios, inversePivots, kept } = this.#steps;
    this.#eliminate(values);
    const last = values.length - 1;
    values[last] *= inversePivots[last];
    for (let k = last; k > 0; k--) {
      const rise = (kept[k - 1] * values[k] - values[k - 1]) * inversePivots[k - 1];
      values[k - 1] = values[k] - rise;
      if (logJumps) logJumps[k] = values[k] + ratios[k] * rise;
    }
    if (logJumps) logJumps[0] = values[0];
  }

  /** The sum of curvature times `values` over the subjects who leave on each step. */
  #sumBySteps(values: Float64Array, into: Float64Array): Float64Array {
    const { curvatures } = this.#subjects;
    const stepOf = this.#stepOf;
    into.fill(0);
    for (let i = this.#sample.steps.firsts[0]; i < stepOf.length; i++) into[stepOf[i]] += curvatures[i] * values[i];
    return into;
  }
}
