import { LIMITS } from "@tdroc/core/internal";
import { ACCURACY, ESTIMATING, EVERY_COMMAND, FITTING, MODELLING } from "./commands.js";
import { topic } from "./option.js";
import { notWith } from "./rules.js";
import { choice, integer, number, toggle } from "./values.js";

const WITH_INTERVALS = [notWith("ci", { value: "none" })];

export const INTERVALS = topic(
  { group: "Intervals", commands: FITTING },
  {
    ci: {
      value: choice({
        auto: "a closed form if there is one, or else perturb",
        influence: "closed form",
        perturb: "random weights",
        bootstrap: "",
        none: "",
      }),
      label: "Intervals",
      help: "how the intervals are made",
      default: "auto",
      commands: [...FITTING, "survival"],
      setting: false,
      in: {
        survival: { value: choice(["auto", "none"]) },
        "design allocate": { value: choice(["auto", "influence", "perturb"]), help: "how each stratum's SD is found" },
        "design simulate": { value: choice(["auto", "influence", "perturb", "none"]) },
      },
    },
    level: {
      value: number("L"),
      label: "Level",
      help: "the level of the intervals",
      default: 0.95,
      commands: [...ESTIMATING, "survival", "design simulate"],
      rules: WITH_INTERVALS,
      setting: false,
    },
    bands: {
      value: toggle,
      label: "Simultaneous bands",
      help: "make the intervals hold simultaneously over the horizons and groups",
      commands: ACCURACY,
      rules: WITH_INTERVALS,
    },
    replicates: {
      value: integer("B", 2, LIMITS.replicates),
      label: "Replicates",
      help: "the number of replicates",
      default: 1000,
      rules: WITH_INTERVALS,
      setting: false,
      // The error of each run's SE averages out over the runs.
      in: { "design simulate": { default: 100 } },
    },
    seed: {
      value: integer("S", 0, 2 ** 32 - 1),
      label: "Seed",
      help: "the seed of all that is random",
      default: 1,
      commands: [...FITTING, "design sample"],
      setting: false,
      in: { "design sample": { group: "Design to draw" } },
    },
    threads: {
      value: integer("N", 1),
      label: "Threads",
      help: "the number of threads (default: all cores); it changes no digit",
      commands: [...EVERY_COMMAND, "demo"],
      scope: "run",
      hidden: true,
      in: Object.fromEntries(MODELLING.map((command) => [command, { hidden: false }])),
    },
  },
);
