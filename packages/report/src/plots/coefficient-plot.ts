import type { Result, Row } from "@tdroc/evaluate";
import { extent } from "d3-array";
import { capitalise, distinct, formatLevel, formatP, formatWithInterval } from "../format.js";
import type { Naming } from "../naming.js";
import { roundDomain, type Axis } from "./axis.js";
import type { Chart } from "./chart.js";
import { describeRow, splitBy } from "./facets.js";
import { forestChart, type Grove } from "./forest.js";

/** An interval is followed no further than this factor past the estimates, or it would crush the others. */
const FARTHEST_RATIO = 30;

/** A forest of each model's coefficients, as ratios where the model has a name for them. */
export function coefficientChart({ rows, settings }: Result, naming: Naming): Chart {
  const coefficients = rows.filter(({ measure }) => measure === "coef");
  const groves = splitBy(coefficients, ["score", "group", "landmark", "time"]).map((terms): Grove => {
    const ratio = settings.scores?.find(({ label }) => label === terms[0].score)?.ratio;
    const quantity = capitalise(ratio ?? "coefficient");
    // An intercept is no effect of anything, and would take the whole axis.
    const shown = terms
      .filter((row) => row.term !== undefined && !isIntercept(row))
      .map((row) => (ratio ? asRatio(row) : row));
    const hasP = shown.some(({ p }) => p !== undefined);
    const interval = shown.some(({ lower }) => lower !== undefined) ? ` (${formatLevel(settings)} CI)` : "";
    return {
      title: describeRow(terms[0], ["score", "group", "landmark", "time"], naming),
      axis: ratio ? ratioAxis(quantity, shown) : linearAxis(quantity, shown, 0),
      neutral: ratio ? 1 : 0,
      headings: [quantity + interval, ...(hasP ? ["p"] : [])],
      trees: shown.map((row) => ({
        ...row,
        label: naming.name(row.term ?? ""),
        cells: [formatWithInterval(row), ...(hasP ? [row.p === undefined ? "" : formatP(row.p)] : [])],
      })),
      notes: distinct(terms.map(({ reason }) => reason)),
    };
  });
  return forestChart("Coefficients", groves, "");
}

type Interval = Pick<Row, "estimate" | "lower" | "upper">;

/** An axis that holds the intervals, and the value that means no effect. */
export function linearAxis(label: string, rows: readonly Interval[], neutral?: number): Axis {
  return {
    label,
    domain: roundDomain([neutral, ...rows.flatMap(({ estimate, lower, upper }) => [estimate, lower, upper])]),
  };
}

function ratioAxis(label: string, rows: readonly Interval[]): Axis {
  const range = (values: (number | null | undefined)[]) =>
    extent([1, ...values], (value) => (value && Number.isFinite(value) ? value : undefined)) as [number, number];
  const [least, most] = range(rows.map(({ estimate }) => estimate));
  const [low, high] = range(rows.flatMap(({ estimate, lower, upper }) => [estimate, lower, upper]));
  const margin = Math.max(Math.min(high / low, 1e3) ** 0.05, 1.001);
  const domain = [
    Math.max(low / margin, least / FARTHEST_RATIO),
    Math.min(high * margin, most * FARTHEST_RATIO),
  ] as const;
  return { label: `${label} (log scale)`, domain, isLog: true };
}

export function isIntercept({ term = "" }: Row): boolean {
  return /^\(?intercept\)?$/i.test(term);
}

/** A coefficient as the ratio for a rise of `step`. */
export function asRatio(row: Row, step = 1): Row {
  const { estimate, lower, upper } = row;
  const exp = (value: number | undefined) => (value === undefined ? undefined : Math.exp(step * value));
  return {
    ...row,
    estimate: estimate === null ? null : Math.exp(step * estimate),
    lower: exp(lower),
    upper: exp(upper),
  };
}
