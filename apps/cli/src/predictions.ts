import { LIMITS, selectRows, TdrocError, type Column, type Table } from "@tdroc/core/internal";
import { predict, type PredictPlan, type Result } from "@tdroc/evaluate";

/** Tidy rows take ten times the room of their numbers, so only about this many exist at a time. */
const RISKS_PER_BATCH = 50_000;

/** A result whose rows have been moved into columns. */
export interface PredictedColumns extends Result {
  /** `score`, `risk_365` and so on, and `reason` if any value is undefined. */
  readonly columns: Map<string, Column>;
}

/** The predictions for a table, as columns to set beside it. */
export async function predictColumns(table: Table, plan: PredictPlan): Promise<PredictedColumns> {
  const { rowCount } = table;
  checkSize(table, plan, LIMITS.cells, "Split the file");
  const columns = new Map<string, Float64Array>();
  let reasons: string[] | undefined;
  const batches: Result[] = [];
  // Each batch loads the model again, which must not cost more than the batch itself.
  const size = Math.ceil(Math.max(RISKS_PER_BATCH, plan.saved.length / 10) / plan.at.length);
  for (let start = 0; start < rowCount; start += size) {
    const positions = new Int32Array(Math.min(size, rowCount - start)).map((_, k) => start + k);
    const { rows, ...rest } = await predict(selectRows(table, positions), plan);
    // Every subject has the same measures, in the same order.
    const targets = rows.slice(0, rows.length / positions.length).map(({ measure, time }) => {
      const name = time === undefined ? measure : `${measure}_${time}`;
      const column = columns.get(name) ?? new Float64Array(rowCount);
      columns.set(name, column);
      return column;
    });
    rows.forEach(({ row = 0, estimate, reason }, k) => {
      targets[k % targets.length][start + row - 1] = estimate ?? NaN;
      if (reason) (reasons ??= Array<string>(rowCount).fill(""))[start + row - 1] ||= reason;
    });
    batches.push({ ...rest, rows: [] });
  }
  const all = reasons ? new Map<string, Column>([...columns, ["reason", reasons]]) : columns;
  return { ...batches.reduce(addCounts), columns: all };
}

/** The predictions for a table, as tidy rows. */
export function predictRows(table: Table, plan: PredictPlan): Promise<Result> {
  checkSize(table, plan, LIMITS.results, "Use --format csv");
  return predict(table, plan);
}

function checkSize({ rowCount }: Table, { at }: PredictPlan, limit: number, remedy: string): void {
  const count = rowCount * (at.length + 1);
  if (count <= limit) return;
  const problem = `That is ${count} scores and risks, and the limit is ${limit}.`;
  throw new TdrocError("too-large", `${problem} ${remedy}, or ask for fewer horizons.`);
}

function addCounts(total: Result, { n, counts }: Result): Result {
  const missing = new Map(Object.entries(total.counts.missing));
  for (const [name, count] of Object.entries(counts.missing)) missing.set(name, (missing.get(name) ?? 0) + count);
  const [rows, leftOut] = [total.counts.rows + counts.rows, total.counts.leftOut + counts.leftOut];
  return { ...total, n: total.n + n, counts: { ...counts, rows, leftOut, missing: Object.fromEntries(missing) } };
}
