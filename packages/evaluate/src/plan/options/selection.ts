import { LIMITS, setItems } from "@tdroc/core/internal";
import { FITTING } from "./commands.js";
import { topic } from "./option.js";
import { onlyIf } from "./rules.js";
import { integer, repeatable, terms, text, type ValueType } from "./values.js";

const columnSet: ValueType<readonly string[]> = {
  ...repeatable(text("SET")),
  parse: setItems,
  format: (items: string[]) => [items.map((item) => (item.includes(",") ? `\`${item}\`` : item)).join(",")],
};

export const SCREENING = topic(
  { group: "Markers", commands: ["screen"] },
  {
    markers: {
      value: columnSet,
      label: "Markers",
      help: "the columns to screen: names, patterns such as `'G*'`, or `@FILE` with a name on each line",
      required: ["screen"],
      common: true,
      setting: false,
    },
    adjust: { value: terms, label: "Adjust for", help: "terms beside each marker in its Cox model", common: true },
  },
);

export const SELECTION = topic(
  { group: "Models", commands: FITTING },
  {
    top: {
      value: integer("K", 1, LIMITS.candidateTerms),
      label: "Best terms",
      help: "fit each model to only the K terms with the largest univariable score statistics",
      rules: [onlyIf(({ scores }) => scores.some(({ kind }) => kind === "model"), "needs a --model")],
    },
  },
);
