import type { StatusCoding, TableLike, TimeUnit } from "@tdroc/core/internal";
import { parseCondition, type Condition } from "./where.js";

/** How the rows of a table become subjects. */
export interface RowOptions {
  /** The column that names the subject, whose rows are merged. `none` declares the rows independent. */
  readonly id?: string;
  /** The column of the independent units, which may repeat though it is named like an id. */
  readonly cluster?: string;
  /** Conditions that a row must all meet, as in `PARAMCD=OS` or `age>=50`. */
  readonly where?: string | readonly string[];
  /** A second table, whose columns are added by `id`. */
  readonly join?: TableLike | string;
  /** How many characters of the ids are compared. Default: all. */
  readonly idPrefix?: number;
  /** Further values that mean "missing", such as −99. */
  readonly missing?: StatusCoding["cause"];
  /** Whether the day or the month comes first in dates such as 01/02/2020. Default: what the dates show. */
  readonly dateOrder?: "dmy" | "mdy";
}

/** Where the outcome is, and how it is written. */
export interface FollowUpOptions extends StatusCoding {
  /** The column of follow-up times. Of several, as in `to_death,to_visit`, the first with a value counts. */
  readonly time?: string;
  /** In place of `time`, the column of the dates on which follow-up starts. */
  readonly start?: string;
  /** The column of the dates on which it ends, or several as for `time`. */
  readonly end?: string;
  /** The column of statuses. */
  readonly event?: string;
  /** The column of entry times or, with `start`, dates, for subjects who came under observation late. */
  readonly entry?: string;
  /** The column of sampling weights. Subjects of weight 0 are left out. */
  readonly weights?: string;
  /** The unit of the times, or the one wanted from dates. Default: unknown, or days from dates. */
  readonly unit?: TimeUnit;
  /** The time at which everybody's follow-up ends. An event at that time counts. */
  readonly censorAt?: number | string;
  /** The horizons. */
  readonly at?: readonly (number | string)[];
  /** Analyse the complete rows as a cohort even if they look like a case-control sample. */
  readonly completeRows?: boolean;
}

/** All that says who the subjects are. */
export interface SubjectOptions extends RowOptions, FollowUpOptions {}

/** The column that holds the rest of each id of a joined table, beyond `idPrefix`. */
export const ID_SUFFIX = "id_suffix";

/** The column that names the subject, if one does. */
export function idColumn({ id }: RowOptions): string | undefined {
  return id === "none" ? undefined : id;
}

/** The unit of the times, if it is known. */
export function unitOf({ unit, start }: Pick<FollowUpOptions, "unit" | "start">): TimeUnit | undefined {
  return unit ?? (start === undefined ? undefined : "days");
}

/** The conditions of `where` on the subjects' rows, and those that choose among the samples of a joined table. */
export function conditionsOf({ where = [], idPrefix }: RowOptions): { ofRows: Condition[]; ofSamples: Condition[] } {
  const all = [where].flat().map(parseCondition);
  const ofSamples = all.filter(({ column }) => column === ID_SUFFIX && idPrefix !== undefined);
  return { ofRows: all.filter((condition) => !ofSamples.includes(condition)), ofSamples };
}

/** The columns that these options read from the files. A list such as `to_death,to_visit` stays one name. */
export function subjectColumns(options: SubjectOptions): string[] {
  const tested = conditionsOf(options).ofRows.map(({ column }) => column);
  const { time, start, end, event, entry, weights } = options;
  return [time, start, end, event, entry, weights, idColumn(options), ...tested].filter((name) => name !== undefined);
}
