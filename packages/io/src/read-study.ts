import { columnFinder, isPattern, matchPattern, samplingRoleOf } from "@tdroc/core/internal";
import type { Source } from "./bytes.js";
import type { FileTable, ReadOptions } from "./file-table.js";
import { readTable } from "./read-table.js";

/** A file's bytes, and what is known of it. */
export interface NamedSource extends Pick<ReadOptions, "name" | "size"> {
  /** The bytes. */
  readonly source: Source;
}

/**
 * Reads the `columns` in use from a study's file and from the one that is joined to it, if any. They may hold patterns,
 * such as `G*`. `transpose` is for the joined file if there is one, and `sheet` and `delimiter` are for the main one.
 * @example await readStudy({ source: clinical }, { source: matrix }, { columns, id: "patient", transpose: true })
 */
export async function readStudy(
  main: NamedSource,
  joined: NamedSource | undefined,
  options: ReadOptions = {},
): Promise<{ table: FileTable; join?: FileTable }> {
  const { encoding, decimal, transpose, memory } = options;
  const id = options.id === "none" ? undefined : options.id;
  const patterns = options.columns?.filter(isPattern) ?? [];
  const columns = options.columns?.filter((name) => !isPattern(name));
  const matches = (name: string) => patterns.some((pattern) => matchPattern([name], pattern).length > 0);
  const read = ({ source, ...file }: NamedSource, rest: ReadOptions) => readTable(source, { ...rest, ...file, id });
  const asked = { ...options, columns, keep: (name: string) => matches(name) || samplingRoleOf(name) !== undefined };
  if (!joined) return { table: await read(main, asked) };

  const table = await read(main, { ...asked, allowAbsent: true, transpose: false });
  // What the main file lacks finds the other's sheet and header. What both have is kept, to see that they agree.
  const find = columnFinder(Object.keys(table.columns));
  const lacking = columns?.filter((name) => name === id || !find(name)).flatMap((name) => [name, ...name.split(",")]);
  const keep = (name: string) => Object.hasOwn(table.columns, name) || matches(name);
  const rest = { encoding, decimal, transpose, memory, keep, allowAbsent: true };
  return { table, join: await read(joined, { ...rest, columns: lacking && [...new Set(lacking)] }) };
}
