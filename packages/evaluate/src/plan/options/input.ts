import { READING } from "./commands.js";
import { topic } from "./option.js";
import { choice, text, toggle } from "./values.js";

/** The options of `readTable`. */
export const INPUT = topic(
  { group: "Input", commands: READING, scope: "read" },
  {
    transpose: {
      value: toggle,
      label: "Subjects are in columns",
      help: "the file of `--join`, or else FILE, has a subject in each column and a marker in each row",
    },
    sheet: {
      value: text("NAME"),
      label: "Sheet",
      help: "the sheet of a workbook, by name or number (default: the first that has the columns)",
    },
    encoding: {
      value: text("NAME"),
      label: "Encoding",
      help: "the encoding of a text file, such as `windows-1252` (default UTF-8)",
    },
    delimiter: {
      value: text("CHAR"),
      label: "Delimiter",
      help: "the character between values, or `comma`, `semicolon`, `tab` or `space` (default: detected)",
    },
    decimal: { value: choice([".", ","], "CHAR"), label: "Decimal mark", help: "the decimal mark (default: detected)" },
  },
);
