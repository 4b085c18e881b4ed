import { cholesky, choleskySolve, dot, TdrocError } from "@tdroc/core/internal";
import { chiSquareTail } from "@tdroc/core/distributions";

/** What the test needs to know of a fit. */
export interface NestedFit {
  /** The names of the coefficients. */
  readonly terms: readonly string[];
  /** The estimates. */
  readonly coefficients: ArrayLike<number>;
  /** The maximised log likelihood, which is valid for a test only without case weights. */
  readonly loglik?: number;
  /** The covariance of the coefficients, row-major. Given for the larger fit, it makes the test a Wald test. */
  readonly covariance?: ArrayLike<number>;
}

/** A test that the added terms of a model have no effect. */
export interface NestedTest {
  /** The kind of test. */
  readonly test: "likelihood-ratio" | "wald";
  /** The chi-square statistic. */
  readonly statistic: number;
  /** Its degrees of freedom: the number of added coefficients. */
  readonly degrees: number;
  /** The p-value. */
  readonly p: number;
}

/** The indexes of the `larger` model's terms that the `smaller` lacks. There are none unless it is nested in the larger. */
export function addedTerms(smaller: readonly string[], larger: readonly string[]): number[] {
  const keyOf = (name: string) => name.toLowerCase().split(":").sort().join(":");
  const [small, large] = [smaller.map(keyOf), larger.map(keyOf)];
  if (!small.every((key) => large.includes(key))) return [];
  return [...large.keys()].filter((j) => !small.includes(large[j]));
}

/**
 * Tests the terms that `larger` adds to `smaller`, two fits of one kind of model to the same subjects. Without weights,
 * give both log likelihoods, for a likelihood-ratio test. With weights or a design, give the larger fit's robust or
 * resampled `covariance`, for a Wald test.
 */
export function nestedTest(smaller: NestedFit, larger: NestedFit): NestedTest {
  const added = addedTerms(smaller.terms, larger.terms);
  const degrees = added.length;
  if (degrees === 0) {
    throw new TdrocError(
      "usage",
      "The models are not nested: the larger must have every term of the smaller, and more.",
    );
  }
  const statistic = larger.covariance
    ? waldStatistic(larger, larger.covariance, added)
    : likelihoodRatio(smaller, larger);
  return {
    test: larger.covariance ? "wald" : "likelihood-ratio",
    statistic,
    degrees,
    p: chiSquareTail(statistic, degrees),
  };
}

function likelihoodRatio(smaller: NestedFit, larger: NestedFit): number {
  if (smaller.loglik !== undefined && larger.loglik !== undefined)
    return Math.max(2 * (larger.loglik - smaller.loglik), 0);
  throw new TdrocError(
    "usage",
    "A test of nested models needs both log likelihoods, or the covariance of the larger fit.",
  );
}

/** b′V⁻¹b over the estimates at `added`, given the row-major covariance of them all. */
export function waldStatistic(
  { terms, coefficients }: NestedFit,
  covariance: ArrayLike<number>,
  added: readonly number[],
): number {
  const estimates = Float64Array.from(added, (j) => coefficients[j]);
  const block = Float64Array.from(added.flatMap((j) => added.map((k) => covariance[j * terms.length + k])));
  const floors = added.map((j) => 1e-12 * covariance[j * terms.length + j]);
  const singular = cholesky(block, added.length, floors);
  if (singular < 0) return dot(estimates, choleskySolve(block, estimates.slice()));
  throw new TdrocError(
    "undefined-result",
    `The terms cannot be tested, since their covariance is singular at "${terms[added[singular]]}". Use more replicates, or fewer terms.`,
  );
}
