import { isTdrocError, LIMITS } from "@tdroc/core/internal";
import { strFromU8, strToU8, unzipSync, zipSync, type UnzipFileInfo } from "fflate";
import readWorkbook, { type Sheet } from "read-excel-file/universal";
import { fileError, toRawCell, type FileTable, type ReadOptions } from "./file-table.js";
import { GridReader } from "./grid-reader.js";
import { findLayout, isBlankRow, SAMPLE_ROWS } from "./layout.js";
import { mendSheet, mendStyles } from "./mend-workbook.js";

/** Charts, drawings and the caches of pivot tables can be large, and hold no cells. */
const UNUSED_PART = /\/(charts|chartsheets|drawings|theme|pivotCache|externalLinks)\/|calcChain/;
/** The memory that a byte of a workbook's XML takes while it is read. */
const MEMORY_PER_BYTE = 6;

interface Tab extends Sheet {
  readonly isHidden: boolean;
}

/** Reads one sheet of an Excel workbook. Rows keep the numbers that Excel shows. */
export async function readXlsx(bytes: ArrayBuffer, options: ReadOptions): Promise<FileTable> {
  const tabs = await readTabs(new Uint8Array(bytes), options).catch((error: unknown) => {
    if (isTdrocError(error)) throw error;
    const problem = "is a zip archive, but not a readable .xlsx workbook. Unpack it, or save it again as .xlsx or CSV.";
    throw fileError(options, problem, "bad-file", { cause: error });
  });
  const [chosen, ...rivals] = options.sheet === undefined ? likeliestTabs(tabs, options) : [named(tabs, options)];
  const grid = new GridReader({ unit: "row" }, options);
  chosen?.data?.forEach((values, index) => grid.add(values.map(toRawCell), index + 1));
  const table = grid.finish();
  if (rivals.length > 0) {
    const message = `Sheet "${chosen.sheet}" was read. Use --sheet to read another: ${listNames(rivals)}.`;
    table.warnings.push({ code: "other-sheets", message });
  }
  return Object.assign(table, { sheet: chosen.sheet, sheets: withCells(tabs).map(({ sheet }) => sheet) });
}

async function readTabs(bytes: Uint8Array, options: ReadOptions): Promise<Tab[]> {
  const isNeeded = ({ name }: UnzipFileInfo) => /\.(xml|rels)$/.test(name) && !UNUSED_PART.test(name);
  let size = 0;
  unzipSync(bytes, { filter: (part) => isNeeded(part) && (size += part.originalSize) < 0 });
  const most = Math.min(LIMITS.workbookBytes, (options.memory ?? Infinity) / MEMORY_PER_BYTE);
  if (size > most) {
    const [has, limit] = [size, most].map((count) => Math.round(count / 1e6));
    const problem = `is ${has} MB unpacked, and the limit here is ${limit} MB. Save the sheet as CSV, which is far quicker.`;
    throw fileError(options, problem, "too-large");
  }
  const parts = unzipSync(bytes, { filter: isNeeded });
  for (const [name, part] of Object.entries(parts)) {
    const mend = /styles\.xml$/.test(name) ? mendStyles : /sheet[^/]*\.xml$/i.test(name) ? mendSheet : undefined;
    const xml = mend && strFromU8(part);
    const mended = xml && mend(xml);
    if (mended && mended !== xml) parts[name] = strToU8(mended);
  }
  const tags = strFromU8(parts["xl/workbook.xml"]).match(/<(?:\w+:)?sheet\s[^<]*/g) ?? [];
  const sheets = await readWorkbook(zipSync(parts, { level: 0 }).buffer, { trim: false });
  return sheets.map((sheet, k) => ({ ...sheet, isHidden: /\sstate=["'](hidden|veryHidden)/.test(tags[k]) }));
}

/** The tabs that are not charts. */
function withCells(tabs: readonly Tab[]): Tab[] {
  return tabs.filter(({ data }) => data !== undefined);
}

function named(tabs: readonly Tab[], options: ReadOptions): Tab {
  const wanted = String(options.sheet);
  const tab = tabs.find(({ sheet }) => sheet.toLowerCase() === wanted.toLowerCase()) ?? tabs[Number(wanted) - 1];
  if (tab?.data) return tab;
  const sheets = withCells(tabs);
  const problem = `has no sheet "${wanted}"${tab ? " with cells" : ""}. Give --sheet one of: ${listNames(sheets)}.`;
  throw fileError(options, problem, "bad-file", { choices: { sheet: sheets.map(({ sheet }) => sheet) } });
}

/** The visible sheets that name most of the columns in use, with a table ahead of a single column of notes. */
function likeliestTabs(tabs: readonly Tab[], { columns }: ReadOptions): Tab[] {
  const filled = withCells(tabs).filter(({ data }) => data.length > 0);
  const visible = filled.filter(({ isHidden }) => !isHidden);
  const candidates = visible.length > 0 ? visible : filled;
  const scores = candidates.map(({ data }) => {
    const top = data.slice(0, SAMPLE_ROWS).map((values) => values.map(toRawCell));
    const rows = top.filter((cells) => !isBlankRow(cells));
    if (rows.length === 0) return -1;
    const { matches, width } = findLayout(rows, columns);
    return 2 * matches + Number(width > 1 && rows.length > 1);
  });
  const best = Math.max(...scores);
  return candidates.filter((_, k) => scores[k] === best);
}

function listNames(sheets: readonly Sheet[]): string {
  return sheets.map(({ sheet }) => `"${sheet}"`).join(", ");
}
