import type { Warning } from "@tdroc/core/internal";
import { columnsInUse, respellResult, type Counts, type OptionsOf, type RunOptions } from "@tdroc/evaluate/internal";
import type { FileTable } from "@tdroc/io";
import { readData } from "./files/read.js";
import { inScope } from "./plan.js";
import { runJob } from "./running.js";
import { tell } from "./terminal.js";
import { counted } from "./text/words.js";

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
  Outcome extends { warnings: readonly Warning[]; counts?: Counts },
>(
  file: string,
  options: AnalyseOptions,
  plan: Plan,
  job: (table: FileTable, plan: Plan, run: RunOptions) => Outcome | Promise<Outcome>,
): Promise<{ table: FileTable; result: Outcome }> {
  return runJob(options, async (run) => {
    const { id, setCase, join, sets, event } = plan as Partial<Record<string, string>>;
    const columns = options.readsAll ? undefined : await columnsInUse(plan);
    const reading = { ...inScope("read", options), keepAll: options.keepAll, columns, id, setCase };
    const { table, warnings: ofReading, ...others } = await readData(file, reading, { join, sets });
    const result = await job(table, { ...plan, ...others }, run);
    noteOtherCauses(result.counts?.otherCauses, event);
    const warnings = [...new Set([...ofReading, ...result.warnings])];
    return { table, result: respellResult({ ...result, warnings }, "flag") };
  });
}

function noteOtherCauses(causes: Counts["otherCauses"], event?: string): void {
  if (!causes) return;
  const listed = Object.entries(causes).map(([value, count]) => `"${value}" (${counted(count, "row")})`);
  const more = listed.length > 10 ? ` and ${listed.length - 10} more` : "";
  tell("Note", `These values of "${event}" count as competing events: ${listed.slice(0, 10).join(", ")}${more}.`);
}
