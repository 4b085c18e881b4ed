import { dot, sum } from "./arrays.js";
import { cholesky } from "./cholesky.js";
import { crossProduct } from "./cross-product.js";
import { TdrocError } from "./errors.js";

/** A column is collinear if 1 − R² on the earlier ones is below this. */
const LEAST_UNEXPLAINED = 1e-10;
/** A column whose SD is below this share of its mean varies by rounding alone. */
const LEAST_SPREAD = 1e-14;

/** Columns with names, such as the terms of a model. */
export interface NamedColumns {
  /** The name of each column. */
  readonly names: readonly string[];
  /** One array of finite numbers for each name. */
  readonly columns: readonly Float64Array[];
}

/** Columns of mean 0 and SD 1. A coefficient of one of them is that of the original column times its scale. */
export interface Standardised extends NamedColumns {
  /** The mean of each original column. */
  readonly means: Float64Array;
  /** The SD of each original column. */
  readonly scales: Float64Array;
}

/**
 * Centres and scales each column, without weights, so that it is done once for all refits. A constant column is
 * refused here. Whether the columns can be told apart depends on the weights: see {@link checkColumns}.
 * With `inPlace` the columns are overwritten, which only their owner may ask for.
 */
export function standardise({ names, columns }: NamedColumns, { inPlace = false } = {}): Standardised {
  const moments = columns.map(meanAndSpread);
  const means = Float64Array.from(moments, ({ mean }) => mean);
  const scales = Float64Array.from(moments, ({ spread }) => spread);
  names.forEach((name, j) => {
    if (!Number.isFinite(scales[j])) {
      throw new TdrocError("bad-value", `The term "${name}" has values too large to fit. Rescale it, or take its log.`);
    }
    if (scales[j] <= LEAST_SPREAD * Math.abs(means[j])) throw constantTerm(name);
  });
  const rescaled = columns.map((column, j) => rescale(column, means[j], 1 / scales[j], inPlace ? column : undefined));
  return { names, means, scales, columns: rescaled };
}

/**
 * Refuses a column that, among the rows of positive weight, is constant or collinear with the earlier ones.
 * It costs as much as a Newton step, so hand it to `newton` as `checkTerms`, which runs it only when in doubt.
 */
export function checkColumns({ names, columns }: NamedColumns, weights: Float64Array): void {
  const constant = columns.findIndex((column) => isConstant(column, weights));
  if (constant >= 0) throw constantTerm(names[constant]);

  const size = columns.length;
  const total = sum(weights);
  const centred = columns.map((column) => rescale(column, dot(weights, column) / total, 1));
  const covariance = crossProduct(centred, weights);
  const floors = names.map((_, j) => LEAST_UNEXPLAINED * covariance[j * size + j]);
  const collinear = cholesky(covariance, size, floors);
  if (collinear < 0) return;
  throw new TdrocError(
    "fit-failed",
    `The term "${names[collinear]}" is collinear with the terms before it, so their effects cannot be told apart. ` +
      "Leave it out, or one of those that determine it.",
  );
}

/** Turns the coefficients of standardised columns into those of the original ones. */
export function originalCoefficients(coefficients: Float64Array, scales: Float64Array): Float64Array {
  return scales.map((scale, j) => coefficients[j] / scale);
}

/** Turns the row-major covariance of standardised coefficients into that of the original ones. */
export function originalCovariance(covariance: Float64Array, scales: Float64Array): Float64Array {
  const size = scales.length;
  return covariance.map((value, at) => value / (scales[Math.floor(at / size)] * scales[at % size]));
}

function constantTerm(name: string): TdrocError {
  return new TdrocError(
    "fit-failed",
    `The term "${name}" is constant among the subjects being fitted, so it has no effect to estimate. Leave it out.`,
  );
}

function isConstant(column: Float64Array, weights: Float64Array): boolean {
  const first = column[weights.findIndex((weight) => weight > 0)];
  return column.every((value, i) => value === first || weights[i] === 0);
}

/** One pass is accurate enough, since the sums are taken about one of the values. */
function meanAndSpread(column: Float64Array): { mean: number; spread: number } {
  const origin = column[0];
  let total = 0;
  let squares = 0;
  // Rows go in pairs. The first adds nothing, so it is left out of an odd number.
  for (let i = column.length % 2; i < column.length; i += 2) {
    const first = column[i] - origin;
    const second = column[i + 1] - origin;
    total += first + second;
    squares += first * first + second * second;
  }
  const shift = total / column.length;
  return { mean: origin + shift, spread: Math.sqrt(squares / column.length - shift * shift) };
}

function rescale(
  column: Float64Array,
  centre: number,
  factor: number,
  into: Float64Array = new Float64Array(column.length),
): Float64Array {
  let i = 0;
  // prettier-ignore
  for (; i + 3 < column.length; i += 4) {
    const a = column[i] - centre, b = column[i + 1] - centre, c = column[i + 2] - centre, d = column[i + 3] - centre;
    into[i] = a * factor; into[i + 1] = b * factor; into[i + 2] = c * factor; into[i + 3] = d * factor;
  }
  for (; i < column.length; i++) into[i] = (column[i] - centre) * factor;
  return into;
}
