import { ANALYSING, FOLLOWING } from "./commands.js";
import { topic } from "./option.js";
import { notWith } from "./rules.js";
import { cell, column, oneOrMore } from "./values.js";

const NEEDS_OUTCOME = FOLLOWING.filter((command) => command !== "describe");

export const OUTCOME = topic(
  { group: "Outcome", commands: FOLLOWING },
  {
    time: {
      value: column,
      label: "Follow-up time",
      help: "the column of follow-up times",
      required: NEEDS_OUTCOME,
      common: true,
    },
    event: {
      value: column,
      label: "Status",
      help: "the column of statuses: 0, false or no is censored; 1, true or yes is the event",
      required: NEEDS_OUTCOME,
      common: true,
    },
    cause: {
      value: cell,
      label: "Event of interest",
      help: "the status of interest; other values that are not censoring are competing events",
      common: true,
    },
    censored: { value: oneOrMore(cell), label: "Censored", help: "the statuses that mean censoring (default 0)" },
    entry: { value: column, label: "Entry time", help: "the column of entry times, for delayed entry" },
    weights: {
      value: column,
      label: "Weights",
      help: "the column of sampling weights",
      commands: ANALYSING,
      rules: [notWith("design", { because: "which makes its own weights" })],
    },
  },
);
