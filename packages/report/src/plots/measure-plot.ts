import { TdrocError, type Result, type Settings, type Row } from "@tdroc/evaluate";
import { distinct, formatLevel, formatWithInterval } from "../format.js";
import type { Naming } from "../naming.js";
import { roundDomain } from "./axis.js";
import type { Chart } from "./chart.js";
import { linearAxis } from "./coefficient-plot.js";
import { WIDE } from "./curve-kinds.js";
import { countOf, describeRow, FACETS, limitsOf, splitBy, type Facet } from "./facets.js";
import { figureChart } from "./figure.js";
import { forestChart, type Grove, type Tree } from "./forest.js";
import type { PlotPanel } from "./panel.js";

/** The measures of each score: against the landmark if there are several, and otherwise as a forest. */
export function measureChart({ rows, settings }: Result, naming: Naming): Chart {
  const own = rows.filter(({ reference, among }) => reference === undefined && among === undefined);
  const shown = own.length > 0 ? own : rows.filter(({ among }) => among === undefined);
  if (shown.length === 0) throw new TdrocError("usage", "The result holds no estimate that a plot could show.");
  return countOf(shown, "landmark") > 1
    ? landmarkChart(shown, settings, naming)
    : estimateForest(shown, settings, naming);
}

/** Whether the rows are of centres, beside a row without a group that pools them. */
export function hasCentres(rows: readonly Row[]): boolean {
  return rows.some(({ tau }) => tau !== undefined);
}

function landmarkChart(rows: readonly Row[], settings: Settings, naming: Naming): Chart {
  const landmarks = distinct(rows.map(({ landmark }) => landmark)).sort((a, b) => a - b);
  const [first, last] = [landmarks[0], landmarks[landmarks.length - 1]];
  const { label, per } = naming.timeAxis("landmark");
  const isOneScore = countOf(rows, "score") === 1 && countOf(rows, "method") <= 1 && countOf(rows, "time") > 1;
  const [overlaid, apart]: Facet[][] = isOneScore
    ? [["time"], ["score", "group"]]
    : [
        ["score", "method"],
        ["group", "time"],
      ];
  const margin = (last - first) / per / 20;
  const panels = splitBy(rows, ["measure"]).flatMap((ofMeasure) =>
    splitBy(ofMeasure, apart).map((inPanel): PlotPanel => ({
      title: describeRow(inPanel[0], apart, naming),
      x: { label, domain: [first / per - margin, last / per + margin] },
      y: {
        label: naming.measure(inPanel[0].measure),
        domain: roundDomain(ofMeasure.flatMap(({ estimate, lower, upper }) => [estimate, lower, upper])),
      },
      series: splitBy(inPanel, overlaid).map((curve) => {
        const dots = curve.map(({ landmark = 0, estimate, lower, upper }) => ({
          x: landmark / per,
          y: estimate,
          lower,
          upper,
        }));
        return { name: describeRow(curve[0], overlaid, naming), dots, line: dots.map(({ x, y }) => ({ x, y })) };
      }),
      guides: [],
      notes: distinct(
        inPanel.map((row) => row.reason && `At ${describeRow(row, ["landmark"], naming)}: ${row.reason}`),
      ),
    })),
  );
  return figureChart({ name: "Accuracy at each landmark", panels, aspect: WIDE, limits: limitsOf(settings) });
}

function estimateForest(rows: readonly Row[], settings: Settings, naming: Naming): Chart {
  const isPooled = hasCentres(rows);
  const varied = FACETS.filter((facet) => countOf(rows, facet) > 1);
  const listed: Facet[] = isPooled ? ["group"] : varied.length > 0 ? varied : ["score"];
  const apart = FACETS.filter((facet) => !listed.includes(facet));
  const level = formatLevel(settings);
  const groves = splitBy(rows, ["measure"]).flatMap((ofMeasure) => {
    const treesOf = (row: Row) =>
      isPooled && row.group === undefined ? pooledTrees(row, level) : [treeOf(row, describeRow(row, listed, naming))];
    const axis = linearAxis(naming.measure(ofMeasure[0].measure), ofMeasure.flatMap(treesOf));
    return splitBy(ofMeasure, apart).map((lines): Grove => ({
      title: describeRow(lines[0], apart, naming),
      axis,
      headings: [lines.some(({ lower }) => lower !== undefined) ? `Estimate (${level} CI)` : "Estimate"],
      trees: lines.toSorted((a, b) => Number(a.group === undefined) - Number(b.group === undefined)).flatMap(treesOf),
      notes: distinct(lines.map((row) => row.reason && `${describeRow(row, listed, naming)}: ${row.reason}`)),
    }));
  });
  return forestChart(isPooled ? "Accuracy in each centre" : "Accuracy", groves, "");
}

function treeOf(row: Row, label: string): Tree {
  const { estimate, lower, upper } = row;
  return { label, estimate, lower, upper, cells: [formatWithInterval(row)] };
}

function pooledTrees(row: Row, level: string): Tree[] {
  const { estimate, predictionLower: lower, predictionUpper: upper } = row;
  const pooled: Tree = { ...treeOf(row, "Pooled (random effects)"), kind: "pooled" };
  if (lower === undefined || upper === undefined) return [pooled];
  const limits = formatWithInterval({ estimate, lower, upper }).replace(/^\S+ /, "");
  return [pooled, { label: `${level} prediction interval`, estimate, lower, upper, cells: [limits], kind: "range" }];
}
