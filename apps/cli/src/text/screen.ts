import { formatTime, groupBy } from "@tdroc/core/internal";
import type { ScreenResult, ScreenRow } from "@tdroc/evaluate";
import { facts, grid, titled, type GridColumn } from "./grid.js";
import { interval, percent, rounded, type Estimated } from "./numbers.js";
import { analysisFacts } from "./preamble.js";
import { counted, thousands, wrap } from "./words.js";

const MOST_SHOWN = 10;
const RATE = 0.05;

/** The result of `screen`, for people: the best few markers by each measure. */
export function screenText(result: ScreenResult): string[] {
  const { rows, n, settings } = result;
  const { markers, adjust, competing, level, unit } = settings;
  const isGappy = rows.some((row) => row.n > 0 && row.n < n);
  const tables = [...groupBy(rows, ({ time }) => time).values()].map((family) => {
    const { time } = family[0];
    const ratio = `${competing ? "Cause-specific hazard" : "Hazard"} ratio for one SD${adjust ? `, adjusted for ${adjust}` : ""}`;
    const [title, head, shown] =
      time === undefined
        ? [ratio, "per SD", perSd]
        : [`AUC at ${formatTime(time, unit)}`, "AUC", (row: Estimated) => row];
    const columns: GridColumn<ScreenRow>[] = [
      { head: "marker", cell: (row) => row.score, isText: true },
      { head: "n", cell: (row) => (isGappy ? thousands(row.n) : "") },
      { head, cell: (row) => rounded(shown(row).estimate, shown(row)) },
      { head: `${percent(level)} interval`, cell: (row) => interval(shown(row)) },
      { head: "per unit", cell: (row) => rounded(row.hazardRatio) },
      { head: "p", cell: (row) => smallP(row.p) },
      { head: "q", cell: (row) => smallP(row.q) },
    ];
    const found = family.filter(({ q = 1 }) => q < RATE).length;
    return titled(`${title}: ${counted(found, "marker")} with q below ${RATE}`, grid(best(family), columns));
  });
  return [
    facts({ ...analysisFacts(result), Intervals: undefined }),
    ...tables,
    markers > MOST_SHOWN
      ? wrap(`These are the best ${MOST_SHOWN}, so their estimates are too good. --out FILE.csv gives every marker.`)
      : "",
  ];
}

function best(family: readonly ScreenRow[]): ScreenRow[] {
  const defined = family.filter(({ estimate }) => estimate !== null);
  return defined.sort((a, b) => (a.p ?? 2) - (b.p ?? 2)).slice(0, MOST_SHOWN);
}

function perSd({ sd = 1, hazardRatioPerSd = NaN, se, lower, upper }: ScreenRow): Estimated {
  const ratio = (limit?: number) => (limit === undefined ? undefined : Math.exp(limit * sd));
  return { estimate: hazardRatioPerSd, se: se && se * sd * hazardRatioPerSd, lower: ratio(lower), upper: ratio(upper) };
}

/** Among thousands of tests, "<0.001" would say nothing. */
function smallP(p: number | undefined): string {
  return p === undefined ? "" : p < 1e-300 ? "<1e-300" : p < 0.001 ? p.toExponential(1) : p.toFixed(3);
}
