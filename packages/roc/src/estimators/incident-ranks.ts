import { CAUSE, CENSORED, countAtMost, TdrocError, timeTolerance, type Buffers } from "@tdroc/core/internal";
import { scoreLevels, type Levels } from "@tdroc/survival";
import { Fenwick } from "../fenwick.js";
import type { Masses, ScoredCohort } from "../masses.js";
import { eventWindow } from "./incident-window.js";

/** Marks a subject who is no case, or whose time has no controls. */
const UNRANKED = -1;
const RANK_SLACK = 1e-12;

/** Controls who are free of events through a fixed time. */
export interface StaticControls {
  /** Each subject's mass as one. */
  readonly masses: Float64Array;
  /** The position of the first subject followed beyond that time. No later event is a case. */
  readonly end: number;
}

/**
 * Incident cases without a model (Saha-Chaudhuri and Heagerty 2013). Each event of the cause has a mid-rank among the
 * controls of its own time, and the AUC at t is the mean of these ranks over the events near t, as {@link eventWindow}
 * weights them. The returned function gives that mean, and writes case masses that stand at the same ranks among the
 * `controls` of t. Their area is the same, unless a rank is beyond that of the highest or the lowest score.
 */
export function meanRankCases(
  scored: ScoredCohort,
  staticControls: StaticControls | undefined,
  buffers: Buffers,
): (horizon: number, controls: Float64Array, cases: Float64Array) => Pick<Masses, "area" | "events"> {
  const { cohort, weights, originalWeights } = scored;
  const levels = scoreLevels(scored.ranking(), weights, buffers);
  const levelRanks = buffers.get("levelRanks", levels.values.length);
  const levelShares = buffers.get("levelShares", levels.values.length);
  const ranks = buffers.get("ranks", cohort.size).fill(UNRANKED);
  if (staticControls) rankAmongStatic(scored, levels, staticControls, levelRanks, ranks);
  else rankAmongDynamic(scored, levels, ranks);

  const { events, times, weightBefore } = rankedEvents(scored, ranks);
  // Counted in the original data, so that every replicate has the same width.
  const end = staticControls?.end ?? cohort.size;
  let eventCount = 0;
  for (let i = 0; i < end; i++) eventCount += +(cohort.status[i] === CAUSE && originalWeights[i] > 0);
  eventCount /= scored.share ?? 1;

  return (horizon, controls, cases) => {
    if (events.length === 0) {
      throw new TdrocError(
        "undefined-result",
        "There are no cases: no event of interest has a control to be compared with. Check --event and --cause.",
      );
    }
    const tolerance = timeTolerance(cohort.times);
    const through = countAtMost(times, horizon + tolerance);
    const before = times[through - 1] >= horizon - tolerance ? through - 1 : through;
    const kernel = eventWindow(weightBefore, (weightBefore[before] + weightBefore[through]) / 2, eventCount);

    midRanks(levels, controls, levelRanks);
    levelShares.fill(0);
    const near = buffers.get("near events", cohort.size).fill(0);
    let total = 0;
    let rankTotal = 0;
    for (let j = 0, k = 0; j < events.length; j++) {
      const i = events[j];
      if (times[k] !== cohort.time[i]) k++;
      const mass = weights[i] * kernel(k);
      if (!(mass > 0)) continue;
      total += near[i] = mass;
      rankTotal += mass * ranks[i];
      placeAtRank(levelRanks, ranks[i], mass, levelShares);
    }
    for (let k = 0; k < levelShares.length; k++) levelShares[k] /= levels.weights[k];
    for (let i = 0; i < cases.length; i++) cases[i] = weights[i] * levelShares[levels.ofSubject[i]];
    return { area: rankTotal / total, events: near };
  };
}

/** The positions of the ranked events, their distinct times, and the weight of the events before each time. */
function rankedEvents({ cohort, weights }: ScoredCohort, ranks: Float64Array) {
  const events: number[] = [];
  const times: number[] = [];
  const weightBefore = [0];
  for (let i = 0; i < cohort.size; i++) {
    if (ranks[i] === UNRANKED) continue;
    events.push(i);
    if (times.at(-1) !== cohort.time[i]) {
      weightBefore.push(weightBefore[times.length]);
      times.push(cohort.time[i]);
    }
    weightBefore[times.length] += weights[i];
  }
  return { events, times, weightBefore };
}

function rankAmongDynamic({ cohort, weights }: ScoredCohort, { values, ofSubject }: Levels, ranks: Float64Array) {
  const { times, starts, status, entry } = cohort;
  const controls = new Fenwick(values.length);
  let members = 0;
  const move = (i: number, sign: number) => {
    if (weights[i] === 0) return;
    controls.add(ofSubject[i], sign * weights[i]);
    members += sign;
  };
  for (let k = times.length - 1, entrant = cohort.size - 1; k >= 0; k--) {
    for (let i = starts[k]; i < starts[k + 1]; i++) if (status[i] === CENSORED) move(i, 1);
    for (let i = starts[k]; members > 0 && i < starts[k + 1]; i++) {
      if (status[i] !== CAUSE || weights[i] === 0) continue;
      const rank = controls.beatenBy(ofSubject[i]) / controls.total;
      ranks[i] = Math.min(Math.max(rank, 0), 1);
    }
    for (let i = starts[k]; i < starts[k + 1]; i++) if (status[i] !== CENSORED) move(i, 1);
    while (entry && entrant >= 0 && entry.firstAtRisk[entry.order[entrant]] === k) move(entry.order[entrant--], -1);
  }
}

function rankAmongStatic(
  { cohort, weights }: ScoredCohort,
  levels: Levels,
  { masses, end }: StaticControls,
  levelRanks: Float64Array,
  ranks: Float64Array,
): void {
  midRanks(levels, masses, levelRanks);
  for (let i = 0; i < end; i++) {
    if (cohort.status[i] === CAUSE && weights[i] > 0) ranks[i] = levelRanks[levels.ofSubject[i]];
  }
}

/** Writes to `into` the share of the controls below each level, plus half the share at it. */
function midRanks({ ofSubject }: Levels, controls: Float64Array, into: Float64Array): void {
  into.fill(0);
  for (let i = 0; i < controls.length; i++) into[ofSubject[i]] += controls[i];
  let total = 0;
  for (let k = 0; k < into.length; k++) {
    const mass = into[k];
    into[k] = total + mass / 2;
    total += mass;
  }
  for (let k = 0; k < into.length; k++) into[k] /= total;
}

/** Splits `mass` between the two levels whose ranks enclose `rank`, so that its mean rank is `rank`. */
function placeAtRank(levelRanks: Float64Array, rank: number, mass: number, into: Float64Array): void {
  // Scores that no control separates share a rank. The slack picks the lowest of them, however the sums rounded.
  const above = countAtMost(levelRanks, rank - RANK_SLACK);
  if (above === 0 || above === into.length) into[Math.max(above - 1, 0)] += mass;
  else {
    const upper = Math.min((rank - levelRanks[above - 1]) / (levelRanks[above] - levelRanks[above - 1]), 1);
    into[above] += mass * upper;
    into[above - 1] += mass * (1 - upper);
  }
}
