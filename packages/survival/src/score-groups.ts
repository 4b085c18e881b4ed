import {
  EPSILON,
  gather,
  isConstant,
  positionsByCode,
  subsetCohort,
  sum,
  type Buffers,
  type Cohort,
  type Ranking,
  type WeightedCohort,
} from "@tdroc/core/internal";

/** Subjects with similar scores, as cohorts of their own. They are made once, and serve under any weights. */
export interface ScoreGroups {
  /** The groups that have members, from the lowest scores up, each with its members' positions in the whole. */
  readonly members: readonly { readonly cohort: Cohort; readonly positions: Int32Array }[];
  /** The mean weight of a subject in the original data. */
  readonly unit: number;
}

/** Each subject's weighted mid-rank, {F(y−) + F(y)}/2, written to `into` if it is given. */
export function midRanks(
  { order, starts, values }: Ranking,
  weights: Float64Array,
  into: Float64Array = new Float64Array(order.length),
): Float64Array {
  if (isConstant(weights)) return plainMidRanks(order, starts, into);
  const scale = 1 / sum(weights);
  for (let k = 0, below = 0; k < values.length; k++) {
    let level = 0;
    for (let j = starts[k]; j < starts[k + 1]; j++) level += weights[order[j]];
    const rank = (below + level / 2) * scale;
    for (let j = starts[k]; j < starts[k + 1]; j++) into[order[j]] = rank;
    below += level;
  }
  return into;
}

function plainMidRanks(order: Int32Array, starts: Int32Array, into: Float64Array): Float64Array {
  for (let j = 0, k = 0; j < order.length; j++) {
    k += +(j === starts[k + 1]);
    into[order[j]] = (starts[k] + starts[k + 1]) / (2 * order.length);
  }
  return into;
}

/** The groups ⌊K·u⌋ of the mid-ranks u, with K = ⌈n^(1/3)⌉. Equal scores stay together. */
export function scoreGroups({ cohort, weights }: WeightedCohort, ranks: Float64Array): ScoreGroups {
  let present = 0;
  for (let i = 0; i < weights.length; i++) present += +(weights[i] > 0);
  const count = Math.max(Math.ceil(Math.cbrt(present) - EPSILON), 1);
  const codes = new Int32Array(ranks.length);
  for (let i = 0; i < codes.length; i++) codes[i] = Math.min(count * ranks[i] + EPSILON, count - 1);
  const members = positionsByCode(codes, count)
    .filter((positions) => positions.length > 0)
    .map((positions) => ({ cohort: subsetCohort(cohort, positions), positions }));
  return { members, unit: sum(weights) / present };
}

/** Fits something within each group, and moves arrays between the groups and the whole. */
export function fitInGroups<Fit>(
  { members, unit }: ScoreGroups,
  weights: Float64Array,
  buffers: Buffers,
  fit: (group: WeightedCohort, buffers: Buffers, unit: number) => Fit,
) {
  const groups = members.map(({ cohort, positions }, index) => {
    const own = buffers.child(index);
    const group = { cohort, weights: gather(weights, positions, own.get("weights", cohort.size)) };
    return { positions, fit: fit(group, own, unit) };
  });
  return {
    /** One array for all subjects, from one for each group. */
    collect(name: string, read: (fit: Fit) => Float64Array): Float64Array {
      const whole = buffers.get(name, weights.length);
      for (const { positions, fit } of groups) {
        const values = read(fit);
        for (let j = 0; j < positions.length; j++) whole[positions[j]] = values[j];
      }
      return whole;
    },
    /** Lets each group read its part of `via`, and add to its part of `into`. */
    pullBack(via: Float64Array, into: Float64Array, pull: (fit: Fit, via: Float64Array, into: Float64Array) => void) {
      for (const { positions, fit } of groups) {
        const ownInto = buffers.get("group into", positions.length).fill(0);
        pull(fit, gather(via, positions, buffers.get("group via", positions.length)), ownInto);
        for (let j = 0; j < positions.length; j++) into[positions[j]] += ownInto[j];
      }
    },
  };
}
