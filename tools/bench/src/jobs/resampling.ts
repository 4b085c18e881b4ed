import { evaluate, type Plan } from "@tdroc/evaluate";
import { workerThreads } from "@tdroc/evaluate/node";
import { call, inR, type Job, type Side } from "../job.js";
import { modelOf, OUTCOME } from "./inputs.js";

// Two SDs of 1,000 draws each have a ratio whose SD is 3.2%.
const R_LOOP = inR("perturb", "coxph.fit loop", { reason: "Monte Carlo error", tolerance: 0.12 });

const OTHER_DRAWS = { reason: "Monte Carlo error", tolerance: 0.003 };

/** Replicates and validations of a Cox fit. The value is the AUC's standard error, or the validated estimate. */
export const RESAMPLING: readonly Job[] = [
  {
    name: "perturb",
    work: "1,000 replicates of a 5-term Cox fit and its AUC, on one thread",
    sizes: [5000],
    ours: perturb(1000, 1),
    peers: [R_LOOP],
    target: 3,
  },
  {
    name: "perturb-all",
    work: "The same on all threads",
    sizes: [5000],
    ours: perturb(1000),
    peers: [R_LOOP],
    target: 3,
  },
  {
    name: "threads",
    work: "4,000 such replicates on two threads",
    sizes: [20_000],
    ours: perturb(4000, 2),
    peers: [{ name: "one thread", side: perturb(4000, 1) }],
    target: 1.7,
  },
  {
    name: "cv",
    work: "5 × 10 cross-validation of a 5-term Cox model, AUC and Brier score; ours with intervals",
    sizes: [1e5],
    ours: validated({ at: [1], measures: ["auc", "brier"] }),
    peers: [inR("cv", "riskRegression", OTHER_DRAWS)],
    target: 60,
  },
  {
    name: "optimism",
    work: "Harrell's index of the same model, less its optimism in 200 bootstrap samples",
    sizes: [5000],
    ours: validated({ measures: ["c-harrell"], validate: "bootstrap" }),
    peers: [inR("optimism", "rms", OTHER_DRAWS)],
    target: 15,
  },
];

function validated(options: Partial<Plan>): Side {
  const plan: Plan = { ...OUTCOME, scores: [{ model: modelOf("cox", 5) }], ...options };
  return call(async (cohort) => (await evaluate(cohort, plan, { threads: workerThreads() })).rows[0].estimate ?? NaN);
}

function perturb(replicates: number, threads?: number): Side {
  const plan: Plan = {
    ...OUTCOME,
    scores: [{ model: modelOf("cox", 5) }],
    at: [1],
    cv: "none",
    ci: "perturb",
    replicates,
  };
  return call(async (cohort) => (await evaluate(cohort, plan, { threads: workerThreads(threads) })).rows[0].se ?? NaN);
}
