import { horizonsOf, parseHorizons, timeOf } from "../horizons.js";
import { ACCURACY, MODELLING } from "./commands.js";
import { topic } from "./option.js";
import { column, list, type ValueType } from "./values.js";

const SCHEMA = { type: ["number", "string"] };

/** A time, as a number in the unit of the data or as text with a unit of its own, such as `5y`. */
export const duration: ValueType<number | string> = {
  control: "text",
  placeholder: "T",
  schema: SCHEMA,
  parse: (typed, flag) => (timeOf(typed, "days", flag) >= 0 && /[a-z]$/i.test(typed) ? typed : Number(typed)),
  check: (value, flag) => timeOf(value, "days", flag),
};

export const times: ValueType<readonly (number | string)[]> = {
  ...list(duration),
  // Those with a unit wait until the unit of the data is known.
  parse: (typed) =>
    typed.split(",").flatMap((item): (number | string)[] => {
      const horizons = parseHorizons(item, "days");
      return /\d ?[dwmy]/i.test(item) ? [item.trim()] : horizons;
    }),
  check: (at) => horizonsOf({ at: at as number[], unit: "days" }),
};

export const HORIZONS = topic(
  { group: "Horizons and groups", commands: [...ACCURACY, "survival", "describe"] },
  {
    at: {
      value: times,
      label: "Horizons",
      help: "the horizons, in the unit of the follow-up times or, with `--unit`, as `6m,5y`; `FROM:TO:STEP` gives a grid",
      commands: [...MODELLING, "survival", "predict"],
      required: ["report", "screen", "predict", "design simulate"],
      common: true,
      setting: false,
      in: { fit: { help: "horizons at which each row's risk is given, and a `logistic` model is fitted" } },
    },
    by: { value: column, label: "Groups", help: "give the results within each group of this column" },
  },
);
