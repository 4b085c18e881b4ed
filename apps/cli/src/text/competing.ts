import {
  categoriesOf,
  CAUSE,
  codeStatus,
  LIMITS,
  positionsWhere,
  selectRows,
  type OutcomeColumns,
  type Table,
} from "@tdroc/core/internal";
import { counted } from "./words.js";

/** Lists the statuses that count as competing events, if any do, since a slip or an "Unknown" would be among them. */
export function competingText(table: Table, { event, cause, censored }: Partial<OutcomeColumns>): string | undefined {
  if (event === undefined || cause === undefined) return undefined;
  const { levels, codes } = categoriesOf(table, event, { most: LIMITS.categories });
  const known = positionsWhere(table.rowCount, (row) => codes[row] >= 0);
  const status = codeStatus(known.length < table.rowCount ? selectRows(table, known) : table, event, {
    cause,
    censored,
  });
  const counts = new Int32Array(levels.length);
  for (let k = 0; k < known.length; k++) counts[codes[known[k]]] += +(status[k] > CAUSE);
  const listed = levels.flatMap((level, code) =>
    counts[code] > 0 ? `"${level}" (${counted(counts[code], "row")})` : [],
  );
  return listed.length > 0 ? `These values of "${event}" count as competing events: ${listed.join(", ")}.` : undefined;
}
