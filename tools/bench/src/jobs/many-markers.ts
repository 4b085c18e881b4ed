import { tdroc, type Job } from "../job.js";

const OUTCOME = "--time time --event event";

/** Thousands of markers, as whole processes. */
export const MANY_MARKERS: readonly Job[] = [
  {
    name: "screen",
    work: "Start, read, and `screen` 20,000 markers: AUC with SE, and Cox",
    sizes: [500],
    markers: 20_000,
    ours: tdroc(`screen ${OUTCOME} --markers G* --at 3 --censoring marginal --format json`),
    peers: [{ name: "riskRegression, survival", side: { kind: "script", script: "many.R", task: "screen" } }],
    target: 30,
  },
  {
    name: "lasso",
    work: "Start, read, and tune a lasso on 20,000 markers by ten-fold cross-validation",
    sizes: [500],
    markers: 20_000,
    ours: tdroc(`fit ${OUTCOME} --model lasso:columns(G*) --format json`),
    peers: [
      {
        name: "glmnet",
        side: { kind: "script", script: "many.R", task: "lasso" },
        difference: { reason: "λ from other folds", tolerance: 0.25 },
      },
    ],
    target: 3,
  },
  {
    name: "lasso-validated",
    work: "`evaluate` that lasso, tuned afresh in each of 50 folds",
    sizes: [500],
    markers: 20_000,
    ours: tdroc(`evaluate ${OUTCOME} --model lasso:columns(G*) --at 3`),
    seconds: 30,
  },
];

/** A file of 1 GB, whose numbers take 1.2 GB. */
export const LARGE_SCREEN: Job = {
  name: "screen-large",
  work: "Start, read, and `screen` 3,000 markers",
  sizes: [50_000],
  markers: 3000,
  ours: tdroc(`screen ${OUTCOME} --markers G* --at 3`),
  seconds: 60,
  megabytes: 2000,
};
