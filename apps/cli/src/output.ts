import { extname } from "node:path";
import { flagOf, type Warning } from "@tdroc/core/internal";
import { accountForRows, tidySheet, type OptionsOf, type Result, type CellSheet } from "@tdroc/evaluate/internal";
import { csvChunks } from "@tdroc/io";
import { usageError } from "./failure.js";
import { destinationsOf } from "./files/destination.js";
import { writeAll, type Writing } from "./files/write.js";
import { FIGURE_ENDINGS, figureOf, PLOT_OPTIONS } from "./formats/figure.js";
import { jsonOf } from "./formats/json.js";
import { workbookOf } from "./formats/xlsx.js";
import { inputPaths } from "./plan.js";
import { tell } from "./terminal.js";
import { printable } from "./text/words.js";

/** The options that say where results go. */
export type FileOptions = OptionsOf<"curve", "write"> & OptionsOf<"fit", "write">;

/** The ways to show a result. Only those that were asked for are called. */
export interface Views {
  /** Blocks of text for people. Empty ones are skipped. */
  text(): readonly string[];
  /** The cells of the CSV or the workbook. Default: the tidy rows. */
  sheet?(): CellSheet;
  /** The text for `--save`. */
  save?(): string;
}

/** Where a command's results go. */
export interface Output {
  /** The format of the results. */
  readonly format: "table" | "csv" | "json" | "xlsx";
  /** Prints the warnings, and writes the results and any further files. */
  write(result: Result<object>, views: Views): Promise<void>;
}

const BINARY = /^\.(xlsx?|ods|parquet|gz|pdf|png|jpe?g|tiff?|gif|bmp|webp|eps|emf|docx?|odt|rtf|pptx)$/;
const FORMATS: Record<string, Output["format"]> = { ".csv": "csv", ".json": "json", ".xlsx": "xlsx" };

/** Checks a command's outputs against each other and against its inputs. Call it before the long work. */
export function openOutput(options: FileOptions, ...files: string[]): Output {
  checkEnding("--out", options.out, [".csv", ".json", ".xlsx", ".txt"]);
  checkEnding("--plot", options.plot, FIGURE_ENDINGS);
  const idle = PLOT_OPTIONS.find((key) => Reflect.get(options, key) !== undefined);
  if (idle && options.plot === undefined) throw usageError(`${flagOf(idle)} is for a figure, so it needs --plot.`);
  const named = FORMATS[endingOf(options.out)];
  if (named === "xlsx" && options.format) throw usageError("--format cannot go with an .xlsx file. Leave it out.");
  const format = options.format ?? named ?? "table";
  const names = { out: options.out ?? "-", plot: options.plot, save: options.save };
  const { out, plot, save } = destinationsOf(names, [...files, ...inputPaths(options)]);
  return {
    format,
    async write(result, views) {
      const writings: Writing[] = [[out, await piecesOf(format, result, views)]];
      if (plot) writings.push([plot, [await figureOf(result as Result, options, endingOf(options.plot))]]);
      if (save && views.save) writings.push([save, [views.save()]]);
      warn(result.warnings);
      // The table and the JSON say this themselves.
      const { rows, leftOut } =
        format === "csv" || format === "xlsx" ? accountForRows(result.counts, result.settings) : {};
      if (rows) tell("Note", `Rows: ${rows}`);
      if (leftOut) tell("Note", `The results leave out ${leftOut}`);
      await writeAll(writings);
    },
  };
}

/** Prints warnings to standard error. */
export function warn(warnings: readonly Warning[]): void {
  for (const { message } of warnings) tell("Warning", message);
}

/** Refuses a name that promises a kind of file that is not written, since its own program could not open it. */
export function checkEnding(flag: string, path: string | undefined, written: readonly string[]): void {
  const ending = endingOf(path);
  if (BINARY.test(ending) && !written.includes(ending)) {
    throw usageError(`${flag} writes ${written.join(", ")}, but not ${ending}. Change the file's ending.`);
  }
}

export function endingOf(path = ""): string {
  return extname(path).toLowerCase();
}

async function piecesOf(format: Output["format"], result: Result<object>, views: Views): Promise<Writing[1]> {
  if (format === "json") return jsonOf(result);
  if (format === "table")
    return [`${views.text().filter(Boolean).join("\n\n").split("\n").map(printable).join("\n")}\n`];
  const sheet = views.sheet?.() ?? tidySheet(result.rows, result.settings);
  return format === "xlsx" ? [await workbookOf(sheet)] : csvChunks(sheet.rows, sheet.header);
}
