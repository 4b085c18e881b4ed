import { TdrocError, toTable, type Columns, type Table } from "@tdroc/core";
import { saveModel } from "@tdroc/models";
import { addedTermRows } from "../coefficients/added-terms.js";
import { prepareFitting, type Fitting } from "../coefficients/fitting.js";
import { intervalSettings, unusedDrawOptions } from "../plan/inference-plan.js";
import type { FitPlan, RunOptions } from "../plan/plan.js";
import type { FitResult } from "../results/result.js";
import { modelSettings, scoreSettings } from "../scores/score-plan.js";
import { countsOf, studySettings } from "../study/counts.js";
import { tidy, tidyWarnings } from "../results/tidy.js";
import { usage } from "../plan/usage.js";
import { coefficientsOf } from "../coefficients/estimand.js";
import { rowsOf } from "../inference/bands.js";
import { infer } from "../inference/infer.js";
import { groupsOf } from "../study/groups.js";

/**
 * The coefficients of one or more models, with intervals, and each row's risk at the horizons, if any are given.
 * @example await fit(table, { time: "time", event: "death", scores: [{ model: "cox:age+log(bili)" }] })
 */
export async function fit(data: Table | Columns, plan: FitPlan, run: RunOptions = {}): Promise<FitResult> {
  run.signal?.throwIfAborted();
  const fitting = await prepareFitting(toTable(data), plan);
  const { study, models, horizons, inference } = fitting;
  const job = { kind: "coefficients", table: study.source, plan };
  const { findings, isResampled, warnings } = await infer(coefficientsOf(fitting, { withRisks: true }), inference, run, job);
  const estimated = rowsOf(findings, inference);
  if (estimated.every(({ estimate }) => estimate === null)) throw new TdrocError("undefined-result", findings[0].reason ?? "");
  const unused = unusedDrawOptions(plan, isResampled, false);
  const rows = estimated.concat(await addedTermRows(fitting, run, findings));
  const scores = models.map((model) => model.plan);
  const fitWarnings = models.flatMap((model) => model.warnings);
  return {
    rows,
    n: study.sample.cohort.size,
    counts: countsOf(study, groupsOf(study), horizons),
    warnings: tidyWarnings([...(study.design?.warnings ?? []), ...fitWarnings, ...warnings, ...unused]),
    settings: tidy({
      ...studySettings(plan),
      at: plan.at && horizons,
      scores: scores.map(scoreSettings),
      ...modelSettings(scores, plan, false),
      ...intervalSettings(inference, rows),
    }),
    save: () => save(fitting, plan),
  };
}

function save({ study, models, horizons }: Fitting, plan: FitPlan): string {
  if (models.length > 1) throw usage("A file holds one model, so --save needs just one --model.");
  const [{ plan: score, terms, original, covariates }] = models;
  const { time, event, cause } = plan;
  return saveModel({
    model: score.model,
    terms,
    fit: score.model.timeSpecific ? horizons.map((horizon) => original(horizon)) : original(),
    horizons,
    subjects: { ...study.sample, covariates },
    about: tidy({ time, event, cause, subjects: study.sample.cohort.size }),
  });
}
