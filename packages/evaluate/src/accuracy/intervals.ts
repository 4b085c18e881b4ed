import { waldInterval, waldP } from "@tdroc/core/distributions";
import { bandCriticalValue, influenceReplicates } from "@tdroc/resample";
import { intervalScaleOf } from "@tdroc/roc/internal";
import type { IntervalKind, Row } from "../results/result.js";
import { usage } from "../plan/usage.js";
import type { Cell, Layout } from "./layout.js";
import { isClosedForm } from "../plan/needs.js";

/** How sure one cell is. */
export interface Spread {
  readonly ci: IntervalKind;
  readonly se: number;
  /** The number of standard errors on each side. */
  critical: number;
}

/** The indexes of the cells whose standard errors are to come from their influence values. */
export function closedFormCells(layout: Layout, cells: readonly Cell[]): Set<number> {
  const { analysis } = layout;
  const { scores, estimations, inference, study } = analysis;
  if (inference.ci !== "auto" && inference.ci !== "influence") return new Set();
  const closed = cells.filter(({ item, score, estimation, isDifference }) => {
    const { measure, isScoreless } = layout.items[item];
    const covers = (index: number) =>
      isClosedForm(analysis, isScoreless ? undefined : scores[index], measure, estimations[estimation]);
    const isClosed = (!study.design || study.design.variance) && covers(score) && (!isDifference || covers(0));
    if (isClosed || inference.ci === "auto") return isClosed;
    throw usage(
      `--ci influence has no closed form for ${measure.name} of ${scores[score].label} here. One exists only under ` +
        "--method ipw, for some measures of scores and risks that were not fitted to these data. Use --ci auto.",
    );
  });
  return new Set(closed.map(({ index }) => index));
}

/** Widens the intervals so that each family of rows is covered at once. */
export function widenToBands(
  layout: Layout,
  cells: readonly Cell[],
  spreads: ReadonlyMap<number, Spread>,
  replicates: ReadonlyMap<number, Float64Array>,
  sketches: ReadonlyMap<number, Float64Array>,
): void {
  const { inference } = layout.analysis;
  const drawn = influenceReplicates([...sketches.values()], inference);
  const draws = new Map([...replicates, ...Array.from(sketches.keys(), (index, k) => [index, drawn[k]] as const)]);
  const families = new Map<string, { spread: Spread; values: Float64Array }[]>();
  for (const { index, item, score, estimation, isDifference } of cells) {
    const [spread, values] = [spreads.get(index), draws.get(index)];
    if (!spread || !values) continue;
    const { measure, curve } = layout.items[item];
    const key = JSON.stringify([curve ? [curve, measure.name] : item, score, estimation, isDifference]);
    const family = families.get(key) ?? [];
    families.set(key, family);
    family.push({ spread, values });
  }
  for (const family of families.values()) {
    const critical = bandCriticalValue(
      family.map(({ values }) => values),
      inference.level,
    );
    for (const { spread } of family) spread.critical = critical;
  }
}

/** The fields that say how sure an estimate is. */
export function intervalFields(
  layout: Layout,
  cell: Cell,
  estimate: number,
  { ci, se, critical }: Spread,
): Partial<Row> {
  const { measure } = layout.items[cell.item];
  const isContrast = cell.isDifference && !measure.fields;
  const { lower, upper } = waldInterval(estimate, se, critical, isContrast ? "identity" : intervalScaleOf(measure));
  // An estimate on the edge of its range has a plain interval, which would stick out.
  const [least, most] = (!isContrast && measure.range) || [-Infinity, Infinity];
  const isEdge = estimate === least || estimate === most;
  const limits = isEdge ? { lower: Math.max(lower, least), upper: Math.min(upper, most) } : { lower, upper };
  return { se, ...limits, p: isContrast ? waldP(estimate, se) : undefined, ci };
}
