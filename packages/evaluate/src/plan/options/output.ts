import { EVERY_COMMAND } from "./commands.js";
import { topic } from "./option.js";
import { choice, outputFile, text } from "./values.js";

const TABULATING = EVERY_COMMAND.filter((command) => command !== "report");

export const OUTPUT = topic(
  { group: "Output", commands: EVERY_COMMAND, scope: "write" },
  {
    out: {
      value: outputFile,
      label: "Results file",
      help: "write the results to this file, instead of standard output",
      required: ["report"],
      common: true,
      in: { report: { help: "the HTML file to write" } },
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
      help: "also draw the curves, as an SVG file",
      commands: ["curve", "survival"],
      common: true,
    },
    title: { value: text("TEXT"), label: "Title", help: "the title of the page", commands: ["report"] },
    save: {
      value: outputFile,
      label: "Save the model",
      help: "also save the model as JSON, for `--load`",
      commands: ["fit"],
      common: true,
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
