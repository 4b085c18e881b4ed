import { tmpdir } from "node:os";
import { join } from "node:path";
import { tdroc, type Job, type Peer } from "../job.js";
import { modelOf } from "./inputs.js";

const COHORT = "--time time --event event --at 1";
const PBC =
  "--time time --event death --at 1826 --marker bili --model cox:age+log(bili)+log(albumin)+edema+log(protime)";
const TWO_AUCS = tdroc(`evaluate ${COHORT} --marker m1 --marker m2 --measure auc --format json`);
const SCORE: Peer = { name: "riskRegression", side: { kind: "script", script: "whole.R" } };

/** The main job from start to finish. */
export const WHOLE: readonly Job[] = [
  {
    name: "whole",
    work: "Start, read a CSV file, 2 AUCs with intervals",
    sizes: [1000],
    ours: TWO_AUCS,
    peers: [SCORE],
    target: 20,
  },
  {
    name: "whole-large",
    work: "The same on a 176 MB file",
    sizes: [1e6],
    ours: TWO_AUCS,
    peers: [SCORE],
    target: 6,
    megabytes: 400,
  },
];

/** Commands with their default options: a model is cross-validated. */
export const DEFAULTS: readonly Job[] = [
  {
    name: "evaluate-pbc",
    work: "`evaluate` a marker and a 5-term Cox model on PBC",
    sizes: [312],
    source: "pbc",
    ours: tdroc(`evaluate ${PBC}`),
    seconds: 1,
  },
  {
    name: "report-pbc",
    work: "`report` of the same",
    sizes: [312],
    source: "pbc",
    ours: tdroc(`report ${PBC}`, "--out", join(tmpdir(), "tdroc-bench-report.html")),
    seconds: 1,
  },
  {
    name: "evaluate-cox",
    work: "`evaluate` a 5-term Cox model",
    sizes: [1e4],
    ours: tdroc(`evaluate ${COHORT} --model ${modelOf("cox", 5)}`),
    seconds: 5,
  },
  {
    name: "evaluate-km",
    work: "`evaluate --method km --ci none`",
    sizes: [1e5],
    ours: tdroc(`evaluate ${COHORT} --marker m1 --method km --ci none`),
    seconds: 5,
  },
  {
    name: "evaluate-nne",
    work: "`evaluate --method nne --ci none`",
    sizes: [1e5],
    ours: tdroc(`evaluate ${COHORT} --marker m1 --method nne --ci none`),
    seconds: 5,
  },
];

/** The main job on a file of 1.8 GB. */
export const LARGE: readonly Job[] = [
  {
    name: "evaluate-large",
    work: "Start, read a CSV file, 2 AUCs with intervals",
    sizes: [1e6, 1e7],
    ours: TWO_AUCS,
    megabytes: 2000,
  },
];
