import type { ColumnData, SchemaElement } from "hyparquet";
import { fileError, toRawCell, type FileTable, type RawCell, type ReadOptions } from "./file-table.js";
import { couldBeTicks, durationColumns } from "./parquet-durations.js";
import { TableBuilder } from "./table-builder.js";
import { TransposedBuilder } from "./transposed-builder.js";

/** The compressions that hyparquet unpacks by itself. */
const BUILT_IN_CODECS: readonly unknown[] = ["UNCOMPRESSED", "SNAPPY"];

/** Reads the columns in use from a Parquet file, one row group at a time. */
export async function readParquet(file: ArrayBuffer, options: ReadOptions): Promise<FileTable> {
  // hyparquet has no CommonJS build, and Node before 20.19 cannot require a module.
  const { parquetMetadata, parquetRead, parquetSchema } = await import("hyparquet");
  const metadata = parquetMetadata(file);
  const elements = parquetSchema(metadata).children.map(({ element }) => element);
  const names = elements.map(({ name }) => name);
  const hints = { marks: new Set<never>(), pointIsDecimal: false };
  const builder = options.transpose
    ? new TransposedBuilder(names, hints, options)
    : new TableBuilder(names, "row", hints, options);

  const codecs = metadata.row_groups.flatMap(({ columns }) => columns.map(({ meta_data }) => meta_data?.codec));
  const isBuiltIn = codecs.every((codec) => BUILT_IN_CODECS.includes(codec));
  const compressors = isBuiltIn ? undefined : (await import("hyparquet-compressors")).compressors;
  const needed = ("needed" in builder && builder.needed) || [...names.keys()];
  const columns = needed.map((index) => names[index]);
  const { durations, unsure } = await durationColumns(
    metadata,
    needed.map((index) => elements[index]),
  );
  const converterOf = ({ name, type }: SchemaElement, index: number) => {
    const isChecked = unsure.includes(name) && (!("stores" in builder) || builder.stores(index));
    return durations.get(name) ?? (type === "FLOAT" ? shortestDecimal : isChecked ? countIn(name, options) : undefined);
  };
  const converters = needed.map((index) => converterOf(elements[index], index));
  const cells: RawCell[] = names.map(() => "");
  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows);
    if ("expect" in builder) builder.expect(Math.max(rowEnd, Number(metadata.num_rows)));
    const chunks = new Map(columns.map((name): [string, ColumnData[]] => [name, []]));
    const onChunk = (chunk: ColumnData) => chunks.get(chunk.columnName)?.push(chunk);
    await parquetRead({ file, metadata, columns, compressors, rowStart, rowEnd, onChunk });
    const readers = columns.map((name, k) => valueReader(chunks.get(name) ?? [], converters[k]));
    for (; rowStart < rowEnd; rowStart++) {
      for (let k = 0; k < needed.length; k++) cells[needed[k]] = toRawCell(readers[k](rowStart));
      builder.add(cells, rowStart + 1);
    }
  }
  const table = builder.finish();
  for (const name of durations.keys()) {
    if (!Object.hasOwn(table.columns, name)) continue;
    table.warnings.push({ code: "duration", message: `Column "${name}" holds durations, which were read as days.` });
  }
  return table;
}

/** Gives a column's value in each row, if asked in rising order. */
function valueReader(chunks: readonly ColumnData[], convert?: (value: unknown) => unknown): (row: number) => unknown {
  const sorted = chunks.toSorted((a, b) => a.rowStart - b.rowStart);
  let at = 0;
  return (row) => {
    while (at < sorted.length && row >= sorted[at].rowEnd) at++;
    if (at === sorted.length) throw new Error("a column ends early");
    const value: unknown = sorted[at].columnData[row - sorted[at].rowStart];
    return convert && value != null ? convert(value) : value;
  };
}

/** The shortest decimal that gives a float32 back: 1.1, and not 1.100000023841858, which is above a cutoff of 1.1. */
function shortestDecimal(value: unknown): number {
  const float = Number(value);
  for (let digits = 6; digits < 9; digits++) {
    const decimal = Number(float.toPrecision(digits));
    if (Math.fround(decimal) === float) return decimal;
  }
  return Number(float.toPrecision(9));
}

function countIn(name: string, options: ReadOptions): (value: unknown) => unknown {
  return (value) => {
    if (!couldBeTicks(value)) return value;
    const problem = `may hold durations in column "${name}", but the note of their unit cannot be read.`;
    throw fileError(options, `${problem} Save them as numbers of days, or save only the columns in use.`);
  };
}
