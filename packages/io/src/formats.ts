/* eslint-disable no-control-regex -- signatures are binary */
import { fileError, type ReadOptions } from "./file-table.js";

/** What a file can be read as. */
export type Format = "text" | "gzip" | "xlsx" | "parquet";

/** How much of a file's start tells its format. */
export const SIGNATURE_BYTES = 32;

const READABLE: readonly (readonly [RegExp, Format])[] = [
  [/^\x1f\x8b/, "gzip"],
  [/^PK\x03\x04/, "xlsx"],
  [/^PAR1[\x00-\x1f]/, "parquet"],
];

const FROM_SPSS = "In SPSS, run: SAVE TRANSLATE /OUTFILE='data.csv' /TYPE=CSV /FIELDNAMES /CELLS=VALUES.";
const FROM_SAS = 'In SAS, run: proc export data=mydata outfile="data.csv" dbms=csv replace; run;';

const UNREADABLE: readonly (readonly [signature: RegExp, what: string, remedy: string])[] = [
  [/^\$FL[23]/, "an SPSS file", FROM_SPSS],
  [/^\x00{12}\xc2\xea\x81\x60/, "a SAS file", FROM_SAS],
  [/^HEADER RECORD\*{7}/, "a SAS transport file", FROM_SAS],
  [/^(<stata_dta>|[\x66-\x73][\x01\x02]\x01)/, "a Stata file", 'In Stata, run: export delimited "data.csv", nolabel'],
  [/^X\n\x00{3}/, "an R file", 'In R, run: write.csv(readRDS("data.rds"), "data.csv", row.names = FALSE)'],
  [/^RD[ABX][23]\n/, "an R workspace", 'In R, run: write.csv(get(load("data.RData")), "data.csv", row.names = FALSE)'],
  [/^\xd0\xcf\x11\xe0/, "an old (.xls) or password-protected workbook", "In Excel, save it as plain .xlsx or as CSV."],
  [/^ARROW1\x00/, "an Arrow (Feather) file", "Save it as Parquet or CSV."],
  [/^(BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd)/, "a bzip2, xz or zstd archive", "Unpack it. If R saved it, use write.csv."],
  [/^%PDF-/, "a PDF document", "Export the data themselves as CSV."],
  [/^\s*<(!doctype|html|\?xml|table)/i, "an HTML or XML document", "Export the data as CSV."],
  [/^\s*(\[\s*)?\{\s*"/, "a JSON file", "Export the data as CSV."],
];

/** The format that a file's first bytes announce. One that cannot be read is refused, with the way to export CSV. */
export function formatOf(head: Uint8Array, options: ReadOptions): Format {
  const start = String.fromCharCode(...head.subarray(0, SIGNATURE_BYTES));
  for (const [signature, what, remedy] of UNREADABLE) {
    if (signature.test(start)) throw fileError(options, `is ${what}, which tdroc does not read. ${remedy}`);
  }
  return READABLE.find(([signature]) => signature.test(start))?.[1] ?? "text";
}
