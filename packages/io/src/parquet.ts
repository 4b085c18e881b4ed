import type { ColumnData } from "hyparquet";
import { toRawCell, type FileTable, type RawCell, type ReadOptions } from "./file-table.js";
import { durationColumns } from "./parquet-durations.js";
import { TableBuilder } from "./table-builder.js";

/** The compressions that hyparquet unpacks by itself. */
const BUILT_IN_CODECS: readonly unknown[] = ["UNCOMPRESSED", "SNAPPY"];

/** Reads the columns in use from a Parquet file, one row group at a time. */
export async function readParquet(file: ArrayBuffer, options: ReadOptions): Promise<FileTable> {
  // hyparquet has no CommonJS build, and Node before 20.19 cannot require a module.
  const { parquetMetadata, parquetRead, parquetSchema } = await import("hyparquet");
  const metadata = parquetMetadata(file);
  const elements = parquetSchema(metadata).children.map(({ element }) => element);
  const names = elements.map(({ name }) => name);
  const builder = new TableBuilder(names, "row", { marks: new Set(), pointIsDecimal: false }, options);
  builder.checkRows(Number(metadata.num_rows));

  const codecs = metadata.row_groups.flatMap(({ columns }) => columns.map(({ meta_data }) => meta_data?.codec));
  const isBuiltIn = codecs.every((codec) => BUILT_IN_CODECS.includes(codec));
  const compressors = isBuiltIn ? undefined : (await import("hyparquet-compressors")).compressors;
  const { needed } = builder;
  const columns = needed.map((index) => names[index]);
  const ticksPerDay = await durationColumns(
    metadata,
    needed.map((index) => elements[index]),
  );
  const cells: RawCell[] = names.map(() => "");
  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows);
    builder.checkRows(rowEnd);
    const chunks = new Map(columns.map((name): [string, ColumnData[]] => [name, []]));
    const onChunk = (chunk: ColumnData) => chunks.get(chunk.columnName)?.push(chunk);
    await parquetRead({ file, metadata, columns, compressors, rowStart, rowEnd, onChunk });
    const readers = columns.map((name) => valueReader(chunks.get(name) ?? [], ticksPerDay.get(name)));
    for (; rowStart < rowEnd; rowStart++) {
      for (let k = 0; k < needed.length; k++) cells[needed[k]] = toRawCell(readers[k](rowStart));
      builder.add(cells, rowStart + 1);
    }
  }
  const table = builder.finish();
  for (const name of ticksPerDay.keys()) {
    table.warnings.push({ code: "duration", message: `Column "${name}" holds durations, which were read as days.` });
  }
  return table;
}

/** Gives a column's value in each row, if asked in rising order. A duration comes in days. */
function valueReader(chunks: readonly ColumnData[], ticksPerDay?: number): (row: number) => unknown {
  const sorted = chunks.toSorted((a, b) => a.rowStart - b.rowStart);
  let at = 0;
  return (row) => {
    while (at < sorted.length && row >= sorted[at].rowEnd) at++;
    if (at === sorted.length) throw new Error("a column ends early");
    const value: unknown = sorted[at].columnData[row - sorted[at].rowStart];
    return ticksPerDay && value != null ? Number(value) / ticksPerDay : value;
  };
}
