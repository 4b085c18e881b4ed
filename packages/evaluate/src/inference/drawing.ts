import { lazy, positionsByCode } from "@tdroc/core/internal";
import { randomStreams } from "@tdroc/core/random";
import type { Inference } from "../plan/inference-plan.js";
import { rememberLast } from "../scores/prediction.js";
import type { Drawing, Estimand, Schedule } from "./estimand.js";

/** With this many of the scarcest kind of subject, a subsample's variance is within about 4% of its limit. */
const LEAST_IN_EACH = 25;
const MOST_PARTS = 100;
/** The degrees of freedom of a variance from subsamples, and those when a band needs the tails of their maximum. */
const [DEGREES, BAND_DEGREES] = [200, 1000];

/**
 * How to draw, for the targets at `indexes`. A large cohort is cut at random into parts, again and
 * again, and the spread of the parts is scaled to the whole (Politis and Romano 1994). That costs a few analyses, and
 * not a thousand.
 */
export function drawingOf(
  estimand: Estimand,
  inference: Inference,
  { sizes }: Schedule,
  indexes: readonly number[],
  isFixed = false,
): Drawing {
  if (indexes.length === 0) return { ci: inference.resampling, count: 0 };
  const size = indexes.reduce((least, index) => Math.min(least, sizes.get(index) ?? Infinity), Infinity);
  const most = inference.maySubsample ? estimand.mostSubsamples(isFixed) : 0;
  const parts = Math.min(MOST_PARTS, most, Math.floor(size / LEAST_IN_EACH));
  if (parts < 2) return { ci: inference.resampling, count: inference.replicates };
  const cuts = Math.round((inference.bands ? BAND_DEGREES : DEGREES) / (parts - 1));
  return { ci: "subsample", count: cuts * parts, parts };
}

/**
 * Tells whether a target is better left to subsamples, though it has a closed form. That takes a pass over the cohort
 * for each point of a curve, where a subsample serves them all.
 */
export function sparingOf({ targets, mostSubsamples }: Estimand, { maySubsample, bands }: Inference, isFixed = false) {
  const isLarge = lazy(() => maySubsample && !bands && mostSubsamples(isFixed) >= MOST_PARTS / 2);
  return (index: number, size: number) =>
    targets[index].isOneOfMany === true && size >= (LEAST_IN_EACH * MOST_PARTS) / 2 && isLarge();
}

/** The positions in the cohort of each numbered subsample. */
export function subsamplesOf({ units }: Estimand, { seed }: Inference, parts: number): (index: number) => Int32Array {
  const streamOf = randomStreams(seed);
  const cutOf = rememberLast((cut: number) => positionsByCode(units.deal(parts, streamOf(cut), false), parts));
  return (index) => cutOf(Math.floor(index / parts))[index % parts];
}
