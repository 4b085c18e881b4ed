import { CAUSE, countAtMost, countThrough, TdrocError } from "@tdroc/core/internal";
import { baselineAt, type Baseline } from "../baseline.js";
import { followUpOf } from "../follow-up.js";
import type { FittedSubjects } from "../model.js";

/** Nothing in a shared file may rest on fewer events or subjects than this. */
export const FEWEST = 5;
/** A stretch without events must span this share of the range, or its ends would pin down the events beside it. */
const NARROWEST_FLAT = 1 / 50;

/** Where the knots of a coarse curve may lie. */
export interface KnotRange {
  /** A round number at which the curve is 0. */
  readonly from: number;
  /** A number that is no subject's own, and at which the curve should end. */
  readonly to: number;
  /** Points at which the curve should be exact. They come before `to`, so the curve may end at the last of them. */
  readonly exactAt?: readonly number[];
  /** Every subject's own value, ascending. No round number that few of them share becomes a knot. */
  readonly observed: ArrayLike<number>;
}

/**
 * A step function as straight lines between knots, with at least five of the ascending `events` under each line that
 * rises. The jumps of a full baseline hazard are 1/Σe^η, so their differences would give each subject's score away.
 * Knots are round numbers, taken from coarse to fine so that none is set just past some subject's event.
 */
export function coarsen(curve: Baseline, events: Float64Array, range: KnotRange, what = "The model"): Baseline {
  const { from, to, exactAt = [], observed } = range;
  const knots = [from];
  const passed = (time: number) => (time === from ? 0 : countThrough(events, time));
  const isEnough = (start: number, end: number, narrowest: number) => {
    const count = passed(end) - passed(start);
    return count >= FEWEST || (count === 0 && end - start >= narrowest);
  };
  const add = (time: number, narrowest: number, mayExtend = false) => {
    const next = countAtMost(knots, time);
    if (next === 0 || knots[next - 1] === time || !isEnough(knots[next - 1], time, narrowest)) return;
    if (next === knots.length ? mayExtend : isEnough(time, knots[next], narrowest)) knots.splice(next, 0, time);
  };

  const flat = NARROWEST_FLAT * (to - from);
  const wanted = [...exactAt].sort((a, b) => a - b);
  for (const end of [...wanted.slice(-1), to]) add(end, knots.length > 1 ? flat : 0, true);
  if (knots.length === 1) throw tooFew(`${what} rests on under ${FEWEST} events`, "Fit it to more subjects");
  for (const time of middlesFirst(wanted)) add(time, flat);
  // A late first event may show, but only to within a factor of two.
  const power = 10 ** Math.floor(Math.log10(events[0] - from));
  const quiet = [5, 2, 1].map((digit) => tidy(from + digit * power)).find((time) => time < events[0]);
  if (quiet !== undefined && !isRare(observed, quiet)) add(quiet, flat);
  const shared = events.filter((time, k) => time === events[k + FEWEST - 1] && time !== events[k - 1]);
  for (const time of shared) add(time, 0);
  for (const time of roundNumbers(from, to)) if (!isRare(observed, time)) add(time, Infinity);

  const points = knots.flatMap((time, k) => {
    const point = [time, k > 0 ? baselineAt(curve, time) : 0];
    const before = passed(time) - countOf(events, time);
    const earlier = k > 0 ? before - passed(knots[k - 1]) : 1;
    // Where enough events share a time, the jump itself can stay.
    if (countOf(events, time) < FEWEST || (earlier > 0 && earlier < FEWEST)) return [point];
    return [[time, before > 0 ? baselineAt(curve, events[before - 1]) : 0], point];
  });
  return { between: "linear", times: points.map(([time]) => time), values: points.map(([, value]) => value) };
}

/** The range of the subjects' follow-up, with neither end a single subject's time. */
export function followUpRange(subjects: FittedSubjects, horizons: readonly number[]): KnotRange {
  const { cohort, weights } = subjects;
  const observed = cohort.time.filter((_, i) => weights[i] > 0);
  const last = followUpOf(subjects);
  const first =
    cohort.entry?.time.reduce((least, time, i) => (weights[i] > 0 ? Math.min(least, time) : least), last) ?? 0;
  const unit = 10 ** Math.floor(Math.log10(last - first));
  const from = tidy(Math.floor(first / unit) * unit) || 0;
  const ends = roundNumbers(from, last).filter((time) => !isRare(observed, time));
  const to = isRare(observed, last) ? Math.max(from, ...ends) : last;
  return { from, to, observed, exactAt: horizons.filter((horizon) => countThrough([horizon], last) > 0) };
}

/** Refuses horizons at which a model is fitted afresh if few cases separate them, since the fits' difference is theirs. */
export function checkHorizonsApart({ cohort, weights }: FittedSubjects, horizons: readonly number[]): void {
  const events = cohort.time.filter((_, i) => weights[i] > 0 && cohort.status[i] === CAUSE);
  [...horizons]
    .sort((a, b) => a - b)
    .forEach((horizon, k, sorted) => {
      const count = countThrough(events, horizon) - (k > 0 ? countThrough(events, sorted[k - 1]) : 0);
      if (count === 0 || count >= FEWEST) return;
      throw tooFew(
        `Under ${FEWEST} events lie between time ${sorted[k - 1] ?? 0} and ${horizon}`,
        `Leave ${horizon} out of --at`,
      );
    });
}

/** The refusal to share something that too few subjects stand behind. */
export function tooFew(problem: string, remedy: string): TdrocError {
  return new TdrocError(
    "usage",
    `${problem}, so a saved file could give subjects away. ${remedy}, or use --save-exact for a file that you will not share.`,
  );
}

/** The points up to `to` whose distance from `from` has two significant digits, the roundest first. */
function roundNumbers(from: number, to: number): number[] {
  const top = Math.floor(Math.log10(to - from));
  const digits = Array.from({ length: 90 }, (_, k) => k + 10);
  const tiers = [10, 5, 1].map((step) => middlesFirst(digits.filter((digit) => digit % step === 0)));
  return tiers
    .flatMap((tier) => [0, 1, 2, 3].flatMap((down) => tier.map((digit) => tidy(from + digit * 10 ** (top - down - 1)))))
    .filter((time) => time <= to);
}

/** Sorted values in the order in which bisection meets them. */
function middlesFirst(sorted: readonly number[]): number[] {
  const lowestBit = (k: number) => (k + 1) & -(k + 1);
  return [...sorted.keys()].sort((a, b) => lowestBit(b) - lowestBit(a)).map((k) => sorted[k]);
}

function countOf(sorted: ArrayLike<number>, value: number): number {
  return countThrough(sorted, value) - countAtMost(sorted, value - 1e-12 * (Math.abs(value) || 1e-200));
}

function isRare(sorted: ArrayLike<number>, value: number): boolean {
  const count = countOf(sorted, value);
  return count > 0 && count < FEWEST;
}

function tidy(value: number): number {
  return Number(value.toPrecision(12));
}
