import { LIMITS, type Warning } from "@tdroc/core/internal";
import { chooseDialect, parseRows, quotingsOf, type Dialect, type Quoting } from "./dialect.js";
import { fileError, type FileTable, type ReadOptions } from "./file-table.js";
import { GridReader } from "./grid-reader.js";
import { SAMPLE_ROWS } from "./layout.js";
import { splitPlainLines } from "./plain-lines.js";
import { countLines, textOf } from "./text.js";

/** A wide table shows its dialect in fewer lines, once they have this many characters. */
const WIDE_SAMPLE = { lines: 12, length: 500_000 };
/** After this many bytes, the lines so far tell how many there will be. */
const TELLING_BYTES = 1 << 22;
/** Later lines are often longer than the first, as their ids are. */
const FORESIGHT = 0.85;
const CONTENT = /[^\s,;|]/;

/** Reads delimited text, holding only a piece of it at a time. `size` is its number of bytes, if that is known. */
export async function readDelimited(
  pieces: AsyncIterable<Uint8Array>,
  options: ReadOptions,
  size?: number,
): Promise<FileTable> {
  let bytes = 0;
  async function* counted() {
    for await (const piece of pieces) {
      bytes += piece.length;
      yield piece;
    }
  }
  const texts = textOf(counted(), options);
  let [sample, skipped] = ["", 0];
  for (let lines = 0; !isSampled(lines, sample.length);) {
    const { done, value } = await texts.next();
    if (done) break;
    if (sample === "" && /^\n+$/.test(value)) checkLines((skipped += value.length), options);
    else [sample, lines] = [sample + value, lines + countLines(value)];
  }
  const reader = new RowReader(chooseDialect(sample, options), options, skipped + 1);
  reader.add(sample);
  for await (const text of texts) {
    reader.add(text);
    if (size === undefined || bytes < TELLING_BYTES) continue;
    reader.foresee((FORESIGHT * size) / bytes);
    size = undefined;
  }
  return reader.finish();
}

function isSampled(lines: number, length: number): boolean {
  const isWideEnough = lines >= WIDE_SAMPLE.lines && length >= WIDE_SAMPLE.length;
  return lines >= SAMPLE_ROWS || isWideEnough || length >= LIMITS.rowLength / 4;
}

function checkLines(lines: number, options: ReadOptions): void {
  if (lines <= LIMITS.lines) return;
  throw fileError(options, `has over ${LIMITS.lines} lines, which is the limit. Delete its empty lines.`, "too-large");
}

/** Parses text as it comes, and passes on each whole row with the line that it starts on. */
class RowReader {
  #unparsed = "";
  #parseAtLength = 0;
  #swallowed?: Warning;
  /** The ways of quoting that the file may follow, with the one that it seems to follow first. */
  readonly #quotings: Quoting[];
  /** How many of them the next row does not fit. */
  #misfits = 0;
  readonly #grid: GridReader;

  constructor(
    private readonly dialect: Dialect,
    private readonly options: ReadOptions,
    private line: number,
  ) {
    this.#grid = new GridReader({ unit: "line", ...dialect }, options);
    this.#quotings = quotingsOf(dialect);
  }

  add(text: string): void {
    this.#unparsed += text;
    if (this.#unparsed.length >= this.#parseAtLength) this.#parse();
    checkLines(this.line, this.options);
  }

  /** Refuses now a file that is sure to be too large, if it is about `factor` times what has been read. */
  foresee(factor: number): void {
    this.#grid.foresee(factor);
    checkLines(factor * this.line, this.options);
  }

  finish(): FileTable {
    for (this.#parse(); this.#unparsed !== ""; this.#parse()) this.#tryOtherQuoting();
    const table = this.#grid.finish();
    if (this.#swallowed) table.warnings.push(this.#swallowed);
    return table;
  }

  #parse(): void {
    while (!this.#parseWholeRows()) this.#tryOtherQuoting();
    // Waiting for twice as much keeps a very long row from being parsed over and over.
    this.#parseAtLength = 2 * this.#unparsed.length;
    if (this.#unparsed.length <= LIMITS.rowLength) return;
    const problem = `has a row of over ${LIMITS.rowLength / 1e6} million characters at line ${this.line}. Look for a quote that is not closed.`;
    throw fileError(this.options, problem, "too-large");
  }

  /** Passes on the rows up to the unfinished one, and says whether it got that far without a misplaced quote. */
  #parseWholeRows(): boolean {
    const text = this.#unparsed.slice(0, this.#unparsed.lastIndexOf("\n") + 1);
    if (!CONTENT.test(text)) {
      this.line += /^\n*$/.test(text) ? text.length : countLines(text);
      this.#unparsed = this.#unparsed.slice(text.length);
      return true;
    }
    const [{ wanted }, hasQuotes] = [this.#grid, text.includes('"')];
    if (wanted && !hasQuotes && !this.dialect.isAligned) {
      splitPlainLines(text, this.dialect.delimiter, wanted, (cells) => this.#grid.add(cells, this.line++));
      this.#moveOn(text.length);
      return true;
    }
    const { rows, end, hasBadQuote } = parseRows(text, this.dialect, this.#quotings[0]);
    const hasQuotedBreaks = hasQuotes && countLines(text.slice(0, end)) !== rows.length;
    for (const cells of rows) {
      this.#grid.add(cells, this.line);
      if (hasQuotedBreaks) for (const cell of cells) this.#passQuotedBreaks(cell, cells.length);
      this.line++;
    }
    this.#moveOn(end);
    return !hasBadQuote;
  }

  #moveOn(length: number): void {
    if (length > 0) this.#misfits = 0;
    this.#unparsed = this.#unparsed.slice(length);
  }

  #tryOtherQuoting(): void {
    this.#quotings.push(...this.#quotings.splice(0, 1));
    if (++this.#misfits < this.#quotings.length) return;
    const remedy = 'A quoted cell must end with its quote, and a quote inside it is written twice ("").';
    throw fileError(this.options, `has a stray or unclosed quote at line ${this.line}. ${remedy}`);
  }

  /** Two stray quotes make one cell of all the rows between them, and that is still valid CSV. */
  #passQuotedBreaks(cell: string, width: number): void {
    const breaks = countLines(cell);
    if (breaks > 0 && cell.split(this.dialect.delimiter).length - 1 === breaks * (width - 1)) {
      const lines = `Lines ${this.line} to ${this.line + breaks}`;
      const message = `${lines} were read as one row, as a quoted cell spans them. If they are not, remove its quotes.`;
      this.#swallowed ??= { code: "quoted-rows", message };
    }
    this.line += breaks;
  }
}
