import { isIdName, lazy } from "@tdroc/core/internal";
import { checkRows, checkWidth, mostRows } from "./capacity.js";
import { chooseColumns, type ColumnChoice } from "./choose-columns.js";
import { ColumnReader } from "./column-reader.js";
import type { DecimalHints } from "./decimal-mark.js";
import { fileError, type FileTable, type RawCell, type ReadOptions } from "./file-table.js";
import { finishColumns } from "./finish-columns.js";
import { idHash } from "./id-hash.js";
import { NumberGrid } from "./number-grid.js";
import { TextRows } from "./text-rows.js";

/** Makes a table of the rows under a header. */
export interface Builder {
  add(cells: readonly RawCell[], place: number): void;
  /** Refuses now what is sure to be too large, when all the rows will be about `factor` times those so far. */
  foresee(factor: number): void;
  finish(): FileTable;
}

/** Stores the columns in use, row by row. */
export class TableBuilder implements Builder {
  /** The index of each cell that `add` reads, unless that is all of them. */
  readonly needed?: readonly number[];
  readonly #choice: ColumnChoice;
  readonly #indexes: number[];
  readonly #readers: ColumnReader[];
  /** The columns that are named like ids, and are not stored. */
  readonly #hashed: number[];
  /** For each row: its numbers, its hashes and its place. */
  readonly #grid: NumberGrid;
  readonly #text?: TextRows;
  readonly #mostRows: number;

  constructor(
    private readonly names: string[],
    private readonly unit: "line" | "row",
    private readonly hints: DecimalHints,
    private readonly options: ReadOptions,
  ) {
    checkWidth(names.length, options);
    const { indexes, idIndex } = (this.#choice = chooseColumns(names, options));
    this.#indexes = [...indexes.values()];
    this.#readers = this.#indexes.map((index) => new ColumnReader(index === idIndex));
    const isUnseenId = (index: number) => !indexes.has(names[index]) && isIdName(names[index]);
    this.#hashed = options.id === undefined && options.columns ? [...names.keys()].filter(isUnseenId) : [];
    this.#grid = new NumberGrid(indexes.size + this.#hashed.length + 1);
    this.#text = options.keepAll ? new TextRows(names.length, options) : undefined;
    this.needed = options.keepAll ? undefined : [...this.#indexes, ...this.#hashed];
    this.#mostRows = mostRows(indexes.size, options);
  }

  add(cells: readonly RawCell[], place: number): void {
    const grid = this.#grid;
    const indexes = this.#indexes;
    const readers = this.#readers;
    const hashed = this.#hashed;
    const { block, rowCount: row } = grid;
    if (row >= this.#mostRows) checkRows(row + 1, indexes.length, this.options);
    let at = grid.nextRow();
    for (let k = 0; k < indexes.length; k++) block[at++] = readers[k].read(cells[indexes[k]], row);
    for (let k = 0; k < hashed.length; k++) block[at++] = idHash(cells[hashed[k]]);
    block[at] = place;
    this.#text?.add(cells);
  }

  foresee(factor: number): void {
    this.expect(factor * this.#grid.rowCount);
  }

  /** Refuses now a table of `count` rows, if that is too many. */
  expect(count: number): void {
    checkRows(count, this.#indexes.length, this.options);
  }

  /** Whether the column at `index` is one in use. */
  stores(index: number): boolean {
    return this.#indexes.includes(index);
  }

  finish(): FileTable {
    const { names, options } = this;
    const { rowCount } = this.#grid;
    if (rowCount === 0) throw fileError(options, "has a header, but no rows of data.");
    const numbers = this.#grid.toColumns();
    const origin = { unit: this.unit, numbers: new Int32Array(numbers[numbers.length - 1]) };
    const rows = { columns: {}, rowCount, origin };
    const read = Array.from(this.#choice.indexes.keys(), (name, k) => ({
      name,
      reader: this.#readers[k],
      numbers: numbers[k],
    }));
    const finished = finishColumns(read, rows, this.hints, options);
    const hashes = this.#hashed.map((index, k) => [names[index], numbers[read.length + k]]);
    const table = {
      ...rows,
      ...finished,
      names,
      ...(hashes.length > 0 && { idHashes: Object.fromEntries(hashes) }),
      warnings: [...this.#choice.warnings, ...finished.warnings],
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
}
