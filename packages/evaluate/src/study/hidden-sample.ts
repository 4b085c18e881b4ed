import {
  CAUSE,
  codeStatus,
  columnOf,
  isMissing,
  TdrocError,
  type OutcomeColumns,
  type Table,
} from "@tdroc/core/internal";
import { completeRows, selectColumns } from "./complete-rows.js";

/**
 * Refuses a table whose scores are known much more often for cases than for others. That is a case-control sample, and
 * its complete rows would give risks that are far too high.
 */
export function refuseHiddenSample(table: Table, outcome: OutcomeColumns, gappyColumns: readonly string[]): void {
  const { table: withStatus, kept } = completeRows(table, [outcome.event]);
  const status = codeStatus(withStatus, outcome.event, outcome);
  const columns = Object.keys(selectColumns(table, gappyColumns).columns).map((name) => columnOf(table, name));
  const [cases, others] = [0, 1].map(() => ({ size: 0, known: 0 }));
  status.forEach((value, k) => {
    const tally = value === CAUSE ? cases : others;
    tally.size++;
    tally.known += +!columns.some((column) => isMissing(column[kept?.[k] ?? k]));
  });
  const [caseShare, otherShare] = [cases.known / cases.size, others.known / others.size];
  const pooled = (cases.known + others.known) / status.length;
  const z = (caseShare - otherShare) / Math.sqrt(pooled * (1 - pooled) * (1 / cases.size + 1 / others.size));
  const isPlain = cases.size >= 5 && caseShare >= 0.9 && otherShare <= 0.5;
  if (!isPlain && !(caseShare >= 1.25 * otherShare && z > 4)) return;
  throw new TdrocError(
    "bad-design",
    `${gappyColumns.map((name) => `"${name}"`).join(", ")} is known for ${cases.known} of ${cases.size} cases but for ` +
      `only ${others.known} of ${others.size} other subjects. That looks like a case-cohort or nested case-control ` +
      "sample, and leaving out the empty rows would overstate every risk. Describe the sampling with --design cch or " +
      "--design ncc and --sampled, or give --weights. If you do mean the complete rows alone, add --complete-rows.",
  );
}
