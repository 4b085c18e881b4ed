import { CAUSE, type Ranking } from "@tdroc/core/internal";

/**
 * The order of the scores, as far as comparisons with cases can tell it. Level 2k + 1 is the kth lowest score of a case,
 * and level 2k holds all other scores between that and the one before.
 */
export interface CaseLevels {
  /** Each subject's level. */
  readonly ofSubject: Int32Array;
  /** The number of levels. */
  readonly count: number;
}

export function caseLevels({ order, starts, values }: Ranking, status: Uint8Array): CaseLevels {
  const ofSubject = new Int32Array(order.length);
  let level = 0;
  for (let k = 0; k < values.length; k++) {
    let hasCase = 0;
    for (let j = starts[k]; j < starts[k + 1]; j++) hasCase |= +(status[order[j]] === CAUSE);
    for (let j = starts[k]; j < starts[k + 1]; j++) ofSubject[order[j]] = level + hasCase;
    level += 2 * hasCase;
  }
  return { ofSubject, count: level + 1 };
}

/**
 * A Fenwick tree of weights over case levels. In every comparison one side is a case, so a level between two cases can
 * share a node with the case below it. That keeps the tree small enough for the cache.
 */
export class LevelSums {
  /** The sum over all levels. */
  total = 0;
  private readonly nodes: Float64Array;
  /** The sum at each case's own level. */
  private readonly tied: Float64Array;

  constructor({ count }: CaseLevels) {
    this.nodes = new Float64Array((count >> 1) + 2);
    this.tied = new Float64Array((count >> 1) + 1);
  }

  add(level: number, value: number): void {
    const { nodes } = this;
    this.total += value;
    if (level & 1) this.tied[level >> 1] += value;
    for (let node = ((level + 1) >> 1) + 1; node < nodes.length; node += node & -node) nodes[node] += value;
  }

  /** The sum over the lower levels, and half of its own: what a score at that level beats. */
  beatenBy(level: number): number {
    const { nodes } = this;
    let sum = level & 1 ? this.tied[level >> 1] / 2 : 0;
    for (let node = (level >> 1) + 1; node > 0; node &= node - 1) sum += nodes[node];
    return sum;
  }

  clear(): void {
    this.total = 0;
    this.nodes.fill(0);
    this.tied.fill(0);
  }
}
