import type { FileMetaData, SchemaElement } from "hyparquet";

/** In the order of Arrow's time units: seconds, and milli-, micro- and nanoseconds. */
const TICKS_PER_DAY = [86_400, 86_400e3, 86_400e6, 86_400e9];
const UNITS: readonly unknown[] = ["SECONDS", "MILLIS", "MICROS", "NANOS"];

/**
 * The ticks in a day, for each of `columns` that holds durations. Parquet has no such type: pandas, R and Polars store
 * a bare count and note its unit in an Arrow schema, and some other writers store a time of day.
 */
export async function durationColumns(
  { key_value_metadata: notes = [] }: FileMetaData,
  columns: readonly SchemaElement[],
): Promise<Map<string, number>> {
  const ticks = new Map<string, number>();
  for (const { name, logical_type: type, converted_type: oldType } of columns) {
    const unit = UNITS.indexOf(type?.type === "TIME" ? type.unit : oldType?.replace("TIME_", ""));
    if (unit >= 0) ticks.set(name, TICKS_PER_DAY[unit]);
  }
  const schema = notes.find(({ key }) => key === "ARROW:schema")?.value;
  const counts = columns.filter(({ type }) => type === "INT64").map(({ name }) => name);
  if (!schema || counts.length === 0) return ticks;
  const { tableFromIPC, Type } = await import("@uwdata/flechette");
  const { fields } = tableFromIPC(Uint8Array.from(atob(schema), (byte) => byte.charCodeAt(0))).schema;
  for (const { name, type } of fields) {
    if (type.typeId === Type.Duration && counts.includes(name)) ticks.set(name, TICKS_PER_DAY[type.unit]);
  }
  return ticks;
}
