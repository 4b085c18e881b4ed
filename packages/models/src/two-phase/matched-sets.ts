import { TdrocError, type MatchedSet, type NamedColumns, type TwoPhase } from "@tdroc/core";
import type { Membership } from "./set-likelihood.js";
import type { TiedSet } from "./tied-sets.js";

/** The matched sets of a nested case-control study, by index into the sample. */
export class MatchedSets implements Membership {
  readonly setCount: number;
  /** The case of each set. */
  readonly cases: Int32Array;
  /** The sets that have several cases, with their indexes among all sets. */
  readonly tied: (TiedSet & { readonly index: number })[] = [];
  /** Every membership, cases included, as a subject and its set. */
  private readonly members: Int32Array;
  private readonly setOf: Int32Array;

  constructor({ cohort, sampled }: TwoPhase, sets: readonly MatchedSet[]) {
    const sampleIndex = new Int32Array(cohort.size);
    sampled.forEach((position, k) => (sampleIndex[position] = k));
    this.setCount = sets.length;
    this.cases = Int32Array.from(sets, ({ indexCase }) => sampleIndex[indexCase]);
    this.members = new Int32Array(
      sets.reduce((count, { controls, tiedCases = [] }) => count + 1 + tiedCases.length + controls.length, 0),
    );
    this.setOf = new Int32Array(this.members.length);
    let at = 0;
    sets.forEach(({ indexCase, controls, tiedCases = [] }, index) => {
      const start = at;
      for (const position of [indexCase, ...tiedCases, ...controls]) this.members[at++] = sampleIndex[position];
      this.setOf.fill(index, start, at);
      if (tiedCases.length === 0) return;
      const members = this.members.subarray(start, at);
      this.tied.push({ index, members, cases: members.subarray(0, 1 + tiedCases.length) });
    });
  }

  sumMembers(values: Float64Array, into: Float64Array): Float64Array {
    return sumPairs(this.members, this.setOf, values, into);
  }

  sumSets(values: Float64Array, into: Float64Array): Float64Array {
    return sumPairs(this.setOf, this.members, values, into);
  }

  /** Refuses a term on which no control differs from its case, given the weights of the subjects and of the sets. */
  checkContrasts({ names, columns }: NamedColumns, exposure: Float64Array, counts: Float64Array): void {
    const { members, setOf, cases } = this;
    const matched = columns.findIndex((column) =>
      members.every((k, at) => exposure[k] * counts[setOf[at]] === 0 || column[k] === column[cases[setOf[at]]]),
    );
    if (matched < 0) return;
    throw new TdrocError(
      "fit-failed",
      `The term "${names[matched]}" is constant within every matched set, as a matching variable is, so clogit ` +
        "cannot estimate its effect. Leave it out, or use cox.",
    );
  }
}

function sumPairs(from: Int32Array, to: Int32Array, values: Float64Array, into: Float64Array): Float64Array {
  into.fill(0);
  for (let at = 0; at < from.length; at++) into[to[at]] += values[from[at]];
  return into;
}
