import { ACCURACY, ESTIMATING } from "./commands.js";
import { times } from "./horizons.js";
import { topic } from "./option.js";
import { needs, notWith } from "./rules.js";
import { column } from "./values.js";

export const REPEATED = topic(
  { group: "Clusters, imputations and visits", commands: [...ACCURACY, "fit"] },
  {
    cluster: {
      value: column,
      label: "Cluster",
      help: "the column of the independent units, such as a family or the owner of two eyes",
      commands: [...ESTIMATING, "survival"],
    },
    imputation: {
      value: column,
      label: "Imputation number",
      help: "the column that numbers stacked imputed data sets, which are pooled",
    },
    visit: {
      value: column,
      label: "Time of visit",
      help: "the column of the times of repeated measurements",
      rules: [needs("id"), notWith("sets"), notWith("entry", { because: "since a subject enters at its first visit" })],
    },
    landmark: {
      value: times,
      label: "Landmarks",
      help: "the times from which to predict, with what is known by then; `--at` counts from each",
      rules: [notWith("sets")],
      setting: false,
    },
  },
);
