import { columnsInUse, type Plan, type Row, type RunOptions } from "@tdroc/evaluate";
import { readTable } from "@tdroc/io";
import { commandLine, report, summaryTable, type ReportPlot, type SummaryTable } from "@tdroc/report";

/** What the form needs to know about a column. */
export interface ColumnSummary {
  readonly name: string;
  /** Its largest number, if it has any. */
  readonly max?: number;
  /** Its values, if they are few. */
  readonly values?: readonly string[];
}

export interface Outcome {
  readonly command: string;
  readonly html: string;
  readonly n: number;
  readonly leftOut: number;
  readonly rows: readonly Row[];
  readonly table: SummaryTable;
  readonly plots: readonly ReportPlot[];
  readonly warnings: readonly string[];
}

const MOST_VALUES = 8;

/** What the worker can do. */
export const jobs = {
  async describe({ file }: { file: File }): Promise<ColumnSummary[]> {
    const { name } = file;
    // A fault in one column matters only if that column is chosen.
    const { names, columns } = await readTable(file, { name }).catch(() => readTable(file, { name, columns: [] }));
    return [...new Set(names)].filter(Boolean).map((column) => summarise(column, Array.from(columns[column] ?? [])));
  },

  async analyse({ file, plan }: { file: File; plan: Plan }, run: RunOptions): Promise<Outcome> {
    const table = await readTable(file, { name: file.name, columns: await columnsInUse(plan) });
    const command = `${commandLine("report", file.name, plan)} --out report.html`;
    const { html, result, plots, warnings } = await report(table, plan, { ...run, command });
    return {
      command,
      html,
      plots,
      n: result.n,
      leftOut: result.counts.leftOut,
      rows: result.rows.filter(({ curve }) => curve === undefined),
      table: summaryTable(result),
      warnings: warnings.map(({ message }) => message),
    };
  },
};

function summarise(name: string, cells: readonly unknown[]): ColumnSummary {
  const values = new Set<string>();
  let max: number | undefined;
  for (const cell of cells) {
    if (cell == null || Number.isNaN(cell)) continue;
    if (typeof cell === "number") max = Math.max(max ?? cell, cell);
    if (values.size <= MOST_VALUES) values.add(String(cell));
  }
  return { name, max, values: values.size > 0 && values.size <= MOST_VALUES ? [...values].sort() : undefined };
}
