import { categoriesOf, type Categories } from "./column-values.js";
import { TdrocError } from "./errors.js";
import { LIMITS } from "./limits.js";
import { placeOf } from "./origin.js";
import { doubtAbout } from "./status-doubts.js";
import { badCell, columnName, columnOf, type Table } from "./table.js";
import { keysOf, typed, valueKey, type ValueKey } from "./value-key.js";

/** The status of a subject whose follow-up ended without an event. */
export const CENSORED = 0;
/** The status of a subject with the event of interest. Each competing cause has a higher number. */
export const CAUSE = 1;

/** A value of the status column. */
export type StatusValue = number | string | boolean;

/** What the values of the status column mean. Without these options it must hold 0/1, false/true or no/yes. */
export interface StatusCoding {
  /** The value of the event of interest, or several that make one endpoint. Others are competing events. */
  readonly cause?: StatusValue | readonly StatusValue[];
  /** The values that mean censoring. Default: 0. */
  readonly censored?: StatusValue | readonly StatusValue[];
  /** Values that are competing events although they look like "unknown", or like a slip for another value. */
  readonly otherCauses?: StatusValue | readonly StatusValue[];
}

/** One value of a status column, and what a coding takes it for. */
export interface StatusMeaning {
  /** The value, as text. */
  readonly value: string;
  /** The number of rows that hold it. */
  readonly count: number;
  /** What it counts as. An `unclear` one is refused until it is named. */
  readonly meaning: "event" | "censored" | "competing" | "unclear";
  /** Why a value that would be a competing event is unclear. */
  readonly doubt?: string;
}

/** Turns a status column into {@link CENSORED}, {@link CAUSE} and competing causes. The coding is never guessed. */
export function codeStatus(table: Table, name: string, coding: StatusCoding): Uint8Array {
  const status = statusCodes(table, name, coding);
  const blanks = table.leftOut?.[columnName(table, name)] ?? 0;
  // Many files mark only the events. Without their other rows, everybody would seem to have had one.
  if (blanks > 0 && status.every((code) => code === status[0])) {
    throw new TdrocError(
      "bad-value",
      `Column "${name}" is empty in ${blanks === 1 ? "1 row" : `${blanks} rows`}, and is ` +
        `"${String(columnOf(table, name)[0])}" in all those left. If an empty cell is a status, such as censored, ` +
        "fill it in. If the status is unknown, delete the row.",
    );
  }
  return status;
}

/** Each value of a status column with its count, and what `coding` takes it for. It refuses no coding. */
export function statusMeanings(table: Table, name: string, coding: StatusCoding = {}): StatusMeaning[] {
  return readStatus(categoriesOf(table, name), name, coding).meanings;
}

function readStatus({ levels, codes }: Categories, name: string, { cause, censored, otherCauses = [] }: StatusCoding) {
  const keys = levels.map(valueKey);
  const known = new Set(keys);
  const [causes, censorings, others] = [cause ?? 1, censored ?? 0, otherCauses].map((values) => keysOf(values, known));
  const counts = new Int32Array(levels.length);
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) counts[codes[row]]++;
  const isOpen = isCdisc(name) && (cause === undefined || censored === undefined);
  const meaningOf = (key: ValueKey): Pick<StatusMeaning, "meaning" | "doubt"> => {
    if (isOpen) return { meaning: "unclear" };
    if (causes.includes(key)) return { meaning: "event" };
    if (censorings.includes(key)) return { meaning: "censored" };
    if (others.includes(key)) return { meaning: "competing" };
    if (cause === undefined || (isCdisc(name) && Number(key) > 0)) return { meaning: "unclear" };
    const doubt = doubtAbout(key, [...causes, ...censorings]);
    return doubt ? { meaning: "unclear", doubt } : { meaning: "competing" };
  };
  const meanings = levels.map((value, code) => ({ value, count: counts[code], ...meaningOf(keys[code]) }));
  return { meanings, keys, known, causes, censorings };
}

