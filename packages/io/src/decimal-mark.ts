import { TdrocError, type Warning } from "@tdroc/core";
import { MARKS, otherMark, type Mark, type WrittenNumber } from "./notation.js";

interface Example {
  readonly text: string;
  readonly row: number;
}

/** What the rest of a file says about a column's decimal mark. */
export interface DecimalHints {
  /** The marks that its numbers show beyond doubt. */
  readonly marks: ReadonlySet<Mark>;
  /** Whether 1.234 needs no proof, as in a comma-separated file. */
  readonly pointIsDecimal: boolean;
}

/** All that bears on it. */
export interface DecimalContext extends DecimalHints {
  readonly stated?: Mark;
  readonly placeOf: (row: number) => string;
}

/** What a column's own numbers say about its decimal mark. */
export class Evidence {
  /** For each mark, the first number in which it must be the decimal mark, such as 1.5. */
  readonly certain: Partial<Record<Mark, Example & { isGrouped?: boolean }>> = {};
  /** For each mark, the numbers in which it may separate thousands, such as 1.234. `rows` has where each run of them starts and ends. */
  readonly doubtful: Partial<Record<Mark, Example & { readonly rows: number[] }>> = {};

  note({ mark, isAmbiguous, isGrouped }: WrittenNumber, text: string, row: number): void {
    if (mark && isAmbiguous) this.noteDoubt(mark, text, row);
    else if (mark) (this.certain[mark] ??= { text, row }).isGrouped ||= isGrouped;
  }

  noteDoubt(mark: Mark, text: string, row: number): void {
    const { rows } = (this.doubtful[mark] ??= { text, row, rows: [row, row] });
    if (rows[rows.length - 1] === row) rows[rows.length - 1]++;
    else rows.push(row, row + 1);
  }

  marks(): Mark[] {
    return MARKS.filter((mark) => this.certain[mark]);
  }
}

/**
 * Decides a column's decimal mark, and gives the runs of rows in which the other mark separates thousands. The stated mark
 * comes first, then the column's own numbers, then the rest of the file. Doubt and contradiction are refused.
 */
export function settleDecimals(
  name: string,
  evidence: Evidence,
  { stated, marks, pointIsDecimal, placeOf }: DecimalContext,
): { thousands: readonly number[]; warning?: Warning } {
  const { certain, doubtful } = evidence;
  const at = ({ text, row }: Example) => `"${text}" at ${placeOf(row)}`;
  const refuse = (problem: string) =>
    new TdrocError("bad-value", `Column "${name}" has ${problem}`, { choices: { decimal: MARKS } });
  const [point, comma] = MARKS.map((mark) => certain[mark] ?? doubtful[mark]);

  const contrary = stated && certain[otherMark(stated)];
  if (contrary) throw refuse(`${at(contrary)}, which does not fit --decimal "${stated}". Correct one or the other.`);
  if (stated) return { thousands: doubtful[otherMark(stated)]?.rows ?? [] };
  // 1,234.5 shows both marks at work. A bare 1,234 beside 2.5 could be a slip of the finger.
  const grouping = MARKS.find((mark) => certain[mark]?.isGrouped && !certain[otherMark(mark)]);
  if (grouping) return { thousands: doubtful[otherMark(grouping)]?.rows ?? [] };
  if (point && comma) {
    const remedy = 'Write them all one way. If one mark separates thousands, give the other: --decimal "." or ",".';
    throw refuse(`${at(point)} but ${at(comma)}, so its decimal mark is unclear. ${remedy}`);
  }
  const mark = point ? "." : ",";
  const example = doubtful[mark];
  if (!example || certain[mark] || (mark === "." && pointIsDecimal)) return { thousands: [] };
  if (marks.size === 1 && marks.has(mark)) return { thousands: [] };

  const [decimal, whole] = [example.text.replace(mark, "."), example.text.replace(mark, "")];
  if (marks.size !== 1) {
    const remedy = `Give --decimal "${mark}" for the first, or --decimal "${otherMark(mark)}" for the second.`;
    throw refuse(`${at(example)}, which could be ${decimal} or ${whole}. ${remedy}`);
  }
  const message =
    `Column "${name}" has ${at(example)}, which was read as ${whole}, since the file's other numbers have the ` +
    `decimal mark "${otherMark(mark)}".`;
  return { thousands: example.rows, warning: { code: "thousands-separator", message } };
}
