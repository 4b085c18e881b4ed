import { dot, sum } from "./arrays.js";
import { combineColumns, crossProduct, dotColumns } from "./cross-product.js";
import { unlessFailed, TdrocError } from "./errors.js";
import { INTERCEPT, newton, type NewtonProblem } from "./newton.js";
import { Buffers } from "./reuse.js";
import { checkColumns, originalCoefficients, standardise, type NamedColumns } from "./standardise.js";

/** How a linear predictor becomes a probability. */
export interface Link {
  /** The probability g(x), which rises from 0 to 1. */
  probability(x: number): number;
  /** g′(x), given g(x) as well. */
  slope(x: number, probability: number): number;
  /** The x at which g has that value. */
  inverse(probability: number): number;
}

/** The logistic link. */
export const LOGIT: Link = {
  probability: (x) => 1 / (1 + Math.exp(-x)),
  slope: (_, probability) => probability * (1 - probability),
  inverse: (probability) => Math.log(probability / (1 - probability)),
};

/** Each row's mass on either outcome. Single masses may be 0 or negative. */
export interface BinaryOutcome {
  /** The mass with the outcome. */
  readonly successes: Float64Array;
  /** The mass without it. */
  readonly failures: Float64Array;
  /** A known part of each linear predictor. */
  readonly offset?: Float64Array;
}

/** What {@link binaryGlm} is fitted to. */
export interface BinaryGlmInput extends NamedColumns, BinaryOutcome {
  /** Default: {@link LOGIT}. */
  readonly link?: Link;
  /** The coefficients of an earlier fit, from which to start. */
  readonly start?: Float64Array;
}

/** A step may move no linear predictor further than this, counting only its path between −SATURATED and SATURATED. */
const LONGEST_MOVE = 4;
const SATURATED = 8;
/** From this many rows on, a fit to every so-manyth row gives the start. */
const PILOT_FROM = 50_000;
const PILOT_STRIDE = 16;

/**
 * Solves Σ z·{successes − (successes + failures)·g(z′β)} = 0 with z = (1, columns), which under the logit link is the
 * likelihood equation. Returns the intercept and then one coefficient for each column, on the columns' own scale.
 */
export function binaryGlm(input: BinaryGlmInput): Float64Array {
  return prepareBinaryGlm(input, input.link)(input, input.start);
}

/** {@link binaryGlm} for many outcomes on the same columns. */
export function prepareBinaryGlm(
  terms: NamedColumns,
  link: Link = LOGIT,
): (outcome: BinaryOutcome, start?: Float64Array) => Float64Array {
  const standardised = standardise(terms);
  const { means, scales } = standardised;
  const buffers = new Buffers();
  return (outcome, start) => {
    const from = start?.map((value, j) => (j > 0 ? value * scales[j - 1] : value + dot(means, start.subarray(1))));
    const solution = solve(standardised, outcome, link, buffers, from);
    const slopes = originalCoefficients(solution.subarray(1), scales);
    return Float64Array.of(solution[0] - dot(means, slopes), ...slopes);
  };
}

function solve(terms: NamedColumns, outcome: BinaryOutcome, link: Link, buffers: Buffers, start?: Float64Array) {
  const [successes, failures] = [sum(outcome.successes), sum(outcome.failures)];
  if (!(successes > 0 && failures > 0)) {
    throw new TdrocError(
      "fit-failed",
      `The coefficient of "${INTERCEPT}" is infinite: ${successes > 0 ? "everybody" : "nobody"} being fitted has the ` +
        "outcome. Choose another horizon.",
    );
  }
  const problem = equations(terms, outcome, link, buffers);
  const fromGuess = unlessFailed(() => {
    const guess = start ?? pilot(terms, outcome, link);
    return guess && newton(problem(), guess).parameters;
  });
  if (fromGuess) return fromGuess;
  const flat = new Float64Array(terms.columns.length + 1);
  flat[0] = link.inverse(successes / (successes + failures));
  if (outcome.offset) flat[0] -= sum(outcome.offset) / outcome.offset.length;
  return newton(problem(), flat).parameters;
}

function pilot({ names, columns }: NamedColumns, outcome: BinaryOutcome, link: Link): Float64Array | undefined {
  if (outcome.successes.length < PILOT_FROM) return undefined;
  const thin = (values: Float64Array) => {
    const thinned = new Float64Array(Math.floor(values.length / PILOT_STRIDE));
    for (let i = 0; i < thinned.length; i++) thinned[i] = values[i * PILOT_STRIDE];
    return thinned;
  };
  const thinOutcome = {
    successes: thin(outcome.successes),
    failures: thin(outcome.failures),
    offset: outcome.offset && thin(outcome.offset),
  };
  return solve({ names, columns: columns.map(thin) }, thinOutcome, link, new Buffers());
}

function equations(terms: NamedColumns, { successes, failures, offset }: BinaryOutcome, link: Link, buffers: Buffers) {
  const size = successes.length;
  const design = [buffers.get("ones", size).fill(1), ...terms.columns];
  const [predictors, anchors, residuals, curvatures] = ["predictors", "anchors", "residuals", "curvatures"].map(
    (name) => buffers.get(name, size),
  );
  return (): NewtonProblem => {
    let isAnchored = false;
    return {
      terms: [INTERCEPT, ...terms.names],
      reuseInformation: size >= PILOT_FROM,
      evaluate(coefficients, gradient) {
        combineColumns(design, coefficients, predictors);
        if (offset) for (let i = 0; i < size; i++) predictors[i] += offset[i];
        for (let i = 0; i < size; i++) {
          const mass = successes[i] + failures[i];
          const x = predictors[i];
          if (isAnchored && mass !== 0 && isLeap(anchors[i], x)) return NaN;
          const probability = mass === 0 ? 0 : link.probability(x);
          residuals[i] = successes[i] - mass * probability;
          curvatures[i] = mass === 0 ? 0 : mass * link.slope(x, probability);
        }
        dotColumns(design, residuals, gradient);
        return -dot(gradient, gradient);
      },
      information(into) {
        crossProduct(design, curvatures, into);
        anchors.set(predictors);
        isAnchored = true;
      },
      checkTerms: () =>
        checkColumns(
          terms,
          successes.map((mass, i) => Math.abs(mass + failures[i])),
        ),
    };
  };
}

/** A leap can carry a small group of high risk to where the link is flat, and then passes for separation. */
function isLeap(from: number, to: number): boolean {
  if (Math.abs(to - from) <= LONGEST_MOVE) return false;
  return Math.min(Math.max(from, to), SATURATED) - Math.max(Math.min(from, to), -SATURATED) > LONGEST_MOVE;
}
