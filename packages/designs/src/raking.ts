import {
  combineColumns,
  crossProduct,
  dot,
  dotColumns,
  gather,
  isTdrocError,
  newton,
  positionsWhere,
  TdrocError,
  type NamedColumns,
  type NewtonProblem,
} from "@tdroc/core/internal";
import type { Design } from "./design.js";
import { prepareResiduals, sumByCode } from "./residuals.js";

/** A term is spanned by the strata and the earlier terms if they leave less than this share of its variance. */
const LEAST_UNEXPLAINED = 1e-10;
/** Below this share of a term's mean square, what is left is rounding. */
const ROUNDING = 1e-20;

/** The raking of some of a design's subjects. */
export interface Raking {
  /** Rakes, in place, the weights of the sample, given the weights of the whole cohort. */
  rake(weights: Float64Array, cohortWeights: Float64Array): void;
  /** Given the raked weights, a function that takes from `values`, in place, what the terms and strata predict. */
  residualsUnder(raked: Float64Array): (values: Float64Array) => void;
}

/** Prepares to rake the sampled among the cohort's `members` to the totals of all of them. */
export function prepareRaking({ twoPhase, strata }: Design, members: Int32Array, terms: NamedColumns): Raking {
  const codes = members.map((position) => strata.codes[position]);
  const strataCount = strata.labels.length;
  const basis = orthogonalBasis(terms, members, codes, strataCount);

  const sampleIndex = new Int32Array(twoPhase.cohort.size).fill(-1);
  twoPhase.sampled.forEach((position, k) => (sampleIndex[position] = k));
  const drawn = positionsWhere(members.length, (m) => sampleIndex[members[m]] >= 0);
  const slots = drawn.map((m) => sampleIndex[members[m]]);
  const drawnColumns = basis.columns.map((column) => gather(column, drawn));
  const drawnCodes = drawn.map((m) => codes[m]);
  const problem = new RakingProblem(basis.names, drawnColumns, drawnCodes, strataCount);
  const memberWeights = new Float64Array(members.length);
  const who = strata.isCase[codes[0]] ? "cases" : "non-cases";

  const rake: Raking["rake"] = (weights, cohortWeights) => {
    gather(cohortWeights, members, memberWeights);
    gather(weights, slots, problem.weights);
    dotColumns(basis.columns, memberWeights, problem.totals);
    sumByCode(memberWeights, codes, problem.sizes);
    if (drawn.length === 0 || !problem.solve()) {
      throw new TdrocError(
        "bad-design",
        `--augment has no solution: no positive weights make the ${drawn.length} ${who} who were sampled by chance ` +
          `reproduce the cohort's totals of ${terms.names.join(", ")}. Use fewer terms, or merge their rare categories.`,
      );
    }
    for (let k = 0; k < slots.length; k++) weights[slots[k]] = problem.raked[k];
  };
  return {
    rake,
    residualsUnder(raked) {
      const residualsOf = prepareResiduals(drawnColumns, drawnCodes, strataCount, gather(raked, slots));
      return (values) => residualsOf(gather(values, slots)).forEach((residual, k) => (values[slots[k]] = residual));
    },
  };
}

/** The dual of raking. Scaling each stratum to its size removes the strata's parameters, however many there are. */
class RakingProblem implements NewtonProblem {
  /** The weights to start from, and the cohort's totals and stratum sizes that they must come to match. */
  readonly weights: Float64Array;
  readonly totals: Float64Array;
  readonly sizes: Float64Array;
  /** The weights at the point last evaluated. */
  readonly raked: Float64Array;
  readonly informationSize: number;

  constructor(
    readonly terms: readonly string[],
    private readonly columns: readonly Float64Array[],
    private readonly codes: Int32Array,
    strataCount: number,
  ) {
    this.weights = new Float64Array(codes.length);
    this.raked = new Float64Array(codes.length);
    this.totals = new Float64Array(terms.length);
    this.sizes = new Float64Array(strataCount);
    this.informationSize = codes.length;
  }

  /** Leaves the solution in `raked`, or returns false if there is none. */
  solve(): boolean {
    const zeros = new Float64Array(this.terms.length);
    try {
      return Number.isFinite(this.evaluate(zeros.length > 0 ? newton(this, zeros).parameters : zeros, zeros));
    } catch (error) {
      if (isTdrocError(error)) return false;
      throw error;
    }
  }

  evaluate(parameters: Float64Array, gradient: Float64Array): number {
    const { columns, codes, weights, raked, totals, sizes } = this;
    combineColumns(columns, parameters, raked);
    for (let k = 0; k < raked.length; k++) raked[k] = weights[k] * Math.exp(raked[k]);
    const sums = sumByCode(raked, codes, new Float64Array(sizes.length));
    for (let k = 0; k < raked.length; k++) if (raked[k] > 0) raked[k] *= sizes[codes[k]] / sums[codes[k]];
    const objective = sizes.reduce(
      (value, size, l) => (size > 0 ? value - size * Math.log(sums[l]) : value),
      dot(parameters, totals),
    );
    dotColumns(columns, raked, gradient);
    for (let j = 0; j < totals.length; j++) gradient[j] = totals[j] - gradient[j];
    return objective;
  }

  information(into: Float64Array): void {
    const { columns, codes, raked, sizes } = this;
    const sums = columns.map((column) => {
      const byStratum = new Float64Array(sizes.length);
      for (let k = 0; k < raked.length; k++) byStratum[codes[k]] += raked[k] * column[k];
      return byStratum;
    });
    const between = crossProduct(
      sums,
      sizes.map((size) => (size > 0 ? 1 / size : 0)),
    );
    crossProduct(columns, raked, into);
    for (let at = 0; at < into.length; at++) into[at] -= between[at];
  }
}

/** Uncorrelated terms of SD 1, centred in each stratum, that span the given ones. Those already spanned are dropped. */
function orthogonalBasis(
  terms: NamedColumns,
  members: Int32Array,
  codes: Int32Array,
  strataCount: number,
): NamedColumns {
  const n = members.length;
  const counts = sumByCode(new Float64Array(n).fill(1), codes, new Float64Array(strataCount));
  const names: string[] = [];
  const columns: Float64Array[] = [];
  terms.columns.forEach((term, j) => {
    const given = gather(term, members);
    const sums = sumByCode(given, codes, new Float64Array(strataCount));
    const column = given.map((value, m) => value - sums[codes[m]] / counts[codes[m]]);
    const floor = LEAST_UNEXPLAINED * dot(column, column) + ROUNDING * dot(given, given);
    for (const earlier of columns) {
      const slope = dot(column, earlier) / n;
      for (let m = 0; m < n; m++) column[m] -= slope * earlier[m];
    }
    const squares = dot(column, column);
    if (squares <= floor) return;
    names.push(terms.names[j]);
    columns.push(column.map((value) => value * Math.sqrt(n / squares)));
  });
  return { names, columns };
}
