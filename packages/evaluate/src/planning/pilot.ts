import { badCell, Buffers, columnOf, isMissing, TdrocError, type Table, type Warning } from "@tdroc/core/internal";
import type { Design } from "@tdroc/designs";
import { prepareAnalysis } from "../accuracy/analysis.js";
import { layoutOf } from "../accuracy/curves.js";
import { influenceParts } from "../accuracy/influence-errors.js";
import { measureAll } from "../accuracy/measure-panel.js";
import { ESTIMATION } from "../plan/check-request.js";
import { isClosedForm } from "../plan/needs.js";
import { requestOf } from "../plan/request.js";
import { settingsOf } from "../plan/settings.js";
import { prepareFitting } from "../coefficients/fitting.js";
import { isUndefinedResult } from "../failures.js";
import type { Inference } from "../plan/inference-plan.js";
import type { FitPlan, Plan } from "../plan/plan.js";
import { loadPlugins } from "../plan/plugins.js";
import type { Row, Settings } from "../results/result.js";
import { modelSettings, planScores, scoreSettings, type ScorePlan } from "../scores/score-plan.js";
import { studySettings } from "../study/counts.js";
import type { Study } from "../study/study.js";
import { originalWeighting } from "../study/weighting.js";
import { tidy } from "../results/tidy.js";
import { refuseGiven, usage } from "../plan/usage.js";
import { isCoefficient, omit } from "../plan/design-options.js";

/** The column that makes a cohort in which everybody is measured a sample of itself. */
const EVERYBODY = "(everybody)";

/** One estimate in the data from which a sample is planned. */
export interface Pilot {
  readonly study: Study;
  readonly design: Design;
  readonly inference: Inference;
  readonly target: Row;
  /** If they have a closed form, its derivatives by the sampling weights and by those of the censoring curve. */
  readonly derivatives?: readonly Float64Array[];
  /** The estimate under other sampling weights, with the censoring curve fixed. `NaN` where it is undefined. */
  readonly estimate: (weights: Float64Array) => number;
  readonly settings: Settings;
  readonly warnings: readonly Warning[];
}

type Estimand = Omit<Pilot, "design">;

/** Reads the one measure or coefficient of a plan from a case-cohort pilot or, without a design, from a whole cohort. */
export async function openPilot(given: Table, givenPlan: Plan): Promise<Pilot> {
  const [score] = planScores(givenPlan.scores, givenPlan, await loadPlugins(givenPlan.plugins));
  if (score.kind === "model" && (score.model.knowsDesign || score.model.usesUnsampled)) {
    throw usage(`A sample is planned for a weighted fit, which ${score.label} is not. Use cox with the same terms.`);
  }
  const [table, plan] = givenPlan.design ? [given, givenPlan] : asCensus(given, givenPlan, score);
  const [measure, ...others] = Array.isArray(plan.measures) ? plan.measures : [];
  if (others.length > 0) throw usage("A sample is planned for one measure. Give just one.");
  const estimand = await (isCoefficient(measure) ? coefficientOf(table, plan, measure) : measureOf(table, plan));
  const design = estimand.study.design as Design;
  return { ...estimand, design, warnings: [...design.warnings, ...estimand.warnings] };
}

function asCensus(table: Table, plan: Plan, score: ScorePlan): [Table, Plan] {
  refuseGiven(plan, ["sampled"], "marks a pilot, and so needs --design cch");
  for (const name of score.columns) {
    const row = Array.prototype.findIndex.call(columnOf(table, name), isMissing);
    const rule = "A sample is planned from scores for everybody, or from a pilot with --design cch and --sampled.";
    if (row >= 0) throw badCell(table, name, row, rule);
  }
  const columns = { ...table.columns, [EVERYBODY]: new Float64Array(table.rowCount).fill(1) };
  return [
    { ...table, columns },
    { ...plan, design: "cch", sampled: EVERYBODY, cohortSize: "all" },
  ];
}

async function measureOf(table: Table, plan: Plan): Promise<Estimand> {
  const analysis = prepareAnalysis(table, await requestOf({ ...plan, cv: "none" }));
  const { study, inference, scores, scorers, estimations, horizons } = analysis;
  const layout = layoutOf(analysis, [0, 1]);
  const [cell, ...others] = layout.cells();
  if (others.length > 0) throw usage("A sample is planned for one number: give one --measure, --at and --method.");
  const { measure } = layout.items[cell.item];
  const isClosed = isClosedForm(analysis, scores[0], measure, estimations[0]);
  let derivatives: Pilot["derivatives"];
  const { numbers, reasons } = measureAll(layout, originalWeighting(study), {
    isStrict: true,
    observe({ index }, computed) {
      if (!isClosed || index !== cell.index || typeof computed !== "object") return;
      derivatives = influenceParts(layout, cell, computed, new Buffers());
    },
  });
  const reason = reasons.get(cell.index);
  if (reason) throw new TdrocError("undefined-result", reason);
  const time = "parts" in measure ? undefined : horizons[0];
  return {
    study,
    inference,
    target: tidy({ measure: measure.name, score: scores[0].label, time, estimate: numbers[cell.index] }),
    derivatives,
    estimate: (sample) => measureAll(layout, { whole: study.whole.weights, sample }).numbers[cell.index],
    settings: settingsOf(analysis, []),
    warnings: scorers[0].model?.warnings ?? [],
  };
}

async function coefficientOf(table: Table, plan: Plan, measure: string): Promise<Estimand> {
  refuseGiven(plan, [...ESTIMATION, "competing", "markerFit"], "has no bearing on a coefficient");
  const { study, inference, models, horizons } = await prepareFitting(table, omit(plan, ["measures"]) as FitPlan);
  const [[model], [time]] = [models, horizons];
  if (!model.plan.model.timeSpecific)
    refuseGiven(plan, ["at"], `has no bearing on the coefficients of ${model.plan.label}`);
  if (horizons.length > 1) throw usage("A sample is planned for one number: give one horizon in --at.");
  const fit = model.original(time);
  const terms = fit.terms ?? model.covariates.names;
  const j = terms.findIndex((term) => measure === `coef@term=${term}`);
  if (j < 0)
    throw usage(`--measure coef@term=NAME takes one of the terms ${terms.join(", ")}, and "${measure}" does not.`);
  const influence = fit.influence?.()[j];
  return {
    study,
    inference,
    target: tidy({ measure: "coef", score: model.plan.label, time, term: terms[j], estimate: fit.coefficients[j] }),
    derivatives: influence && [influence],
    estimate(sample) {
      try {
        return model.fits({ whole: study.whole.weights, sample })(time).coefficients[j];
      } catch (error) {
        if (isUndefinedResult(error, ["fit-failed"])) return NaN;
        throw error;
      }
    },
    settings: {
      ...studySettings(plan),
      scores: [scoreSettings(model.plan)],
      ...modelSettings([model.plan], plan, false),
    },
    warnings: model.warnings,
  };
}
