import { checkChoice, checkCount, LIMITS } from "@tdroc/core/internal";
import { randomStreams, type Random } from "@tdroc/core/random";

/** `perturb` multiplies each weight by an Exp(1) draw. `bootstrap` multiplies it by the times its row is drawn. */
export type ReplicateKind = "perturb" | "bootstrap";

/** How to draw multipliers. */
export interface ReplicateOptions {
  /** The kind of resampling. */
  readonly kind: ReplicateKind;
  /** The number of subjects. */
  readonly size: number;
  /** Fixes every replicate. */
  readonly seed: number;
}

/**
 * Makes the task that computes one replicate of `statistic`. Its multipliers, and the stream that it may draw more
 * from, depend on the seed and the replicate's index alone. The next replicate overwrites the multipliers.
 */
export function replicateTask<Result>(
  statistic: (multipliers: Float64Array, random: Random) => Result,
  { kind, size, seed }: ReplicateOptions,
): (index: number) => Result {
  checkChoice("The kind of resampling", kind, ["perturb", "bootstrap"]);
  const multipliers = new Float64Array(checkCount("The number of subjects", size, 1, LIMITS.rows));
  const streamOf = randomStreams(seed);
  return (index) => {
    const random = streamOf(index);
    if (kind === "perturb") random.fillExponential(multipliers);
    else fillCounts(multipliers, random);
    return statistic(multipliers, random);
  };
}

function fillCounts(counts: Float64Array, random: Random): void {
  counts.fill(0);
  for (let draw = 0; draw < counts.length; draw++) counts[random.below(counts.length)]++;
}
