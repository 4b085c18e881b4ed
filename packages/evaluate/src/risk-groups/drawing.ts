import { CENSORED } from "@tdroc/core/internal";
import type { SurvivalCurve } from "../results/survival-result.js";
import type { CurveName, GroupCurves } from "./group-curves.js";

/** With this many times at least, the steps of a drawn curve are finer than its line. */
const LEAST_DRAWN_TIMES = 200;

/** Round times from 0 until `end` is reached: from `least` of them to 2.5 times as many. */
export function roundTimes(end: number, least: number): number[] {
  if (end === 0) return [0];
  const power = 10 ** Math.floor(Math.log10(end / least));
  const step = power * ([5, 2].find((factor) => power * factor <= end / least) ?? 1);
  return Array.from({ length: Math.ceil(end / step - 1e-9) + 1 }, (_, k) => Number((k * step).toPrecision(12)));
}

/** Whole curves to draw. Events and censorings are put off to the next round time, so no subject's own time shows. */
export function drawnCurves(
  groups: readonly { name?: string; label: string; curves: GroupCurves }[],
  name: CurveName,
): SurvivalCurve[] {
  const grid = roundTimes(Math.max(...groups.map(({ curves }) => curves.end)), LEAST_DRAWN_TIMES);
  return groups.map(({ name: group, label, curves }) => {
    const { time: exits, status, size } = curves.data.cohort;
    const valueAt = curves.drawn(name);
    const points: SurvivalCurve["points"][number][] = [];
    const censored: SurvivalCurve["censored"][number][] = [];
    for (let k = 0, i = 0; i < size; k++) {
      const time = grid[k];
      let hasCensoring = false;
      for (; i < size && (exits[i] <= time || k === grid.length - 1); i++) hasCensoring ||= status[i] === CENSORED;
      const estimate = curves.curves[name].at(time);
      if (hasCensoring) censored.push({ time, estimate });
      if (i === size || estimate !== points.at(-1)?.estimate) points.push({ time, ...valueAt(time) });
    }
    return { ...(group !== undefined && { group }), label, points, censored, atRisk: curves.atRisk };
  });
}
