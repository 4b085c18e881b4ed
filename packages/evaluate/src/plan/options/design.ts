import { DESIGN_NAMES, type CohortSize } from "@tdroc/designs/internal";
import { ANALYSING, ESTIMATING } from "./commands.js";
import { topic } from "./option.js";
import { parseCounts, stratumCounts } from "./planning.js";
import { needs, notWith } from "./rules.js";
import { secondTable } from "./subjects.js";
import { choice, column, integer, list, number, orWord, terms, text, toggle, type ValueType } from "./values.js";

const READS_DESIGN = [...ESTIMATING, "survival", "design weights"] as const;
const DRAWS = ["design sample", "design simulate"] as const;
const drawn = (changes = {}) =>
  Object.fromEntries(DRAWS.map((command) => [command, { group: "Design to draw", common: true, ...changes }]));

const size = integer("N", 1);
const cohortSize: ValueType<Exclude<CohortSize, "all">> = {
  ...text("N"),
  schema: { anyOf: [size.schema, { type: "object", additionalProperties: size.schema }] },
  parse: (typed, flag) =>
    typed.includes("=") ? parseCounts(typed, /(?<==\s*\d+\s*),/, flag, "f=900") : size.parse(typed, flag),
  format: (value: CohortSize) =>
    typeof value === "object" ? (stratumCounts.format?.(value as never) ?? []) : [String(value)],
  check: (value, flag) => (typeof value === "object" ? stratumCounts : size).check(value, flag),
};

export const DESIGN = topic(
  { group: "Two-phase designs", commands: READS_DESIGN, rules: [needs("design", ...DESIGN_NAMES)] },
  {
    design: {
      value: choice(DESIGN_NAMES),
      label: "Study design",
      help: "how the sample was drawn from the cohort",
      commands: [...READS_DESIGN, ...DRAWS, "design allocate"],
      required: ["design weights", ...DRAWS],
      rules: [],
      in: {
        ...drawn(),
        "design allocate": { value: choice(["cch"]), help: "the score is known only in a pilot, of the same strata" },
      },
    },
    sampled: {
      value: column,
      label: "Sampled",
      help: "the column that is 1 for sampled subjects",
      commands: [...READS_DESIGN, "design allocate"],
      in: { "design allocate": { rules: [needs("design", "cch")] } },
    },
    cohortSize: {
      value: orWord(cohortSize, "all"),
      label: "Cohort size",
      help: "for a `cch` file of only the cases and the sampled, the size of the cohort, or of each stratum: `'f=900,m=600'`",
    },
    strata: {
      value: list(column),
      label: "Strata",
      help: "for `cch`, the columns that, with case status, define the strata",
      commands: [...READS_DESIGN, ...DRAWS, "design allocate"],
      in: { ...drawn(), "design allocate": { rules: [], common: true } },
    },
    subcohort: {
      value: column,
      label: "Subcohort",
      help: "for `cch`, the column that is 1 for members of the random subcohort",
    },
    controls: {
      value: number("M"),
      label: "Controls for each case",
      help: "for `ncc`, the number of controls drawn for each case",
      commands: [...READS_DESIGN, ...DRAWS],
      in: drawn({
        help: "draw so many controls for each case. For `cch` it holds within `--strata`, and may be a fraction",
      }),
    },
    match: {
      value: list(column),
      label: "Matched on",
      help: "for `ncc`, the columns on which controls are matched",
      commands: [...READS_DESIGN, ...DRAWS],
      in: drawn(),
    },
    set: {
      value: column,
      label: "Matched sets",
      help: "for `ncc`, the column of each subject's matched sets, as in `4;17;52*`, or of the set in a file with a row for each member",
    },
    sets: {
      value: secondTable,
      label: "File of matched sets",
      help: "for `ncc`, a file with a row for each member of each set, and their markers. FILE is then the cohort",
      rules: [needs("design", "ncc"), notWith("sampled", { because: "since its members are the sample" })],
      setting: false,
    },
    setCase: {
      value: column,
      label: "Case of the set",
      help: "the column of `--sets` that is 1 for each set's case",
      rules: [needs("sets")],
    },
    augment: {
      value: terms,
      label: "Rake to",
      help: "rake the weights to these terms, which are known for everyone",
      commands: [...READS_DESIGN, "design simulate"],
    },
    completeRows: {
      value: toggle,
      label: "Complete rows are the cohort",
      help: "analyse the complete rows as a cohort, even if they look like a case-control sample",
      commands: ANALYSING,
      rules: [notWith("design", { because: "which makes its own weights" })],
    },
  },
);
