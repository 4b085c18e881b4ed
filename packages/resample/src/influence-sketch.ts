import { checkCount, dot, LIMITS } from "@tdroc/core/internal";
import { randomStreams } from "@tdroc/core/random";

/** A sketched correlation is off by about 1/√BUCKETS at most, which is 0.02. */
const BUCKETS = 2048;

/** How to draw from sketches. */
export interface SketchOptions {
  /** The number of draws. */
  readonly replicates: number;
  /** Fixes the draws. */
  readonly seed: number;
}

/**
 * Folds one estimate's influence values into at most 2,048 signed sums, a count sketch (Charikar, Chen and
 * Farach-Colton 2002). `ids` are the subjects' positions in the whole cohort. Inner products of sketches estimate the
 * covariances of the estimates without bias, and are exact for a cohort of up to 2,048.
 */
export function sketchInfluence(influence: Float64Array, ids: Int32Array): Float64Array {
  const sketch = new Float64Array(BUCKETS);
  let used = 0;
  for (let i = 0; i < ids.length; i++) {
    const bucket = ids[i] % BUCKETS;
    sketch[bucket] += signOf(ids[i]) * influence[i];
    if (bucket >= used) used = bucket + 1;
  }
  return used === BUCKETS ? sketch : sketch.slice(0, used);
}

/** For each sketch, its sum with standard normal multipliers in each replicate. One draw serves all the sketches. */
export function influenceReplicates(
  sketches: readonly Float64Array[],
  { replicates, seed }: SketchOptions,
): Float64Array[] {
  checkCount("--replicates", replicates, 2, LIMITS.replicates);
  const streamOf = randomStreams(seed);
  const normals = new Float64Array(sketches.reduce((longest, { length }) => Math.max(longest, length), 0));
  const draws = sketches.map(() => new Float64Array(replicates));
  for (let b = 0; b < replicates; b++) {
    const random = streamOf(b);
    for (let bucket = 0; bucket < normals.length; bucket++) normals[bucket] = random.normal();
    for (let k = 0; k < sketches.length; k++) draws[k][b] = dot(sketches[k], normals);
  }
  return draws;
}

/** +1 or −1, from the top bit of MurmurHash3's mixing step. */
function signOf(id: number): number {
  const mixed = Math.imul(id ^ (id >>> 16), 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >> 31) | 1;
}
