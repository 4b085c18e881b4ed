import { TdrocError } from "@tdroc/core";
import { unusedDrawOptions } from "../plan/inference-plan.js";
import type { RunOptions } from "../plan/plan.js";
import { noticeIfLong, runJob } from "../run.js";
import { tidy } from "../results/tidy.js";
import { omit } from "../plan/design-options.js";
import type { SimulatePlan } from "../plan/design-plans.js";
import type { SimulationResult } from "../results/design-results.js";
import { RunLog } from "../planning/run-log.js";
import { RunSummary } from "../planning/run-summary.js";
import { prepareSimulation, simulationTask, type Run, type SimulationJob } from "../planning/simulation.js";

/** About how long the first run spends on compiling the code. */
const WARM_UP_MS = 300;

/**
 * Simulates cohorts, and analyses each in full and under a design, to show the design's bias, precision and coverage.
 * Run r depends on the seed and r alone. `prentice`, `self-prentice`, `clogit` and `npmle` are set against `cox`.
 * @example await designSimulate({ cohort: 5000, hr: [3, 1], censor: [0.5, 2], design: "ncc", controls: 2,
 *   scores: [{ model: "cox:y1" }], at: [1], ci: "none" })
 */
export async function designSimulate(plan: SimulatePlan, run: RunOptions = {}): Promise<SimulationResult> {
  run.signal?.throwIfAborted();
  const simulation = await prepareSimulation(plan);
  const { scenario, draw, runs, design } = simulation;
  const task = simulationTask(simulation);

  // The first run shows whether the options fit the data at all. In a later one, that they do not is bad luck.
  const started = performance.now();
  const first = task(0);
  if (first.failure?.code === "usage") throw new TdrocError("usage", first.failure.message);
  const isResampled = first.settings ? first.settings.replicates !== undefined : true;
  const unused = unusedDrawOptions(plan, isResampled, true);
  const quicker = "Fewer --runs or --replicates, or --ci none, would be quicker.";
  noticeIfLong(runs, performance.now() - started - WARM_UP_MS, quicker, run);

  const summary = new RunSummary(runs);
  const log = new RunLog(runs, design.inference.ci !== "none");
  const consume = (result: Run, index: number) => {
    summary.add(index, "full", result.full);
    summary.add(index, "design", result.design);
    log.add(index, result);
  };
  const job: SimulationJob = { kind: "simulation", plan };
  await runJob(runs, (index) => (index === 0 ? first : task(index)), consume, job, run);

  const rows = summary.rows();
  const { settings, n, events } = log.samples();
  if (rows.every(({ group, estimate }) => group === "full" || estimate === null)) throw log.error();
  const analysed = omit(settings, ["time", "event", "sampled", "subcohort", "set"]);
  return {
    rows,
    n,
    counts: { rows: scenario.cohort, cohort: scenario.cohort, events, leftOut: 0, missing: {}, horizons: [] },
    warnings: [...log.warnings(), ...unused],
    settings: tidy({ ...scenario, ...analysed, ...draw, runs, seed: design.inference.seed }),
    failed: log.failed,
  };
}
