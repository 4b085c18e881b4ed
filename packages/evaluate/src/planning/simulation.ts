import { checkChoice, isTdrocError, toTable, type TdrocError, type Warning } from "@tdroc/core/internal";
import { randomStreams } from "@tdroc/core/random";
import { drawSample, type SampleOptions } from "@tdroc/designs/internal";
import { BUILT_IN_MODELS, builtInModel } from "@tdroc/models/internal";
import { prepareAnalysis, type Analysis } from "../accuracy/analysis.js";
import { itemsOf } from "../accuracy/curves.js";
import { accuracyOf } from "../accuracy/estimand.js";
import { coefficientsOf } from "../coefficients/estimand.js";
import { fittingOf } from "../coefficients/fitting.js";
import { analysisOf, countSampled, DRAW_OPTIONS, drawOptionsOf } from "../commands/design-sample.js";
import { rowsOf } from "../inference/bands.js";
import type { Estimand } from "../inference/estimand.js";
import { inferAtOnce } from "../inference/infer.js";
import { checkValues } from "../plan/check-options.js";
import { isCoefficient, omit } from "../plan/design-options.js";
import type { Scenario, SimulatePlan } from "../plan/design-plans.js";
import { withDefaults } from "../plan/options/table.js";
import type { Plan } from "../plan/plan.js";
import { requestOf, type Request } from "../plan/request.js";
import { settingsOf } from "../plan/settings.js";
import { columnsOfTerms } from "../plan/study-plan.js";
import { usage } from "../plan/usage.js";
import type { Row, Settings } from "../results/result.js";
import type { JobData } from "../run.js";
import type { ScorePlan } from "../scores/score-plan.js";
import { checkScenario, SCENARIO_OPTIONS, SIMULATED_COLUMNS, simulateCohort } from "./simulate-cohort.js";

/** A plan of a simulation, understood and checked. */
export interface Simulation {
  readonly scenario: Required<Scenario>;
  readonly draw: SampleOptions;
  readonly runs: number;
  readonly full: Request;
  readonly design: Request;
}

/** What one cohort gave. A run that failed has whatever was done before it did. */
export interface Run {
  full?: Row[];
  design?: Row[];
  /** The size of the sample, and its cases. */
  sampled?: { n: number; events: number };
  /** Those of the analysis under the design. */
  settings?: Settings;
  warnings?: readonly Warning[];
  failure?: Pick<TdrocError, "code" | "message">;
}

export interface SimulationJob extends JobData {
  readonly kind: "simulation";
  readonly plan: SimulatePlan;
}

export async function prepareSimulation(plan: SimulatePlan): Promise<Simulation> {
  checkValues("design simulate", plan);
  const { runs, replicates } = withDefaults("design simulate", plan);
  const own = [...SCENARIO_OPTIONS, ...DRAW_OPTIONS, "runs"] as const;
  const scenario = checkScenario(plan);
  const draw = drawOptionsOf(plan);
  if (Array.isArray(plan.measures) && plan.measures.some(isCoefficient)) {
    throw usage("A simulation always gives the coefficients of each --model, so leave coef out of --measure.");
  }
  const cv = plan.cv ?? (plan.cvRepeats === undefined ? "none" : undefined);
  const unsampled: Plan = { ...omit(plan, [...own, "augment"]), time: "time", event: "event", cv };
  const request = await requestOf({ ...unsampled, ...analysisOf(draw), cohortSize: "all", augment: plan.augment });
  checkScores(request, draw);
  const design = { ...request, inference: { ...request.inference, replicates } };
  return {
    scenario,
    draw,
    runs,
    design,
    full: { ...design, plan: unsampled, scores: design.scores.map(inFullCohort) },
  };
}

/** The same task, made afresh in a worker. */
export async function simulationJob({ plan }: SimulationJob) {
  return simulationTask(await prepareSimulation(plan));
}

/** Simulates, samples and analyses one cohort. All that is random in a run comes from the stream of its number. */
export function simulationTask({ scenario, draw, full, design }: Simulation): (index: number) => Run {
  const streamOf = randomStreams(design.inference.seed);
  return (index) => {
    const random = streamOf(index);
    const columns = simulateCohort(scenario, random);
    const inference = { ...design.inference, seed: random.below(2 ** 32) };
    const run: Run = {};
    try {
      const table = toTable(columns);
      const inFull = prepareAnalysis(table, { ...full, inference });
      run.full = runRows(inFull);
      const { cohort } = inFull.study.whole;
      const sample = drawSample(table, cohort, draw, random);
      const { sampled, subcohort, set } = sample;
      const drawn = toTable({ ...columns, sampled, ...(subcohort && { subcohort }), ...(set && { set }) });
      const inSample = prepareAnalysis(drawn, { ...design, inference });
      run.design = runRows(inSample);
      run.sampled = countSampled(cohort, sample);
      run.settings = settingsOf(inSample, [...run.full, ...run.design]);
      run.warnings = [...sample.warnings, ...inSample.scorers.flatMap(({ model }) => model?.warnings ?? [])];
    } catch (error) {
      if (!isTdrocError(error)) throw error;
      run.failure = { code: error.code, message: error.template };
    }
    return run;
  };
}

/** The coefficients and the measures of one simulated cohort, as `fit` and `evaluate` give them. */
function runRows(analysis: Analysis): Row[] {
  const estimands: Estimand[] = [coefficientsOf(fittingOf(analysis)), accuracyOf(analysis, itemsOf(analysis))];
  const findings = estimands.flatMap((estimand) => inferAtOnce(estimand, analysis.inference).findings);
  return rowsOf(findings, analysis.inference).filter(({ measure }) => measure !== "loglik");
}

function checkScores({ plan, scores }: Request, { size, strata = [], match = [] }: SampleOptions): void {
  const terms = [plan.augment, plan.censoring].flatMap(columnsOfTerms);
  for (const name of [...scores.flatMap(({ columns }) => columns), ...strata, ...match, ...terms]) {
    checkChoice("A column of a simulated cohort", String(name).toLowerCase(), SIMULATED_COLUMNS);
  }
  const pseudo = scores.find((score) => score.kind === "model" && /^(self-)?prentice$/.test(score.model.name));
  if (pseudo && size === undefined) throw usage(`${pseudo.label} needs the random subcohort of --design cch --size N.`);
}

/** With everybody measured, each of the built-in fits for two-phase samples is the Cox model. */
function inFullCohort(score: ScorePlan): ScorePlan {
  if (score.kind !== "model" || !Object.hasOwn(BUILT_IN_MODELS, score.model.name)) return score;
  return score.model.knowsDesign || score.model.usesUnsampled ? { ...score, model: builtInModel("cox", {}) } : score;
}
