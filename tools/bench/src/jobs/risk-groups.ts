import { survival } from "@tdroc/evaluate";
import { call, inR, type Job } from "../job.js";
import { OUTCOME } from "./inputs.js";

/** Two risk groups, with all that `survival` gives for them. */
export const RISK_GROUPS: readonly Job[] = [
  {
    name: "log-rank",
    work: "Curves, medians, hazard ratio and log-rank test of two groups",
    sizes: [1e4, 1e5],
    ours: call((cohort) => {
      const { rows } = survival(cohort, { ...OUTCOME, scores: [{ marker: "m1" }], split: [0], at: [1] });
      return rows.at(-1)?.estimate ?? NaN;
    }),
    peers: [inR("log-rank", "survival")],
    target: 2,
  },
];
