import { LIMITS } from "@tdroc/core/internal";
import { usage } from "../usage.js";
import { topic } from "./option.js";
import { integer, list, mustBe, number, text, toggle, type ValueType } from "./values.js";

/** A whole number for each of some strata. */
export const stratumCounts: ValueType<Readonly<Record<string, number>>> = {
  ...text("STRATUM=N,…"),
  schema: { type: "object", additionalProperties: { type: "integer" } },
  // A label may hold commas and equals signs, but it always starts with "case" or "noncase".
  parse: (typed, flag) => parseCounts(typed, /,(?=\s*(?:non)?case\s*[/=])/, flag, "noncase/0=90"),
  format: (counts: object) => [`${Object.entries(counts).map((item) => item.join("="))}`],
  check: mustBe("a number for each stratum", (value) => typeof value === "object" && value !== null),
};

/** The numbers of items such as `example`. */
export function parseCounts(typed: string, separator: RegExp, flag: string, example: string): Record<string, number> {
  const items = typed.split(separator).map((item) => {
    const [, label, count] = /^\s*(.+?)\s*=([^=]*)$/s.exec(item) ?? [];
    if (label === undefined) throw usage(`${flag} takes items such as ${example}, not "${item}".`);
    return [label, integer("N").parse(count, `In ${flag}, ${label}`)] as const;
  });
  const counts = Object.fromEntries(items);
  if (Object.keys(counts).length < items.length) throw usage(`${flag} names a stratum twice. Give each once.`);
  return counts;
}

const range: ValueType<readonly number[]> = {
  ...list(number("A")),
  placeholder: "A:B",
  isList: false,
  parse: (typed, flag) => typed.split(":").map((end) => number("A").parse(end, `Each end of ${flag} A:B`)),
  format: (ends: number[]) => [ends.join(":")],
};

export const DRAW = topic(
  { group: "Design to draw", commands: ["design sample", "design simulate"] },
  {
    size: {
      value: integer("N"),
      label: "Sample size",
      help: "for `cch`, draw a simple random subcohort of this size, and all cases",
      commands: ["design sample", "design simulate", "design allocate"],
      required: ["design allocate"],
      common: true,
      in: { "design allocate": { help: "the number of subjects to measure, cases included" } },
    },
    sizes: {
      value: stratumCounts,
      label: "Sizes of the strata",
      help: "for `cch`, draw so many from each named stratum and all of the others, as in `'noncase/0=90,case/1=150'`",
    },
    caseFraction: {
      value: number("F"),
      label: "Share of cases",
      help: "for `ncc`, the share of the cases that get a set (default 1)",
    },
    allCases: {
      value: toggle,
      label: "All cases",
      help: "sample every case, whatever the optimum",
      commands: ["design allocate"],
    },
  },
);

const SIMULATE = ["design simulate"] as const;

export const SCENARIO = topic(
  { group: "Simulated cohorts", commands: SIMULATE },
  {
    cohort: {
      value: integer("N", 2, LIMITS.rows),
      label: "Cohort size",
      help: "the number of subjects in each",
      required: SIMULATE,
    },
    hr: {
      value: { ...list(number("H")), placeholder: "H1,H2" },
      label: "Hazard ratios",
      help: "the hazard ratios for one unit of `y1` and of `y2`",
      required: SIMULATE,
    },
    correlation: { value: number("RHO"), label: "Correlation", help: "the correlation of `y1` and `y2`", default: 0 },
    rate: { value: number("RATE"), label: "Hazard", help: "the hazard where `y1` and `y2` are 0", default: 0.1 },
    censor: {
      value: range,
      label: "Censoring times",
      help: "censoring is uniform between these two times",
      required: SIMULATE,
    },
    runs: { value: integer("R", 2, LIMITS.replicates), label: "Runs", help: "the number of cohorts", default: 1000 },
  },
);
