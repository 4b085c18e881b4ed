import { combineColumns, countThrough, dot } from "@tdroc/core/internal";
import { baselineAt, type Baseline } from "../baseline.js";
import { SERIES_REACH, stretchSeries, type StretchSeries } from "./incidence-series.js";

/** A series has too many terms to pay with more causes than this, or over a stretch with fewer event times. */
const MOST_CAUSES_FOR_SERIES = 5;
const LEAST_TIMES_FOR_SERIES = 8;
const MOST_STEPS_FOR_WALK = 64;
/** Survival is below 1e-17 after this much hazard, so later times add nothing. */
const EXHAUSTING_HAZARD = 40;

/** A run of event times. Its halves and its series are made when a subject first needs them. */
interface Stretch {
  /** Every cause's cumulative baseline hazard before the run, and then after each of its times. */
  readonly path: readonly Float64Array[];
  halves?: readonly Stretch[];
  series?: StretchSeries;
}

/**
 * Each subject's probability of the first of several causes by a horizon, given every cause's cumulative baseline
 * hazard and the subject's ratio to it. At each event time, the fall in survival is shared in proportion to the hazards.
 *
 * Summing that for every subject would cost subjects × event times. So the times are halved until the subject's hazard
 * over a stretch is small, and there one power series, shared by all subjects, gives the sum to about 1e-11.
 */
export function incidenceCurve(
  baselines: readonly Baseline[],
  ratios: readonly Float64Array[],
): (horizon: number) => Float64Array {
  const path = baselines[0].between ? linearPath(baselines) : jointPath(baselines);
  const walk = path.length <= MOST_STEPS_FOR_WALK ? walker(path, ratios) : undefined;
  return (horizon) => {
    const end = Float64Array.from(baselines, (baseline) => baselineAt(baseline, horizon));
    const passed = path.findLastIndex((point) => point.every((value, c) => value <= end[c]));
    if (walk) return walk(passed, end);
    const whole = { path: [...path.slice(0, passed + 1), end] };
    const subject = new Float64Array(ratios.length);
    return ratios[0].map((_, i) => {
      for (let c = 0; c < subject.length; c++) subject[c] = ratios[c][i];
      return Math.min(incidenceOver(whole, subject), 1);
    });
  };
}

/** Takes all subjects along a short path together, carrying on from the last horizon. */
function walker(path: readonly Float64Array[], ratios: readonly Float64Array[]) {
  const [risk, survival, hazard] = [0, 1, 2].map(() => new Float64Array(ratios[0].length));
  let reached = Infinity;
  const step = (from: Float64Array, to: Float64Array, intoRisk: Float64Array, intoSurvival: Float64Array) => {
    const rises = to.map((value, c) => value - from[c]);
    combineColumns(ratios, rises, hazard);
    for (let i = 0; i < hazard.length; i++) {
      const fall = -survival[i] * Math.expm1(-hazard[i]);
      intoRisk[i] = Math.min(risk[i] + (hazard[i] > 0 ? (fall * ratios[0][i] * rises[0]) / hazard[i] : 0), 1);
      intoSurvival[i] = survival[i] - fall;
    }
    return intoRisk;
  };
  return (passed: number, end: Float64Array) => {
    if (passed < reached) {
      reached = 0;
      risk.fill(0);
      survival.fill(1);
    }
    for (; reached < passed; reached++) step(path[reached], path[reached + 1], risk, survival);
    return step(path[passed], end, new Float64Array(risk.length), hazard);
  };
}

function incidenceOver(stretch: Stretch, ratios: Float64Array): number {
  const { path } = stretch;
  const before = dot(ratios, path[0]);
  if (before > EXHAUSTING_HAZARD) return 0;
  if (path.length <= LEAST_TIMES_FOR_SERIES || ratios.length > MOST_CAUSES_FOR_SERIES) return sumSteps(path, ratios);
  if (dot(ratios, path[path.length - 1]) - before <= SERIES_REACH)
    return (stretch.series ??= stretchSeries(path))(ratios);
  const middle = path.length >> 1;
  stretch.halves ??= [{ path: path.slice(0, middle + 1) }, { path: path.slice(middle) }];
  return incidenceOver(stretch.halves[0], ratios) + incidenceOver(stretch.halves[1], ratios);
}

function sumSteps(path: readonly Float64Array[], ratios: Float64Array): number {
  let risk = 0;
  let survival = Math.exp(-dot(ratios, path[0]));
  for (let k = 1; k < path.length; k++) {
    const own = ratios[0] * (path[k][0] - path[k - 1][0]);
    let hazard = own;
    for (let c = 1; c < ratios.length; c++) hazard += ratios[c] * (path[k][c] - path[k - 1][c]);
    const fall = -survival * Math.expm1(-hazard);
    if (own > 0) risk += (fall * own) / hazard;
    survival -= fall;
  }
  return risk;
}

/** The corners of baselines that rise in straight lines: at each knot, and just before it in case one jumps there. */
function linearPath(baselines: readonly Baseline[]): Float64Array[] {
  const knots = [...new Set(baselines.flatMap(({ times }) => Array.from(times)))].sort((a, b) => a - b);
  const isJump = (time: number) => baselines.some(({ times }) => times[countThrough(times, time) - 2] === time);
  const instant = 1e-10 * knots[knots.length - 1];
  const corners = [-Infinity, ...knots.flatMap((time) => (isJump(time) ? [time - instant, time] : [time]))];
  return corners.map((time) => Float64Array.from(baselines, (baseline) => baselineAt(baseline, time)));
}

/** The path of the baselines. Successive steps of one cause alone are merged, which changes no risk. */
function jointPath(baselines: readonly Baseline[]): Float64Array[] {
  const next = baselines.map(() => 0);
  const path = [new Float64Array(baselines.length)];
  for (let lastAlone = -1; ;) {
    const due = baselines.map(({ times }, c) => times[next[c]] ?? Infinity);
    const time = Math.min(...due);
    if (time === Infinity) return path;
    const alone = due.indexOf(time) === due.lastIndexOf(time) ? due.indexOf(time) : -1;
    if (alone < 0 || alone !== lastAlone) path.push(path[path.length - 1].slice());
    for (let c = 0; c < due.length; c++) if (due[c] === time) path[path.length - 1][c] = baselines[c].values[next[c]++];
    lastAlone = alone;
  }
}
