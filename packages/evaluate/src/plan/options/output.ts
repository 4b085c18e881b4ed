import { EVERY_COMMAND } from "./commands.js";
import { topic } from "./option.js";
import { plotSize } from "./plot-size.js";
import { choice, outputFile, repeatable, text, toggle } from "./values.js";

const TABULATING = EVERY_COMMAND.filter((command) => command !== "report");
const DRAWING = ["evaluate", "curve", "survival", "fit", "screen"] as const;

export const OUTPUT = topic(
  { group: "Output", commands: EVERY_COMMAND, scope: "write" },
  {
    out: {
      value: outputFile,
      label: "Results file",
      help: "write the results to this file, instead of standard output: `.csv`, `.json`, `.xlsx` or text",
      required: ["report"],
      common: true,
      in: { report: { help: "the file to write: `.html`, or `.docx` for Word" } },
    },
    format: {
      value: choice(["table", "csv", "json"]),
      label: "Format",
      help: "the format (default: by the ending of `--out`, or else `table`)",
      commands: TABULATING,
    },
    plot: {
      value: outputFile,
      label: "Figure",
      help: "also draw the results: `.svg`, `.png` (300 dpi) or `.pdf`",
      commands: DRAWING,
      common: true,
      in: { fit: { help: "also draw a forest plot: `.svg`, `.png` (300 dpi) or `.pdf`" } },
    },
    plotSize: {
      value: plotSize,
      label: "Size of the figure",
      help: "the plot's width, or width and height, such as `85mm` or `7x5in`",
      commands: DRAWING,
    },
    title: {
      value: text("TEXT"),
      label: "Title",
      help: "a heading above the plot",
      commands: [...DRAWING, "report"],
      in: { report: { help: "the title of the report" } },
    },
    labels: {
      value: repeatable(text("NAME=TEXT")),
      label: "Labels",
      help: "what figures and reports call a score, group, term or column; may be repeated",
      commands: [...DRAWING, "report"],
    },
    save: {
      value: outputFile,
      label: "Save the model",
      help: "also save the model as JSON, for `--load`",
      commands: ["fit"],
      common: true,
    },
    saveExact: {
      value: toggle,
      label: "Keep every step",
      help: "with `--save`, keep every step of the baseline. Subjects can be recovered from such a file, so do not share it",
      commands: ["fit"],
    },
    saveData: {
      value: outputFile,
      label: "Example data",
      help: "write the example data as CSV, instead of analysing them",
      commands: ["demo"],
      common: true,
    },
  },
);
