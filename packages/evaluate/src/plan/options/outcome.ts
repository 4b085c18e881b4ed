import { TIME_UNITS, type StatusValue } from "@tdroc/core/internal";
import { ANALYSING, FOLLOWING, READING } from "./commands.js";
import { duration } from "./horizons.js";
import { topic } from "./option.js";
import { needs, notWith, onlyIf } from "./rules.js";
import { cell, choice, column, oneOrMore } from "./values.js";

const NEEDS_OUTCOME = FOLLOWING.filter((command) => command !== "describe");

/** A status may hold a comma, so only its column can tell how to split a list. */
const statuses = { ...oneOrMore(cell), parse: (typed: string): StatusValue | readonly StatusValue[] => typed };

export const OUTCOME = topic(
  { group: "Outcome", commands: FOLLOWING },
  {
    time: {
      value: column,
      label: "Follow-up time",
      help: "the column of follow-up times; of `A,B`, the first that is not missing",
      // Dates can stand in for it, so the types do not ask for it.
      required: NEEDS_OUTCOME as never[],
      unless: ["start", "end"],
      rules: [notWith("start")],
      in: { describe: { rules: [notWith("start"), needs("event")] } },
      common: true,
    },
    event: {
      value: column,
      label: "Status",
      help: "the column of statuses: 0, false or no is censored; 1, true or yes is the event",
      required: NEEDS_OUTCOME,
      in: { describe: { rules: [onlyIf(({ plan }) => plan.time ?? plan.start, "needs --time")] } },
      common: true,
    },
    cause: {
      value: statuses,
      label: "Event of interest",
      help: "the status of interest, or several; other values that are not censoring are competing events",
      common: true,
    },
    censored: { value: oneOrMore(cell), label: "Censored", help: "the statuses that mean censoring (default 0)" },
    otherCauses: {
      value: statuses,
      label: "Competing events",
      help: 'statuses that do compete, although they look like "unknown" or like a slip',
    },
    start: {
      value: column,
      label: "Start date",
      help: "in place of `--time`, the column of the dates on which follow-up starts",
      rules: [needs("end")],
    },
    end: {
      value: column,
      label: "End date",
      help: "the column of the dates on which it ends; of `A,B`, the first that is not missing",
      rules: [needs("start")],
    },
    dateOrder: {
      value: choice({ dmy: "day first", mdy: "month first" }, "ORDER"),
      label: "Order of dates",
      help: "how to read 01/02/2020, if no date shows it",
      commands: READING,
      rules: [onlyIf(({ plan }) => plan.start ?? plan.where, "needs --start and --end")],
    },
    unit: {
      value: choice(TIME_UNITS, "UNIT"),
      label: "Unit of time",
      help: "the unit of the times, or the one wanted from dates, so that a horizon can be `5y`",
      commands: READING,
    },
    censorAt: { value: duration, label: "End follow-up at", help: "end everybody's follow-up at this time" },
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
