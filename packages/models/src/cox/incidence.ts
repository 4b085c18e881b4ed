import { countThrough, dot } from "@tdroc/core";
import type { Baseline } from "../baseline.js";
import { SERIES_REACH, stretchSeries, type StretchSeries } from "./incidence-series.js";

/** A series has too many terms to pay with more causes than this, or over a stretch with fewer event times. */
const MOST_CAUSES_FOR_SERIES = 5;
const LEAST_TIMES_FOR_SERIES = 8;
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
 * Each subject's probability of the first of several causes by `horizon`, given every cause's cumulative baseline
 * hazard and the subject's ratio to it. At each event time, the fall in survival is shared in proportion to the hazards.
 *
 * Summing that for every subject would cost subjects × event times. So the times are halved until the subject's hazard
 * over a stretch is small, and there one power series, shared by all subjects, gives the sum to about 1e-11.
 */
export function cumulativeIncidence(
  baselines: readonly Baseline[],
  ratios: readonly Float64Array[],
  horizon: number,
): Float64Array {
  const whole = { path: jointPath(baselines, horizon) };
  const subject = new Float64Array(ratios.length);
  return ratios[0].map((_, i) => {
    for (let c = 0; c < subject.length; c++) subject[c] = ratios[c][i];
    return Math.min(incidenceOver(whole, subject), 1);
  });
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

/** The path of the baselines through `horizon`. Successive steps of one cause alone are merged, which changes no risk. */
function jointPath(baselines: readonly Baseline[], horizon: number): Float64Array[] {
  const counts = baselines.map(({ times }) => countThrough(times, horizon));
  const next = baselines.map(() => 0);
  const path = [new Float64Array(baselines.length)];
  for (let lastAlone = -1; ;) {
    const due = baselines.map(({ times }, c) => (next[c] < counts[c] ? times[next[c]] : Infinity));
    const time = Math.min(...due);
    if (time === Infinity) return path;
    const alone = due.indexOf(time) === due.lastIndexOf(time) ? due.indexOf(time) : -1;
    if (alone < 0 || alone !== lastAlone) path.push(path[path.length - 1].slice());
    for (let c = 0; c < due.length; c++) if (due[c] === time) path[path.length - 1][c] = baselines[c].values[next[c]++];
    lastAlone = alone;
  }
}