function statusCodes(table: Table, name: string, coding: StatusCoding): Uint8Array {
  const { cause, censored } = coding;
  const isDefault = cause === undefined && censored === undefined && !isCdisc(name);
  const binary = isDefault ? zeroOrOne(columnOf(table, name)) : undefined;
  if (binary) return binary;

  // However many causes there are, they repeat, as an id or a time does not.
  const categories = categoriesOf(table, name, {
    most: Math.max(LIMITS.categories, Math.min(table.rowCount >> 2, 1e5)),
  });
  const { codes, levels } = categories;
  if (codes.includes(-1)) throw badCell(table, name, codes.indexOf(-1), "Every subject needs a status.");
  const { meanings, keys, known, causes, censorings } = readStatus(categories, name, coding);
  const describe = (code: number) => {
    const { value, count } = meanings[code];
    const first = placeOf(table, codes.indexOf(code), columnName(table, name));
    return `"${value}" (${count === 1 ? `1 row, ${first}` : `${count} rows, from ${first}`})`;
  };
  const refuse = (problem: string, shown = [...meanings.keys()]) => {
    const more = shown.length > 10 ? ` and ${shown.length - 10} more values` : "";
    const values = shown.slice(0, 10).map(describe).join(", ");
    return new TdrocError("bad-value", `Column "${name}" holds ${values}${more}. ${problem}`, {
      choices: { cause: levels, censored: levels },
    });
  };

  const unclear = [...meanings.keys()].filter((code) => meanings[code].meaning === "unclear");
  if (isCdisc(name) && unclear.some((code) => !meanings[code].doubt)) {
    const positive = keys.filter((key) => Number(key) > 0).join(",") || "1";
    throw refuse(
      `In CDISC, 0 is the event and every higher number is censoring: give --cause 0 --censored ${positive}.`,
    );
  }
  const both = causes.find((key) => censorings.includes(key));
  if (both !== undefined) {
    throw new TdrocError("usage", `${both} cannot be both the event and censoring. Set --cause and --censored apart.`);
  }
  const competing = [...new Set(keys.filter((_, code) => !["event", "censored"].includes(meanings[code].meaning)))];
  if (competing.length > 0) {
    if (cause === undefined) {
      throw refuse("Say which value is the event with --cause, and which mean censored with --censored.");
    }
    const absent = (named: readonly ValueKey[]) => named.find((key) => !known.has(key));
    const asGiven = (key?: ValueKey) => [cause, censored].flat().find((value) => valueKey(value ?? "") === key) ?? key;
    if (absent(causes) !== undefined) throw refuse(`None is the --cause "${asGiven(absent(causes))}".`);
    if (censored === undefined && !known.has(0)) throw refuse("Say which values mean censored with --censored.");
    if (absent(censorings) !== undefined) {
      const value = asGiven(absent(censorings));
      throw refuse(`None is the --censored value "${value}". Correct it, or other values count as competing events.`);
    }
  }
  if (unclear.length > 0) throw refuse(adviceOn(name, meanings[unclear[0]], coding), unclear.slice(0, 1));

  // Past the limit, the causes are too rare to tell apart, and count as one.
  const rivalOf = (key: ValueKey) => CAUSE + 1 + (competing.length > LIMITS.causes ? 0 : competing.indexOf(key));
  const recode = meanings.map(({ meaning }, code) =>
    meaning === "event" ? CAUSE : meaning === "censored" ? CENSORED : rivalOf(keys[code]),
  );
  const status = new Uint8Array(codes.length);
  for (let row = 0; row < status.length; row++) status[row] = recode[codes[row]];
  return status;
}

/** The ways to name a doubtful value, each with the values that its option has already. */
function adviceOn(name: string, { value, doubt }: StatusMeaning, coding: StatusCoding): string {
  const adding = (given: StatusCoding["cause"]) => typed([given ?? [], value].flat().join(","));
  return (
    `That ${doubt}, so it is not taken for a competing event. Give --censored ${adding(coding.censored ?? 0)} if ` +
    `follow-up ended there without an event, --cause ${adding(coding.cause)} if it is the event, ` +
    `--missing ${typed(`${name}=${value}`)} to leave those rows out, or --other-causes${value.startsWith("-") ? "=" : " "}${adding(coding.otherCauses)} if it does compete.`
  );
}

function isCdisc(name: string): boolean {
  return name.toUpperCase() === "CNSR";
}

function zeroOrOne(column: ArrayLike<unknown>): Uint8Array | undefined {
  const status = new Uint8Array(column.length);
  for (let row = 0; row < status.length; row++) {
    const value = column[row];
    // Testing the stored bit, not each value in turn, keeps the branch predictable.
    if (typeof value !== "number" || (status[row] = value & 1) !== value) return undefined;
  }
  return status;
}
