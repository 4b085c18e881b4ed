import type { FileMetaData, SchemaElement } from "hyparquet";

/** In the order of Arrow's time units: seconds, and milli-, micro- and nanoseconds. */
const TICKS_PER_DAY = [86_400, 86_400e3, 86_400e6, 86_400e9];
const UNITS: readonly unknown[] = ["SECONDS", "MILLIS", "MICROS", "NANOS"];

/** The days that a column's value stands for. */
export type ToDays = (value: unknown) => number;

/**
 * The columns that hold durations. DuckDB writes Parquet's own intervals. pandas, R and Polars store a bare count and
 * note its unit in an Arrow schema, and some other writers store a time of day. `unsure` has the columns of counts if
 * that schema cannot be read, as when some other column has a type that is new to Arrow.
 */
export async function durationColumns(
  { key_value_metadata: notes = [] }: FileMetaData,
  columns: readonly SchemaElement[],
): Promise<{ durations: Map<string, ToDays>; unsure: string[] }> {
  const durations = new Map<string, ToDays>();
  const inTicks = (name: string, unit: number) => durations.set(name, (value) => Number(value) / TICKS_PER_DAY[unit]);
  for (const element of columns) {
    const { name, logical_type: type, converted_type: oldType } = element;
    const unit = UNITS.indexOf(type?.type === "TIME" ? type.unit : oldType?.replace("TIME_", ""));
    if (unit >= 0) inTicks(name, unit);
    if (oldType !== "INTERVAL") continue;
    // Unlabelled, it comes as its bytes.
    delete element.converted_type;
    durations.set(name, intervalDays);
  }
  const schema = notes.find(({ key }) => key === "ARROW:schema")?.value;
  const counts = columns.filter(({ type, logical_type }) => type === "INT64" && !logical_type).map(({ name }) => name);
  if (!schema || counts.length === 0) return { durations, unsure: [] };
  const { tableFromIPC, Type } = await import("@uwdata/flechette");
  try {
    const { fields } = tableFromIPC(Uint8Array.from(atob(schema), (byte) => byte.charCodeAt(0))).schema;
    for (const { name, type } of fields)
      if (type.typeId === Type.Duration && counts.includes(name)) inTicks(name, type.unit);
    return { durations, unsure: [] };
  } catch {
    return { durations, unsure: counts };
  }
}

/** Whether a count could be a duration of a day or more, in the milliseconds or finer ticks that Polars uses. */
export function couldBeTicks(value: unknown): boolean {
  return Number(value) >= TICKS_PER_DAY[1] && Number(value) % 1000 === 0;
}

/** An interval is three counts: of months, days and milliseconds. */
function intervalDays(value: unknown): number {
  const { buffer, byteOffset } = value as Uint8Array;
  const [months, days, milliseconds] = [0, 4, 8].map((at) => new DataView(buffer, byteOffset).getInt32(at, true));
  return (months * 365.25) / 12 + days + milliseconds / TICKS_PER_DAY[1];
}
