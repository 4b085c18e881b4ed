/** One column of a table. */
export interface MarkdownColumn<Row> {
  /** Its heading. */
  readonly title: string;
  /** Whether it is aligned left. */
  readonly isText?: boolean;
  /** Its entry in a row. */
  readonly cell: (row: Row, index: number) => string | undefined;
}

/** A table, without the columns that would be empty. */
export function markdownTable<Row>(rows: readonly Row[], columns: readonly MarkdownColumn<Row>[]): string {
  const filled = columns
    .map(({ title, isText, cell }) => [title, isText ? "---" : "--:", ...rows.map((row, k) => cell(row, k) ?? "")])
    .filter((column) => column.slice(2).some(Boolean));
  return filled[0].map((_, line) => `| ${filled.map((column) => column[line]).join(" | ")} |`).join("\n");
}
