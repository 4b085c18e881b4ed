import {
  combineColumns,
  crossProduct,
  dot,
  dotColumns,
  sum,
  type NamedColumns,
  type NewtonProblem,
} from "@tdroc/core/internal";
import { weightedExp } from "../quick-exp.js";

/** Which subjects each comparison set holds. */
export interface Membership {
  /** The number of sets. */
  readonly setCount: number;
  /** Writes, for each set, the sum of `values` over its members. */
  sumMembers(values: Float64Array, into: Float64Array): Float64Array;
  /** Writes, for each subject, the sum of `values` over the sets that hold it. */
  sumSets(values: Float64Array, into: Float64Array): Float64Array;
}

/**
 * The likelihood Σᵢ eventsᵢ·ηᵢ − Σⱼ countsⱼ·log Sⱼ, where Sⱼ sums exposureᵢ·e^ηᵢ over set j. Unlike in Cox's own, the
 * sets can be anything, and a case need not be in its set. Fill in the three weights, then hand it to `newton`.
 */
export class SetLikelihood implements NewtonProblem {
  readonly terms: readonly string[];
  /** The weight of each subject's event. */
  readonly events: Float64Array;
  /** The weight of each subject as a member of sets. */
  readonly exposure: Float64Array;
  /** The weight of the events that are compared with each set. */
  readonly counts: Float64Array;
  /** At the point last evaluated: each Sⱼ, each countsⱼ/Sⱼ, and each subject's exposure·e^η and expected events. */
  readonly sums: Float64Array;
  readonly jumps: Float64Array;
  readonly risks: Float64Array;
  readonly expected: Float64Array;
  private readonly columns: readonly Float64Array[];
  private readonly means: readonly Float64Array[];
  private readonly work: Float64Array;

  constructor(
    { names, columns }: NamedColumns,
    size: number,
    private readonly sets: Membership,
    readonly checkTerms?: () => void,
  ) {
    const bySubject = () => new Float64Array(size);
    const bySet = () => new Float64Array(sets.setCount);
    this.terms = names;
    this.columns = columns;
    this.events = bySubject();
    this.exposure = bySubject();
    this.risks = bySubject();
    this.expected = bySubject();
    this.work = bySubject();
    this.counts = bySet();
    this.sums = bySet();
    this.jumps = bySet();
    this.means = columns.map(bySet);
  }

  get informationSize(): number {
    return sum(this.counts);
  }

  evaluate(parameters: Float64Array, gradient: Float64Array = new Float64Array(parameters.length)): number {
    const { columns, events, exposure, counts, sums, jumps, risks, expected, work } = this;
    let objective = dot(events, combineColumns(columns, parameters, risks));
    this.sets.sumMembers(weightedExp(risks, exposure), sums);
    jumps.fill(0);
    for (let j = 0; j < sums.length; j++) {
      if (counts[j] === 0) continue;
      objective -= counts[j] * Math.log(sums[j]);
      jumps[j] = counts[j] / sums[j];
    }
    this.sets.sumSets(jumps, expected);
    for (let i = 0; i < risks.length; i++) work[i] = events[i] - (expected[i] *= risks[i]);
    dotColumns(columns, work, gradient);
    return objective;
  }

  information(into: Float64Array): void {
    const between = crossProduct(this.setMeans(), this.counts);
    crossProduct(this.columns, this.expected, into);
    for (let at = 0; at < into.length; at++) into[at] -= between[at];
  }

  /** For each term, how much each subject takes from the gradient by being a member of sets. */
  memberScores(): Float64Array[] {
    const { columns, risks, expected, jumps, work } = this;
    return this.setMeans().map((mean, t) => {
      this.sets.sumSets(
        mean.map((value, j) => value * jumps[j]),
        work,
      );
      return columns[t].map((value, i) => value * expected[i] - risks[i] * work[i]);
    });
  }

  /** For each term, its mean in each set under the weights exposure·e^η. The next call overwrites them. */
  setMeans(): readonly Float64Array[] {
    const { columns, risks, sums, means, work } = this;
    columns.forEach((column, t) => {
      for (let i = 0; i < work.length; i++) work[i] = risks[i] * column[i];
      const mean = this.sets.sumMembers(work, means[t]);
      for (let j = 0; j < mean.length; j++) mean[j] = sums[j] > 0 ? mean[j] / sums[j] : 0;
    });
    return means;
  }
}
