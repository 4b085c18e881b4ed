// A report is passed around, so it speaks of nobody alone: of no group, step or tail of fewer than five subjects.
import type { ColumnSummary, HorizonCounts, Result, Row, SurvivalResult, Warning } from "@tdroc/evaluate";
import { max, range, tickStep } from "d3-array";
import { FACETS, splitBy } from "./plots/facets.js";
import type { DrawnCurve } from "./plots/survival-plot.js";

export const FEWEST = 5;

export function isFew(count: number): boolean {
  return count > 0 && count < FEWEST;
}

export function hasFewCases({ cases, controls }: HorizonCounts): boolean {
  return isFew(cases) || isFew(controls);
}

export function sizeOf({ cases, controls, competing, censored }: HorizonCounts): number {
  return cases + controls + competing + censored;
}

/** A result without the rows, counts and warnings of some groups. */
export function withoutGroups<Shown extends Result>(result: Shown, hidden: ReadonlySet<string | undefined>): Shown {
  if (hidden.size === 0) return result;
  const isShown = ({ group }: { group?: string }) => !hidden.has(group);
  const words = [...hidden].map((group) => ` ${group} `);
  const isSilent = ({ message }: Warning) =>
    !words.some((word) => ` ${message} `.replace(/["(),:;]|\.(?= )/g, " ").includes(word));
  // A comparison with the first group tells of that group too.
  const { groups } = result as Partial<SurvivalResult>;
  const isCompared = ({ measure }: Row) => measure === "log-rank" || measure === "hazard-ratio";
  return {
    ...result,
    ...(groups && { groups: groups.filter(isShown) }),
    rows: result.rows.filter((row) => isShown(row) && !(isCompared(row) && hidden.has(groups?.[0].group))),
    counts: { ...result.counts, horizons: result.counts.horizons.filter(isShown) },
    warnings: result.warnings.filter(isSilent),
  };
}

/** The same result, with curves whose every stretch rests on several subjects. */
export function withCoarseCurves(result: Result): Result {
  const { rows, counts, n } = result;
  const quantiles = rows.filter(({ curve, reference }) => curve === "predictiveness" && reference === undefined);
  const curves = splitBy(
    rows.filter(({ curve }) => curve),
    ["curve", "measure", "reference", ...FACETS],
  ).flatMap((points) => {
    const [first] = points;
    const { curve, measure, time, group, landmark } = first;
    const at = counts.horizons.find(
      (horizon) => horizon.time === time && horizon.group === group && horizon.landmark === landmark,
    );
    const size = at ? sizeOf(at) : n;
    if (at && curve !== "predictiveness" && hasFewCases(at)) {
      return {
        ...first,
        estimate: null,
        lower: undefined,
        upper: undefined,
        reason: `Withheld: it rests on fewer than ${FEWEST} cases or controls.`,
      };
    }
    if (curve === "roc") return coarseRoc(points, at?.cases ?? n, at?.controls ?? n);
    if (measure === "observed-group") return size / points.length < FEWEST ? [] : points;
    if (measure === "risk-share")
      return points.map((bin) => (isFew(Math.round((bin.estimate ?? 0) * size)) ? { ...bin, estimate: 0 } : bin));
    // The ends of a curve are the risks, or the outcomes, of the few most extreme subjects.
    const tail = FEWEST / size;
    const isInner = ({ quantile = 0.5 }: Row) => quantile <= 1 - tail && (quantile >= tail || curve === "ppv");
    const own = quantiles.filter((row) => isInner(row) && FACETS.every((facet) => row[facet] === first[facet]));
    const highest = max(own, ({ estimate }) => estimate) ?? 1;
    return points.filter((point) => point.estimate === null || (isInner(point) && (point.risk ?? 0) <= highest));
  });
  return { ...result, rows: [...rows.filter(({ curve }) => !curve), ...curves] };
}

/** Each corner of a ROC curve tells one subject's outcome and rank, so corners are kept only several subjects apart. */
function coarseRoc(points: readonly Row[], cases: number, controls: number): readonly Row[] {
  if (points.length < 2 || points.every(({ cutoff }) => cutoff !== undefined)) return points;
  const passed = ({ estimate, fpr = 0 }: Row) => (estimate ?? 0) * cases + fpr * controls;
  // From a thousand points on, the line looks no different.
  const apart = Math.max(FEWEST, (cases + controls) / 1000);
  const last = points[points.length - 1];
  const kept = [points[0]];
  for (const point of points) {
    if (passed(point) - passed(kept[kept.length - 1]) >= apart && passed(last) - passed(point) >= apart)
      kept.push(point);
  }
  return [...kept, last];
}

/** Round times from 0 up to `end`, among which are the ticks of an axis. `per` is the unit of that axis. */
export function roundTimes(end: number, per: number): number[] {
  const step = tickStep(0, end / per, 5) / 10;
  return range(0, Math.floor(end / per / step) + 1).map((k) => Number((k * step * per).toPrecision(12)));
}

/** Survival curves from a result at round times. A time is kept once several events have passed since the last. */
export function coarseSurvival(result: SurvivalResult): DrawnCurve[] {
  const measure = result.settings.competing ? "incidence" : "survival";
  return splitBy(
    result.rows.filter((row) => row.measure === measure),
    ["group"],
  ).map((rows) => {
    const { group } = rows[0];
    const cases = new Map(result.counts.horizons.filter((at) => at.group === group).map((at) => [at.time, at.cases]));
    const points: DrawnCurve["points"][number][] = [];
    let shown = 0;
    for (const { time = 0, estimate, lower, upper, atRisk = 0 } of rows) {
      const events = (cases.get(time) ?? 0) - shown;
      if (estimate === null || (time > 0 && (isFew(events) || atRisk < FEWEST))) continue;
      points.push({ time, estimate, lower, upper });
      shown += events;
    }
    const atRisk = (time: number) => {
      const count = rows.find((row) => Math.abs((row.time ?? NaN) - time) <= 1e-9 * time)?.atRisk;
      return count === undefined ? "" : count < FEWEST ? `< ${FEWEST}` : count;
    };
    return { group, label: "", points, censored: [], atRisk };
  });
}

/** The same fit without the coefficients of rare categories, which tell how their few subjects fared. */
export function withoutRareTerms(models: Result, columns: readonly ColumnSummary[]): Result {
  const rare = columns.flatMap(({ name, group, levels = [] }) =>
    group === undefined ? levels.filter(({ count }) => isFew(count)).map(({ value }) => `${name}=${value}`) : [],
  );
  const rows = models.rows.filter(({ term = "" }) => !term.split(":").some((part) => rare.includes(part)));
  return rows.length === models.rows.length ? models : { ...models, rows };
}

/** A reason without its advice on the horizons that work, whose ends are the times of single subjects. */
export function withoutExtremes(text: string): string {
  return text.replace(/ (Horizons from \d.*? work\b[^.]*|Choose one below \S*\d)\./g, "");
}
