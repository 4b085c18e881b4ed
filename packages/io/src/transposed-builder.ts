import { checkRows, checkWidth } from "./capacity.js";
import { chooseColumns } from "./choose-columns.js";
import { ColumnReader } from "./column-reader.js";
import type { DecimalHints } from "./decimal-mark.js";
import { fileError, type FileTable, type RawCell, type ReadOptions } from "./file-table.js";
import { finishColumns } from "./finish-columns.js";
import { keyOf, nameOf, wantedKeys } from "./layout.js";
import type { Builder } from "./table-builder.js";

/** Makes a table of a file that has a subject in each column, under its id, and a variable in each row, after its name. */
export class TransposedBuilder implements Builder {
  readonly #names: string[] = [];
  readonly #stored = new Map<number, { reader: ColumnReader; numbers: Float64Array }>();
  readonly #wanted: Set<string>;
  readonly #rowCount: number;

  constructor(
    header: string[],
    private readonly hints: DecimalHints,
    private readonly options: ReadOptions,
  ) {
    if (options.keepAll)
      throw fileError(options, "cannot be written back out when it is read with --transpose.", "usage");
    this.#rowCount = header.length - 1;
    this.#wanted = wantedKeys(options.columns);
    this.#names.push(options.id ?? "id");
    this.#store(header, new ColumnReader(true));
  }

  add(cells: readonly RawCell[]): void {
    const { columns, keep } = this.options;
    const name = nameOf(cells[0]);
    this.#names.push(name);
    if (columns && !this.#wanted.has(keyOf(name)) && !keep?.(name)) return;
    checkWidth(this.#stored.size, this.options);
    checkRows(this.#rowCount, this.#stored.size, this.options);
    this.#store(cells, new ColumnReader());
  }

  foresee(): void {
    // The rows in use may be all at the top, so the rest cannot be foreseen.
  }

  finish(): FileTable {
    const [names, rowCount] = [this.#names, this.#rowCount];
    if (rowCount === 0 || names.length === 1) throw fileError(this.options, "has no values to read with --transpose.");
    const options = { ...this.options, id: names[0] };
    const { indexes, warnings } = chooseColumns(names, options);
    const origin = { unit: "column" as const, numbers: new Int32Array(rowCount).map((_, row) => row + 2) };
    const rows = { columns: {}, rowCount, origin };
    const read = [...indexes].flatMap(([name, index]) => {
      const stored = this.#stored.get(index);
      return stored ? { name, ...stored } : [];
    });
    const finished = finishColumns(read, rows, this.hints, options);
    return { ...rows, ...finished, names, warnings: [...warnings, ...finished.warnings] };
  }

  #store(cells: readonly RawCell[], reader: ColumnReader): void {
    const numbers = new Float64Array(this.#rowCount);
    for (let row = 0; row < numbers.length; row++) numbers[row] = reader.read(cells[row + 1], row);
    this.#stored.set(this.#names.length - 1, { reader, numbers });
  }
}
