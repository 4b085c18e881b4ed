import { columnFinder, isPattern, matchPattern, samplingRoleOf, type Warning } from "@tdroc/core/internal";
import type { Source } from "./bytes.js";
import type { FileTable, ReadOptions } from "./file-table.js";
import { readTable } from "./read-table.js";

/** A file's bytes, and what is known of it. */
export interface NamedSource extends Pick<ReadOptions, "name" | "size"> {
  /** The bytes. */
  readonly source: Source;
}

/** The files of a study, or their tables. */
export interface StudyFiles<Content> {
  /** The main one. */
  readonly table: Content;
  /** One whose columns are added by id. */
  readonly join?: Content;
  /** A long one of matched sets. */
  readonly sets?: Content;
}

/**
 * Reads the `columns` in use from a study's files. They may hold patterns, such as `G*`. `transpose` is for the joined
 * file if there is one, `sheet` and `delimiter` are for the main one, and `setCase` is a column of the sets.
 * @example await readStudy({ table: { source: clinical }, join: { source: matrix } }, { id: "patient", transpose: true })
 */
export async function readStudy(
  files: StudyFiles<NamedSource>,
  { setCase, ...options }: ReadOptions & { readonly setCase?: string } = {},
): Promise<StudyFiles<FileTable> & { readonly warnings: Warning[] }> {
  const { table, join } = await readJoined(
    files.table,
    files.join,
    files.sets ? { ...options, allowAbsent: true } : options,
  );
  const { encoding, decimal, id, memory } = options;
  const columns = options.columns && [...options.columns, setCase ?? []].flat();
  const ofSets = { encoding, decimal, id, memory, columns, allowAbsent: true };
  const sets = files.sets && (await readJoined(files.sets, undefined, ofSets)).table;
  const warningsOf = (other?: FileTable, file?: NamedSource) =>
    other?.warnings.map((warning) => ({ ...warning, message: `In "${file?.name}": ${warning.message}` })) ?? [];
  const warnings = [...table.warnings, ...warningsOf(join, files.join), ...warningsOf(sets, files.sets)];
  return { table, ...(join && { join }), ...(sets && { sets }), warnings };
}

async function readJoined(
  main: NamedSource,
  joined: NamedSource | undefined,
  options: ReadOptions,
): Promise<StudyFiles<FileTable>> {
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
