import { extname } from "node:path";
import type { Warning } from "@tdroc/core";
import type { OptionsOf, Result } from "@tdroc/evaluate/internal";
import { csvChunks } from "@tdroc/io";
import { usageError } from "./failure.js";
import { destinationsOf } from "./files/destination.js";
import { writeAll, type Writing } from "./files/write.js";
import { tidySheet, type Sheet } from "./formats/csv.js";
import { jsonOf } from "./formats/json.js";
import { inputPaths } from "./plan.js";
import { tell } from "./terminal.js";
import { leftOutText } from "./text/preamble.js";

/** The options that say where results go. */
export type FileOptions = OptionsOf<"curve", "write"> & OptionsOf<"fit", "write">;

/** The ways to show a result. Only those that were asked for are called. */
export interface Views {
  /** Blocks of text for people. Empty ones are skipped. */
  text(): readonly string[];
  /** The cells of the CSV. Default: the tidy rows. */
  sheet?(): Sheet;
  /** The SVG for `--plot`. */
  plot?(): Promise<string>;
  /** The text for `--save`. */
  save?(): string;
}

/** Where a command's results go. */
export interface Output {
  /** The format of the results. */
  readonly format: "table" | "csv" | "json";
  /** Prints the warnings, and writes the results and any further files. */
  write(result: Result<object>, views: Views): Promise<void>;
}

const NOT_TEXT = [
  ".xlsx",
  ".xls",
  ".parquet",
  ".gz",
  ".pdf",
  ".png",
  ".jpg",
  ".jpeg",
  ".tif",
  ".tiff",
  ".eps",
  ".docx",
];

/** Checks a command's outputs against each other and against its inputs. Call it before the long work. */
export function openOutput(options: FileOptions, ...files: string[]): Output {
  checkEnding("--out", options.out, "a table, CSV or JSON");
  checkEnding("--plot", options.plot, "SVG");
  const ending = endingOf(options.out);
  const format = options.format ?? (ending === ".csv" ? "csv" : ending === ".json" ? "json" : "table");
  const names = { out: options.out ?? "-", plot: options.plot, save: options.save };
  const { out, plot, save } = destinationsOf(names, [...files, ...inputPaths(options)]);
  return {
    format,
    async write(result, views) {
      const writings: Writing[] = [[out, piecesOf(format, result, views)]];
      if (plot && views.plot) writings.push([plot, [await views.plot()]]);
      if (save && views.save) writings.push([save, [views.save()]]);
      warn(result.warnings);
      // The table and the JSON say this themselves.
      if (format === "csv" && result.counts.leftOut > 0) tell("Note", `The results leave out ${leftOutText(result)}`);
      await writeAll(writings);
    },
  };
}

/** Prints warnings to standard error. */
export function warn(warnings: readonly Warning[]): void {
  for (const { message } of warnings) tell("Warning", message);
}

/** Refuses a name that promises a kind of file that is not written, since its own program could not open it. */
export function checkEnding(flag: string, path: string | undefined, content: string): void {
  const ending = endingOf(path);
  if (NOT_TEXT.includes(ending))
    throw usageError(`${flag} writes ${content}, not ${ending}. Change the file's ending.`);
}

function endingOf(path = ""): string {
  return extname(path).toLowerCase();
}

function piecesOf(format: Output["format"], result: Result<object>, views: Views): Iterable<string> {
  if (format === "json") return jsonOf(result);
  if (format === "table") return [`${views.text().filter(Boolean).join("\n\n")}\n`];
  const { header, rows } = views.sheet?.() ?? tidySheet(result.rows);
  return csvChunks(rows, header);
}
