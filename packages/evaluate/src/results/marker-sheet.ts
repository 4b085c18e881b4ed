import { groupBy, type Cell } from "@tdroc/core/internal";
import type { ScreenResult, ScreenRow } from "./screen-result.js";
import type { CellSheet } from "./sheet.js";

const FIELDS = ["se", "lower", "upper", "p", "q"] as const;

/** The result of `screen` with one line for each marker. */
export function markerSheet({ rows, settings: { at = [] } }: ScreenResult): CellSheet {
  const measures = [...at.map((time) => (at.length > 1 ? `auc_${time}` : "auc")), "coef"];
  const names = measures.flatMap((measure) => [measure, ...FIELDS.map((field) => `${measure}_${field}`)]);
  return {
    header: ["marker", "n", ...names, "sd", "hazard_ratio", "hazard_ratio_per_sd", "reason"],
    rows: Array.from(groupBy(rows, ({ score }) => score).values(), lineOf),
  };
}

function lineOf(rows: readonly ScreenRow[]): Cell[] {
  const { score, n, sd, hazardRatio, hazardRatioPerSd } = rows[rows.length - 1];
  const numbers = rows.flatMap((row) => [row.estimate, ...FIELDS.map((field) => row[field])]);
  const reasons = new Set(rows.flatMap(({ reason }) => reason ?? []));
  return [score, n, ...numbers, sd, hazardRatio, hazardRatioPerSd, [...reasons].join(" ")];
}
