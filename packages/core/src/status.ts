import { findColumn } from "./column-name.js";
import { categoriesOf, cellNumber } from "./column-values.js";
import { TdrocError } from "./errors.js";
import { LIMITS } from "./limits.js";
import { placeOf } from "./origin.js";
import { badCell, columnOf, type Table } from "./table.js";

/** The status of a subject whose follow-up ended without an event. */
export const CENSORED = 0;
/** The status of a subject with the event of interest. Each competing cause has a higher number. */
export const CAUSE = 1;

/** A value of the status column. */
export type StatusValue = number | string | boolean;

/** What all the spellings of one status have in common. */
type Key = number | string;

/** What the values of the status column mean. Without these options it must hold 0/1, false/true or no/yes. */
export interface StatusCoding {
  /** The value of the event of interest. Other values that are not censoring are competing events. */
  readonly cause?: StatusValue;
  /** The values that mean censoring. Default: 0. */
  readonly censored?: StatusValue | readonly StatusValue[];
}

/** Turns a status column into {@link CENSORED}, {@link CAUSE} and competing causes. The coding is never guessed. */
export function codeStatus(table: Table, name: string, coding: StatusCoding): Uint8Array {
  const status = statusCodes(table, name, coding);
  const blanks = table.leftOut?.[findColumn(Object.keys(table.columns), name)] ?? 0;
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

function statusCodes(table: Table, name: string, { cause, censored }: StatusCoding): Uint8Array {
  const isDefault = cause === undefined && censored === undefined;
  if (name.toUpperCase() === "CNSR" && (cause === undefined || censored === undefined)) {
    throw new TdrocError(
      "usage",
      `Column "${name}" follows CDISC, where 1 means censored, so state its coding: usually --cause 0 --censored 1.`,
    );
  }
  const binary = isDefault ? zeroOrOne(columnOf(table, name)) : undefined;
  if (binary) return binary;

  const { levels, codes } = categoriesOf(table, name, { most: LIMITS.categories });
  if (codes.includes(-1)) throw badCell(table, name, codes.indexOf(-1), "Every subject needs a status.");
  const refuse = (problem: string) =>
    new TdrocError("bad-value", `Column "${name}" holds ${listValues(table, levels, codes)}. ${problem}`);

  const keys = levels.map(keyOf);
  const causeKey = keyOf(cause ?? 1);
  const censoredKeys = rejoin([censored ?? 0].flat().map(keyOf), keys);
  if (censoredKeys.includes(causeKey)) {
    throw new TdrocError(
      "usage",
      `${causeKey} cannot be both the event and censoring. Set --cause and --censored apart.`,
    );
  }
  const competing = [...new Set(keys)].filter((key) => key !== causeKey && !censoredKeys.includes(key));
  if (competing.length > LIMITS.causes) throw refuse("That is too many values for a status. Check --event.");
  if (competing.length > 0) {
    if (cause === undefined) {
      throw refuse("Say which value is the event with --cause, and which mean censored with --censored.");
    }
    if (!keys.includes(causeKey)) throw refuse(`None is the --cause "${String(cause)}".`);
    if (censored === undefined && !keys.includes(0)) throw refuse("Say which values mean censored with --censored.");
    const absent = censored === undefined ? undefined : censoredKeys.find((key) => !keys.includes(key));
    if (absent !== undefined) {
      throw refuse(`None is the --censored value "${absent}". Correct it, or other values count as competing events.`);
    }
  }
  const recode = keys.map((key) =>
    key === causeKey ? CAUSE : censoredKeys.includes(key) ? CENSORED : CAUSE + 1 + competing.indexOf(key),
  );
  const status = new Uint8Array(codes.length);
  for (let row = 0; row < status.length; row++) status[row] = recode[codes[row]];
  return status;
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

function keyOf(value: StatusValue): Key {
  const text = String(value).normalize("NFC").trim().toLowerCase();
  const number = cellNumber(text);
  return Number.isNaN(number) ? text.replace(/\s+/g, " ").replace(/ ?, ?/g, ", ") : number;
}

/** A list that was split at commas, with any value of the column that holds one ("Alive, well") made whole again. */
function rejoin(parts: readonly Key[], known: readonly Key[]): Key[] {
  if (parts.length === 0) return [];
  let count = parts.length;
  while (count > 1 && !known.includes(parts.slice(0, count).join(", "))) count--;
  return [count > 1 ? parts.slice(0, count).join(", ") : parts[0], ...rejoin(parts.slice(count), known)];
}

function listValues(table: Table, levels: readonly string[], codes: Int32Array): string {
  const counts = new Int32Array(levels.length);
  for (const code of codes) counts[code]++;
  const shown = levels.slice(0, 10).map((level, code) => {
    const first = placeOf(table, codes.indexOf(code));
    return `"${level}" (${counts[code] === 1 ? `1 row, ${first}` : `${counts[code]} rows, from ${first}`})`;
  });
  return shown.join(", ") + (levels.length > shown.length ? ` and ${levels.length - shown.length} more values` : "");
}
