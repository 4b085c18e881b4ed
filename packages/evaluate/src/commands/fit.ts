import { TdrocError, toTable, type TableLike } from "@tdroc/core";
import { baselineLevels, saveModel } from "@tdroc/models/internal";
import { addedTermRows } from "../coefficients/added-terms.js";
import { coefficientsOf } from "../coefficients/estimand.js";
import { prepareFitting, type Fitting } from "../coefficients/fitting.js";
import { hazardsTestRows } from "../coefficients/hazards-test.js";
import { rowsOf } from "../inference/bands.js";
import { infer } from "../inference/infer.js";
import { intervalSettings, unusedDrawOptions } from "../plan/inference-plan.js";
import type { FitPlan, RunOptions } from "../plan/plan.js";
import { usage } from "../plan/usage.js";
import type { FitResult } from "../results/result.js";
import { tidy, tidyWarnings } from "../results/tidy.js";
import { countsOf } from "../study/counts.js";
import { groupsOf } from "../study/groups.js";
import { unitOf } from "../study/subject-options.js";

/**
 * The coefficients of one or more models, with intervals, and each row's risk at the horizons, if any are given.
 * @example await fit(table, { time: "time", event: "death", scores: [{ model: "cox:age+log(bili)" }] })
 */
export async function fit(data: TableLike, plan: FitPlan, run: RunOptions = {}): Promise<FitResult> {
  run.signal?.throwIfAborted();
  const fitting = await prepareFitting(toTable(data), plan);
  const { study, models, horizons, inference } = fitting;
  const job = { kind: "coefficients", table: study.source, plan };
  const { findings, isResampled, warnings } = await infer(
    coefficientsOf(fitting, { withRisks: true }),
    inference,
    run,
    job,
  );
  const estimated = rowsOf(findings, inference);
  if (estimated.length > 0 && estimated.every(({ estimate }) => estimate === null))
    throw new TdrocError("undefined-result", findings[0].reason ?? "");
  const unused = unusedDrawOptions(plan, isResampled, false);
  const rows = estimated.concat(await addedTermRows(fitting, run, findings), plan.phTest ? hazardsTestRows(fitting) : []);
  const scores = fitting.settings.scores?.map((score, k) => {
    const baselines = baselineLevels(models[k].terms);
    return Object.keys(baselines).length > 0 && !models[k].plan.model.terms ? { ...score, baselines } : score;
  });
  const fitWarnings = models.flatMap((model) => model.warnings);
  return {
    rows,
    n: study.sample.cohort.size,
    counts: countsOf(study, groupsOf(study), horizons),
    warnings: tidyWarnings([...(study.design?.warnings ?? []), ...fitWarnings, ...warnings, ...unused]),
    settings: tidy({ ...fitting.settings, scores, at: plan.at && horizons, ...intervalSettings(inference, rows) }),
    save: ({ exact = false } = {}) => save(fitting, plan, exact),
  };
}

function save({ study, models, horizons }: Fitting, plan: FitPlan, exact: boolean): string {
  if (models.length > 1) throw usage("A file holds one model, so --save needs just one --model.");
  const [{ plan: score, terms, original, covariates }] = models;
  const { time, event, cause } = plan;
  return saveModel({
    model: score.model,
    terms,
    fit: score.model.timeSpecific ? horizons.map((horizon) => original(horizon)) : original(),
    horizons,
    subjects: { ...study.sample, covariates },
    exact,
    unit: unitOf(plan),
    about: tidy({ time, event, cause, subjects: study.sample.cohort.size }),
  });
}
