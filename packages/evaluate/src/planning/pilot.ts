import { badCell, columnOf, isMissing, type Table, type Warning } from "@tdroc/core/internal";
import type { Design } from "@tdroc/designs";
import { prepareAnalysis } from "../accuracy/analysis.js";
import { itemsOf } from "../accuracy/curves.js";
import { accuracyOf } from "../accuracy/estimand.js";
import { coefficientsOf } from "../coefficients/estimand.js";
import { fitRequestOf, fittingOn } from "../coefficients/fitting.js";
import type { Estimand } from "../inference/estimand.js";
import { isCoefficient, omit } from "../plan/design-options.js";
import type { Inference } from "../plan/inference-plan.js";
import { planKeys } from "../plan/options/table.js";
import type { FitPlan, Plan } from "../plan/plan.js";
import { loadPlugins } from "../plan/plugins.js";
import { requestOf } from "../plan/request.js";
import { optionSettings, settingsOf } from "../plan/settings.js";
import { refuseGiven, usage } from "../plan/usage.js";
import type { Settings } from "../results/result.js";
import { planScores, type ScorePlan } from "../scores/score-plan.js";
import { openStudy, type Study } from "../study/study.js";
import { readSubjects } from "../study/subjects.js";

/** The column that makes a cohort in which everybody is measured a sample of itself. */
const EVERYBODY = "(everybody)";

/** One estimate in the data from which a sample is planned. */
export interface Pilot {
  readonly study: Study;
  readonly design: Design;
  readonly inference: Inference;
  /** It gives just one row. */
  readonly estimand: Estimand;
  readonly settings: Settings;
  readonly warnings: readonly Warning[];
}

type Opened = Omit<Pilot, "design">;

/** Reads the one measure or coefficient of a plan from a case-cohort pilot or, without a design, from a whole cohort. */
export async function openPilot(given: Table, givenPlan: Plan): Promise<Pilot> {
  const [score] = planScores(givenPlan.scores, givenPlan, await loadPlugins(givenPlan.plugins));
  if (score.kind === "model" && (score.model.knowsDesign || score.model.usesUnsampled)) {
    throw usage(`A sample is planned for a weighted fit, which ${score.label} is not. Use cox with the same terms.`);
  }
  const [table, plan] = givenPlan.design ? [given, givenPlan] : asCensus(given, givenPlan, score);
  const [measure, ...others] = Array.isArray(plan.measures) ? plan.measures : [];
  if (others.length > 0) throw usage("A sample is planned for one measure. Give just one.");
  const opened = await (isCoefficient(measure) ? coefficientOf(table, plan, measure) : measureOf(table, plan));
  const design = opened.study.design as Design;
  return { ...opened, design, warnings: [...design.warnings, ...opened.warnings] };
}

function asCensus(table: Table, plan: Plan, score: ScorePlan): [Table, Plan] {
  refuseGiven(plan, ["sampled"], "marks a pilot, and so needs --design cch");
  const { table: subjects } = readSubjects(table, plan, { columns: score.columns, keepsIncomplete: true });
  for (const name of score.columns) {
    const row = Array.prototype.findIndex.call(columnOf(subjects, name), isMissing);
    const rule = "A sample is planned from scores for everybody, or from a pilot with --design cch and --sampled.";
    if (row >= 0) throw badCell(subjects, name, row, rule);
  }
  const columns = { ...table.columns, [EVERYBODY]: new Float64Array(table.rowCount).fill(1) };
  return [
    { ...table, columns },
    { ...plan, design: "cch", sampled: EVERYBODY, cohortSize: "all" },
  ];
}

async function measureOf(table: Table, plan: Plan): Promise<Opened> {
  const analysis = prepareAnalysis(table, await requestOf({ ...plan, cv: "none" }));
  const { study, inference, scorers } = analysis;
  const estimand = accuracyOf(analysis, itemsOf(analysis));
  if (estimand.targets.filter(({ isHidden }) => !isHidden).length > 1) {
    throw usage("A sample is planned for one number: give one --measure, --at and --method.");
  }
  return { study, inference, estimand, settings: settingsOf(analysis, []), warnings: scorers[0].model?.warnings ?? [] };
}

async function coefficientOf(table: Table, plan: Plan, measure: string): Promise<Opened> {
  refuseGiven(
    plan,
    planKeys("design allocate").filter((key) => key !== "measures" && !planKeys("fit").includes(key)) as (keyof Plan)[],
    "has no bearing on a coefficient",
  );
  const request = await fitRequestOf(omit(plan, ["measures"]) as FitPlan, table);
  const fitting = fittingOn(openStudy(table, plan, request.needs), request);
  const { study, inference, models, horizons } = fitting;
  const [[model], [time]] = [models, horizons];
  if (!model.plan.model.timeSpecific)
    refuseGiven(plan, ["at"], `has no bearing on the coefficients of ${model.plan.label}`);
  if (horizons.length > 1) throw usage("A sample is planned for one number: give one horizon in --at.");
  const fit = model.original(time);
  const terms = fit.terms ?? model.covariates.names;
  const j = terms.findIndex((term) => measure === `coef@term=${term}`);
  if (j < 0)
    throw usage(`--measure coef@term=NAME takes one of the terms ${terms.join(", ")}, and "${measure}" does not.`);
  // Leverage belongs to the size of the pilot, and not to that of the planned sample.
  const all = coefficientsOf({ ...fitting, inference: { ...fitting.inference, ci: "influence" } });
  return {
    study,
    inference,
    estimand: { ...all, targets: all.targets.map((target, k) => ({ ...target, isHidden: k !== j })) },
    settings: optionSettings(request),
    warnings: model.warnings,
  };
}
