import { TdrocError, type CurveKind, type Result, type Row } from "@tdroc/evaluate";
import { groups } from "d3-array";
import { formatList, formatPlain, formatWithInterval } from "../format.js";
import type { Naming } from "../naming.js";
import type { Domain } from "./axis.js";
import type { Chart } from "./chart.js";
import { CURVE_LOOKS, type CurveLook } from "./curve-kinds.js";
import { countOf, describeRow, FACETS, limitsOf, splitBy, type Facet } from "./facets.js";
import { figureChart } from "./figure.js";
import type { Point, Series } from "./marks.js";
import type { PlotPanel } from "./panel.js";

/** More groups or horizons of one score than this get a panel each. */
const MOST_OVERLAID = 6;
const POLICIES: Record<string, string> = { "nb-all": "Treat all", "nb-none": "Treat none" };

/** Scores and methods share a panel, and each horizon and group has its own, unless one score leaves room to overlay them. */
export function curveChart(kind: CurveKind, result: Result, naming: Naming): Chart {
  const own = result.rows.filter(({ reference }) => reference === undefined);
  const rows = own.filter(({ curve }) => curve === kind);
  if (rows.length === 0) {
    throw new TdrocError("usage", `The result holds no ${kind} curve. Make one with curve("${kind}", data, plan).`);
  }
  const look = CURVE_LOOKS[kind];
  const areas = kind === "roc" ? own.filter(({ curve, measure }) => curve === undefined && measure === "auc") : [];
  const { overlaid, apart } = arrange(look, rows);
  const shared = look.domains(rows);
  const { label, per } = look.along === "time" ? naming.timeAxis(look.xLabel) : { label: look.xLabel, per: 1 };
  const pointOf = (row: Row): Point => {
    const x = row[look.along];
    return { x: (x ?? NaN) / per, y: x === undefined ? null : row.estimate, lower: row.lower, upper: row.upper };
  };

  const only = look.along === "time" && countOf(rows, "time") === 1 ? pointOf(rows[0]).x : undefined;

  // In the plan's order, a score has the same colour in every figure.
  const placeOf = ({ score }: Row) => result.settings.scores?.findIndex(({ label }) => label === score) ?? 0;
  const panels = splitBy(rows, apart).map((inPanel): PlotPanel => {
    const { x, y } = look.isOverRisks ? look.domains(inPanel) : shared;
    const domain = per === 1 ? x : look.domains(rows.map((row) => ({ ...row, time: (row.time ?? 0) / per }))).x;
    const curves = splitBy(
      inPanel.filter(({ measure }) => !Object.hasOwn(POLICIES, measure)),
      overlaid,
    ).sort(([a], [b]) => placeOf(a) - placeOf(b));
    return {
      title: describeRow(inPanel[0], apart, naming),
      x: only === undefined ? { label, domain } : { label, domain: [0, 2 * only], ticks: [only] },
      y: { label: look.yLabel, domain: y },
      series: curves.map((curve) => ({
        name: describeRow(curve[0], overlaid, naming),
        detail: areaOf(curve[0], areas),
        ...(kind === "calibration" && curve.some(({ estimate }) => estimate !== null)
          ? calibrationMarks(curve, pointOf, curves.length === 1)
          : marksOf(curve, pointOf)),
      })),
      guides: guidesOf(inPanel, look, only === undefined ? domain : [0, 2 * only], pointOf),
      notes: gapsOf(curves, (row) => describeRow(row, overlaid, naming)),
    };
  });
  const hasGroups = kind === "calibration" && panels.some(({ series }) => series.some(({ dots }) => dots?.length));
  const note = hasGroups ? "Points: groups of predicted risk. Spread: a histogram of the predicted risks." : undefined;
  return figureChart({ name: look.name, note, panels, aspect: look.aspect, limits: limitsOf(result.settings) });
}

function arrange(look: CurveLook, rows: readonly Row[]): { overlaid: Facet[]; apart: Facet[] } {
  const facets: Facet[] = look.along === "time" ? ["group", "landmark"] : ["group", "landmark", "time"];
  // Curves over risks have a range, and a line for treating everyone, for each horizon and group.
  const hasRoom = !look.isOverRisks && countOf(rows, "score") === 1 && countOf(rows, "method") <= 1;
  const extra = facets.findLast(
    (facet) => hasRoom && countOf(rows, facet) > 1 && countOf(rows, facet) <= MOST_OVERLAID,
  );
  if (extra) return { overlaid: [extra], apart: ["score", ...facets.filter((facet) => facet !== extra)] };
  return { overlaid: ["score", "method"], apart: facets };
}

function marksOf(rows: readonly Row[], pointOf: (row: Row) => Point): Partial<Series> {
  if (rows.every(({ estimate }) => estimate === null)) return {};
  // A whole ROC curve ends in a point without a cutoff, so these are the cutoffs that were asked for.
  if (rows.every(({ cutoff }) => cutoff !== undefined)) {
    return { dots: rows.map((row) => ({ ...pointOf(row), label: formatPlain(row.cutoff ?? NaN) })) };
  }
  return rows.length === 1 ? { dots: rows.map(pointOf) } : { line: rows.map(pointOf) };
}

/** The smooth curve, the observed risk in groups of predicted risk, and a histogram of the predicted risks. */
function calibrationMarks(rows: readonly Row[], pointOf: (row: Row) => Point, isAlone: boolean): Partial<Series> {
  const [line, tenths, bins] = ["observed", "observed-group", "risk-share"].map((name) =>
    rows.filter(({ measure }) => measure === name),
  );
  const half = bins.length > 1 ? ((bins[1].risk ?? 0) - (bins[0].risk ?? 0)) / 2 : 0.005;
  return {
    line: line.map(pointOf),
    // The bars of several scores would make a thicket.
    dots: tenths.map(pointOf).map((dot) => (isAlone ? dot : { x: dot.x, y: dot.y })),
    spread:
      bins.length > 0
        ? bins.map(({ risk = 0, estimate }) => ({ from: risk - half, to: risk + half, share: estimate ?? 0 }))
        : undefined,
  };
}

/** Which curves are undefined, each with the first sentence of its reason. The rows hold the rest. */
function gapsOf(curves: readonly (readonly Row[])[], nameOf: (row: Row) => string): string[] {
  const lost = curves.filter((curve) => curve.every(({ estimate }) => estimate === null)).map(([first]) => first);
  return groups(lost, ({ reason = "" }) => reason.split(/(?<=\.) /)[0]).map(([reason, rows]) =>
    rows.length === curves.length ? reason : `Not drawn: ${formatList(rows.map(nameOf))}. ${reason}`,
  );
}

function guidesOf(rows: readonly Row[], { guide }: CurveLook, ends: Domain, pointOf: (row: Row) => Point): Series[] {
  if (guide) return [{ name: "", line: ends.map((x) => ({ x, y: guide.intercept + guide.slope * x })) }];
  return Object.entries(POLICIES).flatMap(([policy, name]) => {
    // The estimators differ too little here to be worth a line each.
    const [first] = splitBy(
      rows.filter(({ measure }) => measure === policy),
      ["method"],
    );
    return first?.some(({ estimate }) => estimate !== null) ? [{ name, line: first.map(pointOf) }] : [];
  });
}

/** The AUC that goes with a ROC curve, if the result holds it. */
function areaOf(point: Row, areas: readonly Row[]): string | undefined {
  const area = areas.find((row) => FACETS.every((facet) => row[facet] === point[facet]));
  return area?.estimate == null ? undefined : `AUC ${formatWithInterval(area)}`;
}
