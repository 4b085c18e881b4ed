import {
  CURVE_KINDS,
  TdrocError,
  type CurveKind,
  type Result,
  type Row,
  type Settings,
} from "@tdroc/evaluate/internal";
import { groups } from "d3-array";
import { distinct, formatEstimate, formatInterval, formatLevel, formatPlain } from "../format.js";
import type { Axis } from "./axis.js";
import { CURVE_LOOKS, type CurveLook } from "./curve-kinds.js";
import { drawFigure } from "./figure.js";
import { hasLimits, type Series } from "./marks.js";
import type { Panel } from "./panel.js";

/** A field that tells the curves of a result apart. */
type Facet = "score" | "method" | "group" | "time";

/** More groups or horizons than this get a panel each, as their bands would hide one another. */
const MOST_OVERLAID = 4;
const POLICIES: Record<string, string> = { "nb-all": "Treat all", "nb-none": "Treat none" };

/**
 * Draws the curves of one kind as a standalone SVG document, with their intervals and reference lines. Scores and
 * methods share a panel, and each horizon and group has its own, unless a single score leaves room to overlay a few.
 * @param kind The curve to draw.
 * @param result The result of `curve`, or of `evaluate` with that kind among its `curves`.
 */
export async function plotCurve(kind: CurveKind, result: Result): Promise<string> {
  if (!CURVE_KINDS.includes(kind)) {
    throw new TdrocError("usage", `There is no curve "${kind}". Choose from ${CURVE_KINDS.join(", ")}.`);
  }
  const rows = result.rows.filter((row) => row.curve === kind && row.reference === undefined);
  if (rows.length === 0) {
    throw new TdrocError("usage", `The result holds no ${kind} curve. Make one with curve("${kind}", data, plan).`);
  }
  const { settings } = result;
  const look = CURVE_LOOKS[kind];
  const domains = look.domains(rows);
  const { overlaid, apart } = arrange(kind, rows);
  const scalars = result.rows.filter((row) => row.curve === undefined && row.reference === undefined);

  const panels = split(rows, apart).map((inPanel): Panel => {
    const curves = split(
      inPanel.filter(({ measure }) => !(measure in POLICIES)),
      overlaid,
    );
    const undefinedCurves = curves.filter((curve) => curve.every(({ estimate }) => estimate === null));
    return {
      title: describe(inPanel[0], apart, settings),
      series: curves.map((curve) => ({
        ...seriesOf(describe(curve[0], overlaid, settings), curve, look),
        detail: kind === "roc" ? areaOf(curve[0], scalars) : undefined,
      })),
      guides: guidesOf(inPanel, look, domains.x),
      notes: distinct(undefinedCurves.map(([{ reason }]) => reason)),
    };
  });
  return drawFigure({
    title: look.title,
    x: { label: kind === "auc" ? timeLabel(look.xLabel, settings) : look.xLabel, domain: domains.x },
    y: { label: look.yLabel, domain: domains.y },
    panels,
    note: bandNote(rows, settings),
  });
}

/** An axis label that names the column, since only the column's name can tell the unit. */
export function timeLabel(label: string, { time }: Settings): string {
  return time === undefined || time.toLowerCase() === "time" ? label : `${label} (${time})`;
}

export function bandNote(rows: readonly Row[], settings: Settings): string | undefined {
  if (!rows.some(hasLimits)) return undefined;
  const extent = settings.bands ? ", simultaneous over horizons and groups" : ", pointwise";
  return `Shading and bars: ${formatLevel(settings)} confidence intervals${extent}.`;
}

function arrange(kind: CurveKind, rows: readonly Row[]): { overlaid: Facet[]; apart: Facet[] } {
  const count = (facet: Facet) => distinct(rows.map((row) => row[facet])).length;
  const facets: Facet[] = kind === "auc" ? ["group"] : ["group", "time"];
  // Each horizon and group of a decision curve has its own line for treating everyone.
  const hasRoom = kind !== "decision" && count("score") === 1 && count("method") <= 1;
  const extra = facets.find((facet) => hasRoom && count(facet) > 1 && count(facet) <= MOST_OVERLAID);
  if (extra) return { overlaid: [extra], apart: ["score", ...facets.filter((facet) => facet !== extra)] };
  return { overlaid: ["score", "method"], apart: facets };
}

function split(rows: readonly Row[], facets: readonly Facet[]): (readonly Row[])[] {
  return facets.reduce(
    (parts, facet) => parts.flatMap((part) => groups(part, (row) => row[facet]).map(([, members]) => members)),
    [rows],
  );
}

function describe({ score, method, group, time }: Row, facets: readonly Facet[], { by = "group" }: Settings): string {
  const words: Record<Facet, string | undefined> = {
    score,
    method,
    group: group === undefined ? undefined : `${by} = ${group}`,
    time: time === undefined ? undefined : `t = ${formatPlain(time)}`,
  };
  return facets.flatMap((facet) => words[facet] ?? []).join(", ");
}

function seriesOf(name: string, rows: readonly Row[], { along }: CurveLook): Series {
  const points = rows.map((row) => {
    const x = row[along];
    return { x: x ?? NaN, y: x === undefined ? null : row.estimate, lower: row.lower, upper: row.upper };
  });
  return { name, points };
}

function guidesOf(rows: readonly Row[], look: CurveLook, ends: Axis["domain"]): Series[] {
  const { guide } = look;
  if (guide) return [{ name: guide.name, points: ends.map((x) => ({ x, y: guide.intercept + guide.slope * x })) }];
  return Object.entries(POLICIES).flatMap(([measure, name]) => {
    // The estimators differ too little here to be worth a line each.
    const [first] = split(
      rows.filter((row) => row.measure === measure),
      ["method"],
    );
    return first?.some(({ estimate }) => estimate !== null) ? [seriesOf(name, first, look)] : [];
  });
}

/** The AUC that goes with a ROC curve, if the result holds it. */
function areaOf(point: Row, scalars: readonly Row[]): string | undefined {
  const facets: Facet[] = ["score", "method", "group", "time"];
  const area = scalars.find((row) => row.measure === "auc" && facets.every((facet) => row[facet] === point[facet]));
  if (area?.estimate == null) return undefined;
  const interval = formatInterval(area);
  return `AUC ${formatEstimate(area.estimate)}${interval ? ` (${interval})` : ""}`;
}
