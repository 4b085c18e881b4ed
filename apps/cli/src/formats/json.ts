import type { Result } from "@tdroc/evaluate";
import { version } from "../version.js";

const ROWS_PER_PIECE = 1000;

/** A result as JSON, in pieces, with a line for each row. */
export function* jsonOf({ rows, ...rest }: Result<object>): Generator<string> {
  yield '{\n  "rows": [';
  for (let start = 0; start < rows.length; start += ROWS_PER_PIECE) {
    const lines = rows.slice(start, start + ROWS_PER_PIECE).map((row) => `\n    ${JSON.stringify(row)}`);
    yield (start > 0 ? "," : "") + lines.join(",");
  }
  yield `\n  ],${JSON.stringify({ ...rest, version }, null, 2).slice(1)}\n`;
}
