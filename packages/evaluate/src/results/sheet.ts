import type { Cell } from "@tdroc/core";
import type { Settings } from "./result.js";

/** The cells of a CSV file or of a spreadsheet. */
export interface CellSheet {
  /** The names of the columns. */
  readonly header: readonly string[];
  /** The rows, made as they are written. */
  readonly rows: Iterable<readonly Cell[]>;
}

/** What a row is about comes first, then any other field, then its numbers. */
const LEADING = ["measure", "curve", "score", "reference", "method", "landmark", "group", "time", "term", "row"];
const SIMULATED = ["bias", "biasSe", "sd", "are", "coverage", "runs"];
const POOLED = ["fmi", "centres", "tau", "predictionLower", "predictionUpper"];
const TRAILING = [
  "estimate",
  "se",
  "lower",
  "upper",
  "p",
  "degrees",
  "apparent",
  ...POOLED,
  ...SIMULATED,
  "ci",
  "reason",
];

/**
 * Tidy rows, with a column for each field that any of them has. Given the settings, the marker `-x` is named
 * `x (reversed)`, which a spreadsheet does not take for a formula.
 */
export function tidySheet(records: readonly object[], { scores = [] }: Pick<Settings, "scores"> = {}): CellSheet {
  const rows = records as readonly Record<string, Cell>[];
  const fields = new Set<string>();
  for (const row of rows) for (const field in row) if (row[field] !== undefined) fields.add(field);
  const others = [...fields].filter((field) => !LEADING.includes(field) && !TRAILING.includes(field));
  const header = [...LEADING, ...others, ...TRAILING].filter((field) => fields.has(field));
  const reversed = new Set<Cell>(scores.flatMap(({ label, reversed }) => (reversed && label[0] === "-" ? label : [])));
  const cellOf = (cell: Cell, field: string) =>
    (field === "score" || field === "reference") && reversed.has(cell) ? `${String(cell).slice(1)} (reversed)` : cell;
  return { header, rows: generate(rows.length, (row) => header.map((field) => cellOf(rows[row][field], field))) };
}

function* generate<Item>(count: number, make: (index: number) => Item): Generator<Item> {
  for (let index = 0; index < count; index++) yield make(index);
}
