import { groupBy } from "@tdroc/core/internal";
import type { RocPoints } from "@tdroc/roc";
import type { Row } from "../results/result.js";
import { tidy } from "../results/tidy.js";

/**
 * The rows of the measures, and then those of each curve in turn. `corners` has the exact ROC curves, by the first of
 * their rows. `isAtCutoffs` says that those rows are at given cutoffs, and not on a grid.
 */
export function arrangeRows(rows: readonly Row[], corners: ReadonlyMap<Row, RocPoints>, isAtCutoffs: boolean): Row[] {
  const lines = groupBy(
    rows.filter(({ curve }) => curve),
    ({ curve, measure, landmark, group, method, time, score }) =>
      JSON.stringify([
        curve,
        measure === "predicted-group" ? "observed-group" : measure,
        group,
        method,
        score,
        curve === "auc" || [landmark, time],
      ]),
  );
  const curveRows = (line: Row[]): Row[] => {
    const [{ curve, measure }] = line;
    if (curve === "auc") return line;
    if (measure === "observed-group") return groupRows(line);
    if (measure === "risk-share") return line.filter(({ estimate }) => estimate !== null);
    if (line.every(({ estimate }) => estimate === null)) return [line[0]];
    if (curve === "roc") return rocRows(line, corners.get(line[0]), isAtCutoffs);
    if (curve === "predictiveness" || (curve === "calibration" && neverFalls(line))) return rising(line);
    if (measure !== "nb-all") return line;
    return [...line, ...line.map((row) => ({ ...lineOf(row), measure: "nb-none", risk: row.risk, estimate: 0 }))];
  };
  return [rows.filter(({ curve }) => !curve), ...Array.from(lines.values(), curveRows)].flat();
}

/** Each group's observed risk, at its mean predicted risk. The two come in pairs, and an empty group is left out. */
function groupRows(line: readonly Row[]): Row[] {
  return line.flatMap((row, k) => {
    const risk = k % 2 === 0 ? line[k + 1].estimate : null;
    return risk === null || row.estimate === null ? [] : { ...row, risk };
  });
}

/** The fields that the points of a curve share. */
function lineOf({ measure, curve, score, method, landmark, time, group }: Row): Omit<Row, "estimate"> {
  return tidy({ measure, curve, score, method, landmark, time, group });
}

function rocRows(line: readonly Row[], corners: RocPoints | undefined, isAtCutoffs: boolean): Row[] {
  if (isAtCutoffs) {
    return line.map((row, k) => ({
      ...row,
      ...(corners && { cutoff: corners.cutoffs[k], fpr: corners.fpr[k], tpr: corners.tpr[k] }),
    }));
  }
  const [shared, grid] = [lineOf(line[0]), rising(line)];
  if (corners) return cornerRows(shared, corners, grid);
  return [
    { ...shared, fpr: 0, tpr: 0, estimate: 0 },
    ...grid.map((row) => tidy({ ...row, tpr: row.estimate ?? undefined })),
  ];
}

function neverFalls(line: readonly Row[]): boolean {
  return line.every(({ estimate }, k) => k === 0 || (estimate ?? NaN) >= (line[k - 1].estimate ?? NaN));
}

/** Where the true curve rises, sorting each limit makes it rise too and loses no coverage (Chernozhukov et al. 2009). */
function rising(grid: readonly Row[]): Row[] {
  const limited = grid.filter(({ ci }) => ci);
  const [lower, upper] = (["lower", "upper"] as const).map((side) =>
    Float64Array.from(limited, (row) => row[side] ?? NaN).sort(),
  );
  let k = 0;
  return grid.map((row) => {
    if (!row.ci) return row;
    // Where everybody is positive, the rate is 1 by construction.
    const least = row.fpr === 1 ? 1 : lower[k];
    return { ...row, lower: Math.min(least, row.estimate ?? 0), upper: Math.max(upper[k++], row.estimate ?? 1) };
  });
}

/** The exact corners of the curve, with limits interpolated from an even grid of false positive rates. */
function cornerRows(shared: Omit<Row, "estimate">, { cutoffs, fpr, tpr }: RocPoints, grid: readonly Row[]): Row[] {
  const rows = Array.from(cutoffs, (cutoff, k) => {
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
  if (grid[1].reason) rows[0].reason = grid[1].reason;
  return rows;
}
