import type { RocPoints } from "@tdroc/roc";
import type { Row } from "../results/result.js";
import { tidy } from "../results/tidy.js";
import type { RiskRange } from "./curves.js";
import { intervalFields, type Spread } from "./intervals.js";
import type { Cell, Layout, Values } from "./layout.js";

/** All that is known of the cells. */
export interface Findings {
  readonly apparent: Values;
  readonly validated?: Values;
  readonly spreads: ReadonlyMap<number, Spread>;
  /** The corners of each ROC curve, by the index of its first cell. */
  readonly corners: ReadonlyMap<number, RocPoints>;
  readonly riskRangeOf: (cell: Cell) => RiskRange;
}

/** The rows of the measures, and then those of each curve in turn. */
export function rowsOf(layout: Layout, cells: readonly Cell[], findings: Findings): Row[] {
  const rows: Row[] = [];
  const lines = new Map<string, Cell[]>();
  for (const cell of cells) {
    const { curve, measure } = layout.items[cell.item];
    if (!curve) rows.push(rowOf(layout, cell, findings));
    else {
      const key = [
        curve,
        measure.name,
        cell.group,
        cell.estimation,
        curve === "auc" || cell.horizon,
        cell.score,
      ].join();
      const line = lines.get(key) ?? [];
      lines.set(key, line);
      line.push(cell);
    }
  }
  return [rows, ...Array.from(lines.values(), (line) => curveRows(layout, line, findings))].flat();
}

function rowOf(layout: Layout, cell: Cell, { apparent, validated, spreads }: Findings): Row {
  const { scores, estimations, horizons, groups } = layout.analysis;
  const { measure, curve, isScoreless } = layout.items[cell.item];
  const { numbers, reasons } = validated ?? apparent;
  const estimate = Number.isFinite(numbers[cell.index]) ? numbers[cell.index] : null;
  const spread = spreads.get(cell.index);
  const isValidated = validated && measure.validation !== "apparent" && !apparent.reasons.has(cell.index);
  return tidy({
    measure: measure.name,
    curve,
    score: isScoreless ? undefined : scores[cell.score].label,
    reference: cell.isDifference ? scores[0].label : undefined,
    method: estimations.length > 1 && measure.reads !== "pairs" ? estimations[cell.estimation].method : undefined,
    time: "parts" in measure ? undefined : horizons[cell.horizon],
    group: groups[cell.group].label,
    ...measure.fields,
    estimate,
    ...(estimate !== null && spread && intervalFields(layout, cell, estimate, spread)),
    apparent: isValidated ? apparent.numbers[cell.index] : undefined,
    reason: estimate === null ? (reasons.get(cell.index) ?? "The data give it no finite value.") : undefined,
  });
}

function curveRows(layout: Layout, line: readonly Cell[], findings: Findings): Row[] {
  const rows = line.map((cell) => rowOf(layout, cell, findings));
  const [{ curve, measure }] = rows;
  if (curve === "auc") return rows;
  if (rows.every(({ estimate }) => estimate === null)) return [rows[0]];
  if (curve === "roc") return rocRows(layout, line, rows, findings);
  if (curve === "calibration") {
    const [lowest, highest] = findings.riskRangeOf(line[0]);
    return rows.filter(({ risk = 0 }) => risk >= lowest && risk <= highest);
  }
  if (measure !== "nb-all") return rows;
  const treatNone = ({ method, time, group, risk }: Row) =>
    tidy({ measure: "nb-none", curve, method, time, group, risk, estimate: 0 });
  return [...rows, ...rows.map(treatNone)];
}

function rocRows(layout: Layout, line: readonly Cell[], grid: readonly Row[], findings: Findings): Row[] {
  const corners = findings.corners.get(line[0].index);
  if (corners && layout.analysis.plan.cutoffs) {
    return grid.map((row, k) => ({ ...row, cutoff: corners.cutoffs[k], fpr: corners.fpr[k], tpr: corners.tpr[k] }));
  }
  const { measure, curve, score, method, time, group } = grid[0];
  const shared = tidy({ measure, curve, score, method, time, group });
  if (corners) return cornerRows(shared, corners, grid);
  return [
    { ...shared, fpr: 0, tpr: 0, estimate: 0 },
    ...grid.map((row) => tidy({ ...row, tpr: row.estimate ?? undefined })),
  ];
}

/** The exact corners of the curve, with limits interpolated from an even grid of false positive rates. */
function cornerRows(shared: Omit<Row, "estimate">, { cutoffs, fpr, tpr }: RocPoints, grid: readonly Row[]): Row[] {
  return Array.from(cutoffs, (cutoff, k) => {
    // There can be millions of corners, and spreading `shared` costs several times what assigning it does.
    const row: { -readonly [Field in keyof Row]: Row[Field] } = Object.assign({} as Row, shared);
    if (Number.isFinite(cutoff)) row.cutoff = cutoff;
    row.fpr = fpr[k];
    row.estimate = row.tpr = tpr[k];
    const place = Math.min(Math.max(fpr[k], 0), 1) * (grid.length - 1);
    const left = grid[Math.floor(place)];
    const right = grid[Math.ceil(place)];
    if (!left.ci || !right.ci) return row;
    // At the first corner nobody is positive, which is certain.
    const between = (from = 0, to = 0) => (k === 0 ? 0 : from + (place % 1) * (to - from));
    row.se = between(left.se, right.se);
    row.lower = Math.min(Math.max(between(left.lower, right.lower), 0), tpr[k]);
    row.upper = Math.max(Math.min(between(left.upper, right.upper), 1), tpr[k]);
    row.ci = left.ci;
    return row;
  });
}
