import {
  convertTime,
  formatTime,
  isMissing,
  readOutcome,
  statusMeanings,
  unlessFailed,
  type StatusMeaning,
  type Table,
  type TimeUnit,
} from "@tdroc/core/internal";
import { describe, followUpRows, readSubjects, unitOf, type GivenOptions } from "@tdroc/evaluate/internal";
import type { StudyTables } from "./files.js";
import type { HorizonRange, Overview, ShownColumn } from "./protocol.js";

const PREVIEW = { rows: 5, columns: 60 };
/** A column with more values than this is hardly a status, and the analysis will say so. */
const MOST_STATUSES = 40;
/** The horizons that papers use, in months. */
const USUAL_MONTHS = [60, 36, 24, 12, 6, 3, 1];

/** What the files hold, before any row is left out or merged. */
export function overviewOf({ table, join, sets }: StudyTables, { missing }: GivenOptions): Overview {
  const columns = new Map<string, ShownColumn>();
  for (const source of [table, join, sets].filter((one) => one !== undefined)) {
    const { columns: summaries } = unlessFailed(() => describe(source, { missing } as object)) ?? describe(source);
    for (const summary of summaries.filter(({ name }) => !columns.has(name))) {
      const length = columns.size < PREVIEW.columns ? Math.min(source.rowCount, PREVIEW.rows) : 0;
      const cells = Array.from({ length }, (_, row) => source.columns[summary.name][row]);
      columns.set(summary.name, { ...summary, cells: cells.map((cell) => (isMissing(cell) ? "" : String(cell))) });
    }
    // Such a column can still be chosen, and the reader then says what it needs to know.
    for (const name of Object.keys(source.skipped ?? {}).filter((name) => !columns.has(name))) {
      columns.set(name, {
        name,
        kind: "text",
        known: 0,
        missing: 0,
        distinct: 0,
        couldBe: [],
        cells: [],
        isUnread: true,
      });
    }
  }
  const { rowCount, sheet, sheets } = table;
  return { rowCount, sheet, sheets, columns: [...columns.values()] };
}

/** The values of the status in the rows that are kept, including those that are marked as missing. */
export function statusesOf({ table, join }: StudyTables, options: GivenOptions): StatusMeaning[] | undefined {
  const { event, id, idPrefix, where, dateOrder } = options as Record<string, string>;
  if (!event) return undefined;
  const rows = { where, dateOrder, ...(join && { join, id, idPrefix }) } as object;
  const needs = { gappyColumns: [event], hasRepeats: true, keepsIncomplete: true };
  const kept = where || join ? unlessFailed(() => readSubjects(table, rows, needs).table) : table;
  const meanings = unlessFailed(() => statusMeanings(kept ?? table, event, options));
  return meanings && meanings.length <= MOST_STATUSES ? meanings : undefined;
}

/** The horizons at which a score can be judged. The suggestion is a round one within the median follow-up. */
export function horizonRangeOf(table: Table, plan: GivenOptions): HorizonRange | undefined {
  const subjects = readSubjects(table, plan, { hasRepeats: true });
  const rows = subjects.outcome ? followUpRows(readOutcome(subjects.table, subjects.outcome)) : [];
  const [first, last, median] = ["first-horizon", "last-horizon", "median-follow-up"].map(
    (measure) => rows.find((row) => row.measure === measure)?.estimate ?? undefined,
  );
  if (first === undefined || last === undefined) return undefined;
  const unit = unitOf(plan);
  const latest = Math.max(first, Math.min(last, median ?? last));
  const say = (time: number) => formatTime(Number(time.toPrecision(4)), unit);
  return { allowed: `${say(first)} to ${say(last)}`, suggested: roundHorizon(first, latest, unit) };
}

function roundHorizon(earliest: number, latest: number, unit?: TimeUnit): string {
  const fits = (time: number) => time >= earliest && time <= latest;
  const months = unit && USUAL_MONTHS.find((count) => fits(convertTime(count, "months", unit)));
  if (months) return months % 12 === 0 ? `${months / 12}y` : `${months}m`;
  const step = 10 ** Math.floor(Math.log10(latest));
  const round = Number((Math.floor(latest / step) * step).toPrecision(1));
  return String(fits(round) ? round : latest);
}
