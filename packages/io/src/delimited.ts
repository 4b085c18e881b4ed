import { LIMITS, type Warning } from "@tdroc/core/internal";
import { chooseDialect, parseRows, type Dialect } from "./dialect.js";
import { fileError, type FileTable, type ReadOptions } from "./file-table.js";
import { GridReader } from "./grid-reader.js";
import { SAMPLE_ROWS } from "./layout.js";
import { countLines, textOf } from "./text.js";

/** Reads delimited text, holding only a piece of it at a time. */
export async function readDelimited(pieces: AsyncIterable<Uint8Array>, options: ReadOptions): Promise<FileTable> {
  const texts = textOf(pieces, options);
  let sample = "";
  for (let lines = 0; lines < SAMPLE_ROWS && sample.length < LIMITS.rowLength / 4;) {
    const { done, value } = await texts.next();
    if (done) break;
    sample += value;
    lines += countLines(value);
  }
  const reader = new RowReader(chooseDialect(sample, options), options);
  reader.add(sample);
  for await (const text of texts) reader.add(text);
  return reader.finish();
}

/** Parses text as it comes, and passes on each whole row with the line that it starts on. */
class RowReader {
  #unparsed = "";
  #parseAtLength = 0;
  #line = 1;
  #swallowed?: Warning;
  readonly #grid: GridReader;

  constructor(
    private readonly dialect: Dialect,
    private readonly options: ReadOptions,
  ) {
    this.#grid = new GridReader({ unit: "line", ...dialect }, options);
  }

  add(text: string): void {
    this.#unparsed += text;
    if (this.#unparsed.length >= this.#parseAtLength) this.#parse();
  }

  finish(): FileTable {
    this.#parse();
    if (this.#unparsed !== "") throw this.#badQuote();
    const table = this.#grid.finish();
    if (this.#swallowed) table.warnings.push(this.#swallowed);
    return table;
  }

  #parse(): void {
    const text = this.#unparsed;
    const { rows, end, hasBadQuote } = parseRows(text, this.dialect);
    const hasQuotedBreaks = text.includes('"') && countLines(text) !== rows.length + countLines(text.slice(end));
    for (const cells of rows) {
      this.#grid.add(cells, this.#line);
      if (hasQuotedBreaks) for (const cell of cells) this.#passQuotedBreaks(cell, cells.length);
      this.#line++;
    }
    if (hasBadQuote) throw this.#badQuote();
    this.#unparsed = text.slice(end);
    // Waiting for twice as much keeps a very long row from being parsed over and over.
    this.#parseAtLength = 2 * this.#unparsed.length;
    if (this.#unparsed.length <= LIMITS.rowLength) return;
    const problem = `has a row of over ${LIMITS.rowLength / 1e6} million characters at line ${this.#line}. Look for a quote that is not closed.`;
    throw fileError(this.options, problem, "too-large");
  }

  /** Two stray quotes make one cell of all the rows between them, and that is still valid CSV. */
  #passQuotedBreaks(cell: string, width: number): void {
    const breaks = countLines(cell);
    if (breaks > 0 && cell.split(this.dialect.delimiter).length - 1 === breaks * (width - 1)) {
      const lines = `Lines ${this.#line} to ${this.#line + breaks}`;
      const message = `${lines} were read as one row, as a quoted cell spans them. If they are not, remove its quotes.`;
      this.#swallowed ??= { code: "quoted-rows", message };
    }
    this.#line += breaks;
  }

  #badQuote() {
    const remedy = 'A quoted cell must end with its quote, and a quote inside it is written twice ("").';
    return fileError(this.options, `has a stray or unclosed quote at line ${this.#line}. ${remedy}`);
  }
}
