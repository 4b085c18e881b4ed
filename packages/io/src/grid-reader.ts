import type { Warning } from "@tdroc/core";
import { checkWidth } from "./capacity.js";
import { fileError, type FileTable, type RawCell, type ReadOptions } from "./file-table.js";
import { findLayout, isBlank, isBlankRow, SAMPLE_ROWS, type Layout } from "./layout.js";
import { isNumeric, marksShown } from "./notation.js";
import { TableBuilder, type Builder } from "./table-builder.js";
import { TransposedBuilder } from "./transposed-builder.js";

const SUMMARY_LABEL = /^\s*(grand )?(totals?|sum|mean|average|median|gesamt|summe|totale|totaal)\s*:?\s*$/i;
const MOST_SUMMARY_ROWS = 3;
const MOST_SAMPLE_CELLS = 200_000;

/** What is known of a grid before its rows are seen. */
export interface GridKind {
  readonly unit: "line" | "row";
  readonly delimiter?: string;
  readonly allowsRowNames?: boolean;
}

/** Finds the table in the rows of a text file or a sheet, among titles and empty rows, and checks its shape. */
export class GridReader {
  readonly #sample: { cells: readonly RawCell[]; place: number }[] = [];
  readonly #warnings: Warning[] = [];
  #table?: { layout: Layout; builder: Builder };
  #summary?: { label: string; place: number; rowsLeft: number };
  /** Once the header is known, whether each cell of a row is read, unless they all are. */
  wanted?: readonly boolean[];

  constructor(
    private readonly kind: GridKind,
    private readonly options: ReadOptions,
  ) {}

  /** Takes the next row, and the number of its line. */
  add(cells: readonly RawCell[], place: number): void {
    const first = cells.find(isFilled);
    if (first === undefined) return;
    if (!this.#table) {
      checkWidth(cells.length, this.options);
      const rows = this.#sample.push({ cells, place });
      if (rows >= SAMPLE_ROWS || (rows >= 12 && rows * cells.length >= MOST_SAMPLE_CELLS)) this.#start();
      return;
    }
    const { layout, builder } = this.#table;
    const hasSurplus = layout.width > layout.names.length && !isBlankRow(cells.slice(layout.names.length));
    if (cells.length !== layout.width || hasSurplus) throw this.#unevenRow(cells, place, layout);
    if (!this.options.transpose) this.#watchForSummary(first, place);
    builder.add(cells, place);
  }

  /** Refuses now a table that is sure to be too large, if it has about `factor` times the rows so far. */
  foresee(factor: number): void {
    this.#table?.builder.foresee(factor);
  }

  finish(): FileTable {
    const table = (this.#table ?? this.#start()).builder.finish();
    if (this.#summary && this.#summary.rowsLeft > 0) {
      const { label, place } = this.#summary;
      const remedy = "Delete that row. If it is a subject, reword the cell.";
      throw fileError(this.options, `ends with a summary, "${label}", at ${this.kind.unit} ${place}. ${remedy}`);
    }
    table.warnings.unshift(...this.#warnings);
    return table;
  }

  #start(): { layout: Layout; builder: Builder } {
    const { kind, options } = this;
    if (this.#sample.length === 0) throw fileError(options, "is empty: it has no header and no rows.");
    const rows = this.#sample.map(({ cells }) => cells);
    const layout = findLayout(rows, options.transpose ? [] : options.columns, kind.allowsRowNames);
    const header = `${kind.unit} ${this.#sample[layout.headerRow].place}`;
    if (layout.looksTransposed && layout.matches === 0 && !options.allowAbsent) {
      throw fileError(options, "looks transposed: a column in use heads a row. Give --transpose.");
    }
    if (layout.matches === 0 && !options.transpose && layout.names.every((name) => name === "" || isNumeric(name))) {
      throw fileError(options, `has numbers at ${header}, where the header belongs. Add a row of column names.`);
    }
    if (layout.headerRow > 0) {
      this.#warnings.push({ code: "title-skipped", message: `The header is at ${header}. All above it was skipped.` });
    }
    if (layout.hasRowNames) {
      const message = "Each row has one cell more than the header, so its first cell was taken as the row's name.";
      this.#warnings.push({ code: "row-names", message });
    }
    const hints = { marks: marksShown(rows.slice(layout.headerRow + 1)), pointIsDecimal: kind.delimiter === "," };
    const builder = options.transpose
      ? new TransposedBuilder(layout.names, hints, options)
      : new TableBuilder(layout.names, kind.unit, hints, options);
    this.#table = { layout, builder };
    const needed = "needed" in builder && builder.needed && new Set(builder.needed);
    // The first cell may label a summary.
    if (needed && layout.width === layout.names.length)
      this.wanted = layout.names.map((_, k) => k === 0 || needed.has(k));
    for (const { cells, place } of this.#sample.slice(layout.headerRow + 1)) this.add(cells, place);
    return this.#table;
  }

  /** A row of totals would pass for a subject. The same word higher up is a category, such as a kind of surgery. */
  #watchForSummary(first: RawCell, place: number): void {
    if (this.#summary) this.#summary.rowsLeft--;
    else if (typeof first === "string" && first.charCodeAt(0) > 64 && SUMMARY_LABEL.test(first)) {
      this.#summary = { label: first.trim(), place, rowsLeft: MOST_SUMMARY_ROWS };
    }
  }

  #unevenRow(cells: readonly RawCell[], place: number, { names, width }: Layout) {
    const { unit, delimiter = " " } = this.kind;
    const expected = cells.length === width ? names.length : width;
    const row = cells.join(delimiter).replaceAll("\n", " ");
    const remedy =
      cells.length < expected
        ? "Give every column a cell, even if it is empty, or delete the row."
        : `Name every column, and put quotes around a value that holds "${delimiter}".`;
    return fileError(
      this.options,
      `has ${cells.length} ${cells.length === 1 ? "cell" : "cells"} at ${unit} ${place}, where ${expected} belong: ` +
        `"${row.length > 60 ? `${row.slice(0, 60)}…` : row}". ${remedy}`,
    );
  }
}

function isFilled(cell: RawCell): boolean {
  return !isBlank(cell);
}
