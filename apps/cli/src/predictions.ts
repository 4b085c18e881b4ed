import { LIMITS, selectRows, TdrocError, type Column, type Table } from "@tdroc/core/internal";
import {
  columnsInUse,
  horizonsOf,
  predict,
  readSubjects,
  type PredictPlan,
  type Result,
} from "@tdroc/evaluate/internal";

/** Tidy rows take ten times the room of their numbers, so only about this many exist at a time. */
const RISKS_PER_BATCH = 50_000;

/** A result whose rows have been moved into columns. */
export interface PredictedColumns extends Result {
  /** `score`, `risk_365` and so on, and `reason` if any value is undefined. */
  readonly columns: Map<string, Column>;
}

/** The predictions for a table, as columns to set beside it. */
export async function predictColumns(given: Table, givenPlan: PredictPlan): Promise<PredictedColumns> {
  checkSize(given, givenPlan, LIMITS.cells, "Split the file");
  // The rows become subjects all at once, since those of one subject could fall into two batches.
  const { id, idPrefix, where, join, missing, dateOrder, ...plan } = givenPlan;
  const needs = { columns: await columnsInUse(plan), hasRepeats: id === undefined, keepsIncomplete: true };
  const { table, kept, account } = readSubjects(given, { id, idPrefix, where, join, missing, dateOrder }, needs);
  const rowCount = given.rowCount;
  const columns = new Map<string, Float64Array>();
  let reasons: string[] | undefined;
  const batches: Result[] = [];
  // Each batch loads the model again, which must not cost more than the batch itself.
  const size = Math.ceil(Math.max(RISKS_PER_BATCH, plan.saved.length / 10) / horizonsOf(plan).length);
  for (let start = 0; start < table.rowCount; start += size) {
    const positions = new Int32Array(Math.min(size, table.rowCount - start)).map((_, k) => start + k);
    const { rows, ...rest } = await predict(selectRows(table, positions), plan);
    // Every subject has the same measures, in the same order.
    const targets = rows.slice(0, rows.length / positions.length).map(({ measure, time }) => {
      const name = time === undefined ? measure : `${measure}_${time}`;
      const column = columns.get(name) ?? new Float64Array(rowCount).fill(NaN);
      columns.set(name, column);
      return column;
    });
    rows.forEach(({ row = 0, estimate, reason }, k) => {
      const place = kept?.[start + row - 1] ?? start + row - 1;
      targets[k % targets.length][place] = estimate ?? NaN;
      if (reason) (reasons ??= Array<string>(rowCount).fill(""))[place] ||= reason;
    });
    batches.push({ ...rest, rows: [] });
  }
  const all = reasons ? new Map<string, Column>([...columns, ["reason", reasons]]) : columns;
  const { counts, settings, ...total } = batches.reduce(addCounts);
  return {
    ...total,
    counts: { ...counts, ...account, rows: rowCount },
    settings: { ...settings, id, where },
    columns: all,
  };
}

/** The predictions for a table, as tidy rows. */
export function predictRows(table: Table, plan: PredictPlan): Promise<Result> {
  checkSize(table, plan, LIMITS.results, "Use --format csv");
  return predict(table, plan);
}

function checkSize({ rowCount }: Table, plan: PredictPlan, limit: number, remedy: string): void {
  const count = rowCount * (horizonsOf(plan).length + 1);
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
