import { isPattern, type OutcomeColumns, type Warning } from "@tdroc/core/internal";
import { columnsInUse, respellResult, type OptionsOf, type RunOptions } from "@tdroc/evaluate/internal";
import type { FileTable } from "@tdroc/io";
import { readData } from "./files/read.js";
import { inScope } from "./plan.js";
import { runJob } from "./running.js";
import { tell } from "./terminal.js";
import { competingText } from "./text/competing.js";

/** How a file is read, and how its job is run. */
export interface AnalyseOptions extends OptionsOf<"evaluate", "read"> {
  /** The number of threads. */
  readonly threads?: number;
  /** Read every column, and not only those that the plan uses. */
  readonly readsAll?: boolean;
  /** Keep the text of every column, to write the file back. */
  readonly keepAll?: boolean;
}

/** Reads the columns that a plan uses and runs `job` on them. The reader's warnings join those of the result. */
export async function analyse<
  Plan extends Parameters<typeof columnsInUse>[0],
  Outcome extends { warnings: readonly Warning[] },
>(
  file: string,
  options: AnalyseOptions,
  plan: Plan,
  job: (table: FileTable, plan: Plan, run: RunOptions) => Outcome | Promise<Outcome>,
): Promise<{ table: FileTable; result: Outcome }> {
  return runJob(options, async (run) => {
    const columns = await columnsInUse(plan);
    const table = await readData(file, {
      ...inScope("read", options),
      keepAll: options.keepAll,
      columns: options.readsAll || columns.some(isPattern) ? undefined : columns,
    });
    const competing = competingText(table, plan as Partial<OutcomeColumns>);
    if (competing) tell("Note", competing);
    const result = await job(table, plan, run);
    const warnings = [...new Set([...table.warnings, ...result.warnings])];
    return { table, result: respellResult({ ...result, warnings }, "flag") };
  });
}
