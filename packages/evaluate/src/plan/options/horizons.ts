import { checkHorizons, parseHorizons } from "../horizons.js";
import { ACCURACY, MODELLING } from "./commands.js";
import { topic } from "./option.js";
import { column, list, number, type ValueType } from "./values.js";

const times: ValueType<readonly number[]> = {
  ...list(number("T")),
  parse: (typed) => parseHorizons(typed),
  check: (value) => checkHorizons(value as number[]),
};

export const HORIZONS = topic(
  { group: "Horizons and groups", commands: [...ACCURACY, "survival", "describe"] },
  {
    at: {
      value: times,
      label: "Horizons",
      help: "the horizons, in the unit of the follow-up times; `FROM:TO:STEP` gives a grid",
      commands: [...MODELLING, "survival", "predict"],
      required: ["report", "predict", "design simulate"],
      common: true,
      setting: false,
      in: { fit: { help: "horizons at which each row's risk is given, and a `logistic` model is fitted" } },
    },
    by: { value: column, label: "Groups", help: "give the results within each group of this column" },
  },
);
