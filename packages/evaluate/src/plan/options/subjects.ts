import type { TableLike } from "@tdroc/core";
import { parseCondition } from "../../study/where.js";
import { READING } from "./commands.js";
import { topic } from "./option.js";
import { onlyIf } from "./rules.js";
import {
  cell,
  column,
  inputFile,
  integer,
  mustBe,
  oneOrMore,
  orWord,
  repeatable,
  text,
  type ValueType,
} from "./values.js";

/** One or more values, of which each appearance of the flag gives one, commas and all. */
function unsplit<Value>(item: ValueType<Value>): ValueType<Value | readonly Value[]> {
  const { parse, placeholder } = repeatable(item);
  return { ...oneOrMore(item), parse, placeholder, format: (values) => [values].flat().map(String) };
}

const condition: ValueType<string> = { ...text("COL=V"), parse: (typed) => parseCondition(typed).text };

/** A path on the command line and in an analysis file, and a table in a plan. */
export const secondTable: ValueType<string | TableLike> = {
  ...inputFile,
  check: mustBe("a table", (value) => typeof value === "string" || (typeof value === "object" && value !== null)),
};

const needsId = onlyIf(({ plan }) => plan.id !== undefined && plan.id !== "none", "needs --id, the subject's column");

export const SUBJECTS = topic(
  { group: "Subjects", commands: READING },
  {
    id: {
      value: orWord(column, "none"),
      label: "Subject id",
      help: "the column that names the subject, whose rows are merged; `none` declares the rows independent",
    },
    where: {
      value: unsplit(condition),
      label: "Keep rows where",
      help: "keep the rows that meet a condition, as in `'arm=A,B'` or `'age>=50'`; also `!=`, `<`, `<=` and `>`",
    },
    join: {
      value: secondTable,
      label: "Second file",
      help: "add the columns of this file, by `--id`",
      rules: [needsId],
      setting: false,
    },
    idPrefix: {
      value: integer("N", 1),
      label: "Characters of the id",
      help: "compare only the first N characters of the ids (12 for TCGA)",
      rules: [needsId],
    },
    missing: {
      value: unsplit({ ...cell, control: "text", placeholder: "[COL=]V,…" }),
      label: "Missing codes",
      help: "further values that mean missing, in one column or in all, as in `--missing=-99`",
    },
  },
);
