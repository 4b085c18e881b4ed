import { findColumn, isTdrocError, lazy, LIMITS, type Column, type Warning } from "@tdroc/core/internal";
import { ColumnBuilder } from "./column-builder.js";
import { settleDecimals, type DecimalHints } from "./decimal-mark.js";
import { fileError, type FileTable, type RawCell, type ReadOptions } from "./file-table.js";
import { NumberList } from "./number-list.js";
import { spellingWarning } from "./spellings.js";
import { TextRows } from "./text-rows.js";

/** Stores the columns in use, row by row. Every format ends here. */
export class TableBuilder {
  /** The index of each column that `add` reads. */
  readonly needed: readonly number[];
  readonly #columns: { index: number; builder: ColumnBuilder }[];
  readonly #text?: TextRows;
  readonly #places = new NumberList();
  readonly #warnings: Warning[] = [];
  readonly #mostRows: number;

  constructor(
    private readonly names: string[],
    private readonly unit: "line" | "row",
    private readonly hints: DecimalHints,
    private readonly options: ReadOptions,
  ) {
    checkWidth(names.length, options);
    const chosen = options.columns ? this.#findColumns(options.columns) : this.#allColumns();
    this.#columns = Array.from(chosen, ([name, index]) => ({ index, builder: new ColumnBuilder(name) }));
    this.#text = options.keepAll ? new TextRows(names.length, options) : undefined;
    this.needed = options.keepAll ? [...names.keys()] : [...chosen.values()];
    this.#mostRows = Math.floor(Math.min(LIMITS.rows, LIMITS.cells / chosen.size));
  }

  /** Refuses a table of `count` rows if that is past a limit. */
  checkRows(count: number): void {
    if (count <= this.#mostRows) return;
    const scope = this.#mostRows < LIMITS.rows ? ` for ${this.#columns.length} columns` : "";
    const problem = `has over ${this.#mostRows} rows, which is the limit${scope}. Split it, or take a random sample.`;
    throw fileError(this.options, problem, "too-large");
  }

  add(cells: readonly RawCell[], place: number): void {
    this.checkRows(this.#places.length + 1);
    this.#places.push(place);
    for (const { index, builder } of this.#columns) builder.add(cells[index]);
    this.#text?.add(cells);
  }

  finish(): FileTable {
    const rowCount = this.#places.length;
    if (rowCount === 0) throw fileError(this.options, "has a header, but no rows of data.");
    const origin = { unit: this.unit, numbers: this.#places.moveTo(new Int32Array(rowCount)) };
    const builders = this.#columns.map(({ builder }) => builder);
    const marks = new Set([...this.hints.marks, ...builders.flatMap(({ evidence }) => evidence.marks())]);
    const placeOf = (row: number) => `${origin.unit} ${origin.numbers[row]}`;
    const context = { ...this.hints, marks, stated: this.options.decimal, placeOf };

    const columns: [string, Column][] = [];
    for (const builder of builders) {
      try {
        const { thousands, warning } = settleDecimals(builder.name, builder.evidence, context);
        const column = builder.finish(thousands);
        const spellings = this.options.columns && spellingWarning(builder.name, builder.words(), column, placeOf);
        this.#warnings.push(...[warning, spellings].filter((found) => found !== undefined));
        columns.push([builder.name, column]);
      } catch (error) {
        // Until the columns in use are known, one that cannot be read must not block the others.
        if (this.options.columns || !isTdrocError(error)) throw error;
        this.#warnings.push({ code: "column-skipped", message: `${error.message} The column was left out.` });
      }
    }
    const table = {
      columns: Object.fromEntries(columns),
      rowCount,
      origin,
      names: this.names,
      warnings: this.#warnings,
    };
    const textRows = this.#text;
    if (!textRows) return table;
    const columnsOfText = lazy(() => textRows.toColumns());
    return {
      ...table,
      textRows,
      get text() {
        return columnsOfText();
      },
    };
  }

  #findColumns(wanted: readonly string[]): Map<string, number> {
    const named = this.names.filter((name) => name !== "");
    return new Map(wanted.map((name) => findColumn(named, name)).map((name) => [name, this.names.indexOf(name)]));
  }

  #allColumns(): Map<string, number> {
    const counts = new Map<string, number>();
    for (const name of this.names) if (name !== "") counts.set(name, (counts.get(name) ?? 0) + 1);
    for (const [name, count] of counts) {
      if (count === 1) continue;
      const message = `${count} columns are named "${name}", so each has its position added to its name.`;
      this.#warnings.push({ code: "repeated-name", message });
    }
    const keyOf = (name: string, index: number) => (counts.get(name) === 1 ? name : `${name} (column ${index + 1})`);
    return new Map(this.names.flatMap((name, index) => (name === "" ? [] : [[keyOf(name, index), index]])));
  }
}

/** Refuses a table of `count` columns if that is past the limit. */
export function checkWidth(count: number, options: ReadOptions): void {
  if (count <= LIMITS.columns) return;
  const problem = `has ${count} columns, and the limit is ${LIMITS.columns}. Save only the columns in use.`;
  throw fileError(options, problem, "too-large");
}
