import { usageError } from "../failure.js";
import { DESIGN, OUTCOME } from "./groups.js";
import { integer, list, number, parseInteger, parseNumber, text } from "./kinds.js";
import { group, required, without, type Option } from "./option.js";

/** The outcome of a cohort whose weights come from its design. */
export const COHORT_OUTCOME = without(OUTCOME, "weights");

const sizes: Option<Record<string, number>> = {
  placeholder: "STRATUM=N,…",
  help: "for `cch`, draw so many from each named stratum and all of the others, as in `'noncase/0=90,case/1=150'`",
  parse(value, flag) {
    // A label may hold commas and equals signs, but it always starts with "case" or "noncase".
    const items = value.split(/,(?=\s*(?:non)?case\s*[/=])/).map((item) => {
      const [, label, count] = /^\s*(.+?)\s*=([^=]*)$/s.exec(item) ?? [];
      if (label === undefined) throw usageError(`${flag} takes items such as noncase/0=90, not "${item}".`);
      return [label, parseInteger(count, `In ${flag}, ${label}`)] as const;
    });
    const counts = Object.fromEntries(items);
    if (Object.keys(counts).length < items.length) throw usageError(`${flag} names a stratum twice. Give each once.`);
    return counts;
  },
};

/** How a sample is to be drawn. */
export const DRAW = group("Design to draw", {
  design: required(DESIGN.design),
  size: integer("N", "for `cch`, draw a simple random subcohort of this size, and all cases"),
  sizes,
  controls: number(
    "M",
    "draw so many controls for each case. For `cch` it holds within `--strata`, and may be a fraction",
  ),
  strata: DESIGN.strata,
  match: { ...DESIGN.match, help: "for `ncc`, the columns on which controls are matched" },
  caseFraction: number("F", "for `ncc`, the share of the cases that get a set (default 1)"),
});

const censor: Option<number[]> = {
  ...text("A:B", "censoring is uniform between these two times"),
  parse: (value, flag) => value.split(":").map((end) => parseNumber(end, `Each end of ${flag} A:B`)),
};

/** The cohorts of a simulation. */
export const SCENARIO = group("Simulated cohorts", {
  cohort: required(integer("N", "the number of subjects in each")),
  hr: required({ ...list(number("H", "the hazard ratios for one unit of `y1` and of `y2`")), placeholder: "H1,H2" }),
  correlation: number("RHO", "the correlation of `y1` and `y2` (default 0)"),
  rate: number("RATE", "the hazard where `y1` and `y2` are 0 (default 0.1)"),
  censor: required(censor),
  runs: integer("R", "the number of cohorts (default 1000)"),
});
