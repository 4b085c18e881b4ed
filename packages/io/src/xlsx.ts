import { isTdrocError, LIMITS } from "@tdroc/core/internal";
import { strFromU8, strToU8, unzipSync, zipSync, type UnzipFileInfo } from "fflate";
import readWorkbook, { type Sheet } from "read-excel-file/universal";
import { fileError, toRawCell, type FileTable, type ReadOptions } from "./file-table.js";
import { GridReader } from "./grid-reader.js";
import { findLayout, isBlankRow, SAMPLE_ROWS } from "./layout.js";

const ERROR_TYPE = /(<(?:\w+:)?c\s[^<>]*?)\bt=["']e["']/g;

/** Reads one sheet of an Excel workbook. Rows keep the numbers that Excel shows. */
export async function readXlsx(bytes: ArrayBuffer, options: ReadOptions): Promise<FileTable> {
  const sheets = await readSheets(bytes, options).catch((error: unknown) => {
    if (isTdrocError(error)) throw error;
    const problem = "is a zip archive, but not a readable .xlsx workbook. Unpack it, or save it again as .xlsx or CSV.";
    throw fileError(options, problem, "bad-file", error);
  });
  const [chosen, ...rivals] = options.sheet === undefined ? likeliestSheets(sheets, options) : [named(sheets, options)];
  const grid = new GridReader({ unit: "row" }, options);
  chosen?.data.forEach((values, index) => grid.add(values.map(toRawCell), index + 1));
  const table = grid.finish();
  if (rivals.length > 0) {
    const message = `Sheet "${chosen.sheet}" was read. Use --sheet to read another: ${listNames(rivals)}.`;
    table.warnings.push({ code: "other-sheets", message });
  }
  return table;
}

/** The parser would empty an error cell such as #DIV/0!. Relabelled as text, it reads as it does in a CSV file. */
async function readSheets(bytes: ArrayBuffer, options: ReadOptions): Promise<Sheet[]> {
  const filter = ({ name, originalSize }: UnzipFileInfo) => {
    if (!/\.(xml|rels)$/.test(name)) return false;
    if (originalSize <= LIMITS.sheetBytes) return true;
    throw fileError(
      options,
      `has a sheet of over ${LIMITS.sheetBytes / 1e6} MB unpacked. Save it as CSV.`,
      "too-large",
    );
  };
  const parts = unzipSync(new Uint8Array(bytes), { filter });
  for (const [name, part] of Object.entries(parts)) {
    const xml = strFromU8(part);
    const relabelled = xml.replace(ERROR_TYPE, '$1t="str"');
    if (relabelled !== xml) parts[name] = strToU8(relabelled);
  }
  return readWorkbook(zipSync(parts, { level: 0 }).buffer, { trim: false });
}

function named(sheets: readonly Sheet[], options: ReadOptions): Sheet {
  const wanted = String(options.sheet);
  const sheet = sheets.find(({ sheet }) => sheet.toLowerCase() === wanted.toLowerCase()) ?? sheets[Number(wanted) - 1];
  if (sheet) return sheet;
  throw fileError(options, `has no sheet "${wanted}". Give --sheet one of: ${listNames(sheets)}.`);
}

/** The sheets that name most of the columns in use, with a table ahead of a single column of notes. */
function likeliestSheets(sheets: readonly Sheet[], { columns }: ReadOptions): Sheet[] {
  const scores = sheets.map(({ data }) => {
    const top = data.slice(0, SAMPLE_ROWS).map((values) => values.map(toRawCell));
    const rows = top.filter((cells) => !isBlankRow(cells));
    if (rows.length === 0) return -1;
    const { matches, width } = findLayout(rows, columns);
    return 2 * matches + Number(width > 1 && rows.length > 1);
  });
  const best = Math.max(...scores);
  return sheets.filter((_, k) => scores[k] === best);
}

function listNames(sheets: readonly Sheet[]): string {
  return sheets.map(({ sheet }) => `"${sheet}"`).join(", ");
}
