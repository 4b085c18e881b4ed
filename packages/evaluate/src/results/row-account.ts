import { formatTime } from "@tdroc/core/internal";
import { timeOf } from "../plan/horizons.js";
import { conditionsOf, unitOf } from "../study/subject-options.js";
import type { Counts, Settings } from "./result.js";
import { counted, thousands } from "./words.js";

/** What became of the rows on their way to subjects, in sentences. One that has nothing to say is absent. */
export interface RowSentences {
  /** How the rows were joined, selected and merged. */
  readonly rows?: string;
  /** Where follow-up comes from, if not from one column as it stands. */
  readonly followUp?: string;
  /** Who was left out, and why. */
  readonly leftOut?: string;
}

/** Accounts for every row of the table that is not a subject of the analysis. */
export function accountForRows(counts: Counts, settings: Settings): RowSentences {
  const { rows, join, unselected = 0, merged = 0, leftOut, imputations, original = 0, followed } = counts;
  const where = conditionsOf(settings).ofRows.map(({ text }) => text);
  const perSet = (rows - original) / (imputations ?? 1);
  const found = followed ?? perSet + (join?.added ?? 0) - unselected - merged;
  const steps = [
    imputations &&
      `They stack ${imputations} imputed data sets of ${counted(perSet, "row")}` +
        `${original > 0 ? `, and ${thousands(original)} of original data that are not used` : ""}.`,
    join &&
      `The joined file matches ${thousands(join.matched)} of ${thousands(join.matched + join.unmatched)} ids` +
        `${join.unused > 0 ? `, and has ${thousands(join.unused)} more that are not used` : ""}.` +
        `${join.added > 0 ? ` Its repeated ids add ${counted(join.added, "row")}.` : ""}`,
    where.length > 0 && `Keeping ${where.join(" and ")} sets aside ${thousands(unselected)}.`,
    merged > 0 && `Merging by ${settings.id} takes in ${counted(merged, "repeat")}.`,
    followed && `They are the measurements of ${counted(followed, "subject")}.`,
  ].filter(Boolean);
  const whole = found === rows ? counted(rows, "row") : counted(found, "subject");
  return {
    rows: steps.length > 0 ? `${thousands(rows)} in the file. ${steps.join(" ")}` : undefined,
    followUp: followUpOf(settings),
    leftOut:
      leftOut > 0 ? `${thousands(leftOut)} of ${whole}, for ${reasonsOf(counts, settings).join(" or ")}.` : undefined,
  };
}

function followUpOf(settings: Settings): string | undefined {
  const { time, start, end, censorAt } = settings;
  const unit = unitOf(settings);
  const first = (names = "") => names.split(",").join(", or else ");
  const source = start === undefined ? time?.includes(",") && first(time) : `${start} to ${first(end)}`;
  const sentences = [
    source && `From ${source}${unit ? `, in ${unit}` : ""}.`,
    censorAt !== undefined && `Censored at ${formatTime(timeOf(censorAt, unit, "--censor-at"), unit)}.`,
  ];
  return sentences.filter(Boolean).join(" ") || undefined;
}

function reasonsOf({ missing }: Counts, { weights, entry, censorAt }: Settings): string[] {
  const columns = Object.entries(missing).map(([column, size]) => `${column} (${thousands(size)})`);
  const shown = columns.slice(0, 8).join(", ") + (columns.length > 8 ? ` and ${columns.length - 8} more columns` : "");
  return [
    ...(columns.length > 0 ? [`a missing value in ${shown}`] : []),
    ...(weights === undefined ? [] : ["a weight of 0"]),
    ...(entry === undefined || censorAt === undefined ? [] : ["an entry after the end of follow-up"]),
  ];
}
