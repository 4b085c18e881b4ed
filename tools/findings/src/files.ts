import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import Papa from "papaparse";

const DIGITS = 4;

/** The path of a file of the repository. Every tool's `src` and `dist` lie equally deep in it. */
export function fromRoot(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

/** Writes a file, and any folder that it needs. */
export function saveText(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** Replaces a CSV file. Fractions keep four digits, and `NaN` is an empty cell. */
export function saveRecords(path: string, records: readonly object[]): void {
  const cellOf = (value: unknown) => {
    if (typeof value !== "number" || Number.isInteger(value)) return value;
    return Number.isFinite(value) ? Number(value.toPrecision(DIGITS)) : undefined;
  };
  const fields = [...new Set(records.flatMap((record) => Object.keys(record)))];
  const data = records.map((record) => fields.map((field) => cellOf(Reflect.get(record, field))));
  saveText(path, `${Papa.unparse({ fields, data }, { newline: "\n" })}\n`);
}

/** What `saveRecords` wrote, without the empty cells, or nothing if there is no such file. */
export function loadRecords<Saved>(path: string): Saved[] {
  if (!existsSync(path)) return [];
  const options = { header: true, delimiter: ",", dynamicTyping: true, skipEmptyLines: true };
  return Papa.parse<object>(readFileSync(path, "utf8"), options).data.map(
    (record) => Object.fromEntries(Object.entries(record).filter(([, value]) => value !== null)) as Saved,
  );
}
