import { TdrocError, toTable, type Columns, type Table } from "@tdroc/core";
import { waldInterval, waldP } from "@tdroc/core/distributions";
import { saveModel } from "@tdroc/models";
import { addedTermRows } from "../coefficients/added-terms.js";
import { estimateTargets, type Estimated } from "../coefficients/estimates.js";
import { prepareFitting, type Fitting } from "../coefficients/fitting.js";
import { intervalSettings, unusedDrawOptions } from "../plan/inference-plan.js";
import type { FitPlan, RunOptions } from "../plan/plan.js";
import type { FitResult, Row } from "../results/result.js";
import { modelSettings, scoreSettings } from "../scores/score-plan.js";
import { countsOf, studySettings } from "../study/counts.js";
import { dataRow } from "../study/study.js";
import { tidy, tidyWarnings } from "../results/tidy.js";
import { usage } from "../plan/usage.js";

/**
 * The coefficients of one or more models, with intervals, and each row's risk at the horizons, if any are given.
 * @example await fit(table, { time: "time", event: "death", scores: [{ model: "cox:age+log(bili)" }] })
 */
export async function fit(data: Table | Columns, plan: FitPlan, run: RunOptions = {}): Promise<FitResult> {
  run.signal?.throwIfAborted();
  const fitting = await prepareFitting(toTable(data), plan);
  const { study, everybody, models, horizons, inference } = fitting;
  const { estimates, isResampled, warnings } = await estimateTargets(fitting, run);
  if (estimates.every(({ reason }) => reason)) throw new TdrocError("undefined-result", estimates[0].reason ?? "");
  const unused = unusedDrawOptions(plan, isResampled, false);
  const rows = estimates.flatMap((estimated) => rowsOf(fitting, estimated)).concat(addedTermRows(fitting, estimates));
  const scores = models.map((model) => model.plan);
  const fitWarnings = models.flatMap((model) => model.warnings);
  return {
    rows,
    n: study.sample.cohort.size,
    counts: countsOf(study, [everybody], horizons),
    warnings: tidyWarnings([...(study.design?.warnings ?? []), ...fitWarnings, ...warnings, ...unused]),
    settings: tidy({
      ...studySettings(plan),
      at: plan.at && horizons,
      scores: scores.map(scoreSettings),
      ...modelSettings(scores, plan, false),
      ...intervalSettings(inference, rows),
    }),
    save: () => save(fitting),
  };
}

function rowsOf(
  { study, inference }: Fitting,
  { kind, model, horizon: time, values, reason, covariance }: Estimated,
): Row[] {
  const score = model.plan.label;
  if (!values) return [tidy({ measure: kind, score, time, estimate: null, reason })];
  const spread = (estimate: number, variance: number | undefined) => {
    if (variance === undefined) return undefined;
    const se = Math.sqrt(variance);
    const interval = waldInterval(estimate, se, inference.critical, kind === "risk" ? "logit" : "identity");
    return { se, ...interval, ...(kind === "coef" && { p: waldP(estimate, se) }), ci: covariance?.ci };
  };
  if (kind === "risk") {
    return Array.from(values, (estimate, k) => {
      const row = dataRow(study, study.measuredRows?.[k] ?? k);
      return { measure: kind, score, time, row, estimate, ...spread(estimate, covariance?.between(k, k)) };
    });
  }
  const { terms = model.covariates.names, loglik } = model.original(time);
  const rows = Array.from(values, (estimate, j): Row =>
    tidy({
      measure: kind,
      score,
      time,
      term: terms[j],
      estimate,
      ...spread(estimate, covariance?.between(j, j)),
    }),
  );
  return loglik === undefined ? rows : [...rows, tidy({ measure: "loglik", score, time, estimate: loglik })];
}

function save({ plan, study, models, horizons }: Fitting): string {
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
