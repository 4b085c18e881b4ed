import { TdrocError, toTable, type TableLike } from "@tdroc/core";
import { averageFits, baselineLevels, saveModel } from "@tdroc/models/internal";
import { addedTermRows } from "../coefficients/added-terms.js";
import { coefficientsOf } from "../coefficients/estimand.js";
import { fitRequestOf, fittingOn, type Fitting } from "../coefficients/fitting.js";
import { hazardsTestRows } from "../coefficients/hazards-test.js";
import { rowsOf } from "../inference/bands.js";
import { pooledChiSquare } from "../inference/imputations.js";
import { atLandmark, inferParts } from "../inference/parts.js";
import { intervalSettings, unusedDrawOptions } from "../plan/inference-plan.js";
import type { FitPlan, RunOptions } from "../plan/plan.js";
import { optionSettings } from "../plan/settings.js";
import { usage } from "../plan/usage.js";
import type { FitResult, Row } from "../results/result.js";
import { tidy, tidyWarnings } from "../results/tidy.js";
import { countsOf, joinCounts, subjectCount } from "../study/counts.js";
import { groupsOf } from "../study/groups.js";
import { partsOf } from "../study/parts.js";
import type { Study } from "../study/study.js";
import { unitOf } from "../study/subject-options.js";

/**
 * The coefficients of one or more models, with intervals, and each row's risk at the horizons, if any are given.
 * @example await fit(table, { time: "time", event: "death", scores: [{ model: "cox:age+log(bili)" }] })
 */
export async function fit(data: TableLike, plan: FitPlan, run: RunOptions = {}): Promise<FitResult> {
  run.signal?.throwIfAborted();
  const table = toTable(data);
  const request = await fitRequestOf(plan, table);
  const { horizons, inference } = request;
  const prepare = (study: Study) => {
    const fitting = fittingOn(study, request);
    const selecting = plan.imputation && fitting.models.find((model) => model.selects);
    if (selecting) {
      throw usage(
        `${selecting.plan.label} selects other terms in each data set of --imputation, so its coefficients cannot be pooled. Fit one of them, chosen by --where.`,
      );
    }
    const job = { kind: "coefficients", table: study.source, plan };
    return { fitting, estimand: coefficientsOf(fitting, { withRisks: true }), job };
  };
  const { analysed, findings, isResampled } = await inferParts(
    partsOf(table, plan, request.needs),
    prepare,
    inference,
    run,
  );
  // The mean of several log likelihoods is none.
  const rows = rowsOf(findings, inference).filter(({ measure }) => !plan.imputation || measure !== "loglik");
  if (rows.length > 0 && rows.every(({ estimate }) => estimate === null)) {
    throw new TdrocError("undefined-result", findings[0].reason ?? "");
  }
  const unused = unusedDrawOptions(plan, isResampled, false);
  for (const { sets } of analysed) {
    rows.push(
      ...(await addedTermRows(
        sets.map(({ fitting, inferred }) => ({ fitting, known: inferred.findings })),
        run,
      )),
    );
    if (plan.phTest) rows.push(...pooledTestRows(sets.map(({ fitting }) => fitting)));
  }
  const fittings = analysed.map(({ sets }) => sets.map(({ fitting }) => fitting));
  const [[{ study, models }]] = fittings;
  const settings = optionSettings(request);
  const scores = settings.scores?.map((score, k) => {
    const baselines = baselineLevels(models[k].terms);
    return Object.keys(baselines).length > 0 && !models[k].plan.model.terms ? { ...score, baselines } : score;
  });
  const warnings = analysed.flatMap(({ sets }) =>
    sets.flatMap(({ fitting, inferred }) =>
      atLandmark(fitting.study, unitOf(plan), [
        ...fitting.models.flatMap((model) => model.warnings),
        ...inferred.warnings,
      ]),
    ),
  );
  return {
    rows,
    n: subjectCount(study),
    counts: joinCounts(fittings.map(([{ study: own }]) => countsOf(own, groupsOf(own), horizons))),
    warnings: tidyWarnings([...(study.design?.warnings ?? []), ...warnings, ...unused]),
    settings: tidy({ ...settings, scores, at: plan.at && horizons, ...intervalSettings(inference, rows) }),
    save({ exact = false } = {}) {
      if (settings.landmark?.[1] !== undefined)
        throw usage("A file holds one model, so --save needs just one --landmark.");
      return save(fittings[0], plan, exact);
    },
  };
}

/** The tests of proportional hazards of one study, or pooled over the imputed data sets of one. */
function pooledTestRows(sets: readonly Fitting[]): Row[] {
  const all = sets.map(hazardsTestRows);
  return all[0].map((first, k) => {
    const row = tidy({ ...first, landmark: sets[0].study.landmark });
    if (all.length === 1) return row;
    const gap = all.find((rows) => rows[k].estimate === null);
    const { statistic, p } = pooledChiSquare(
      all.map((rows) => rows[k].estimate ?? NaN),
      first.degrees ?? 1,
    );
    return gap?.[k] ?? { ...row, estimate: statistic, p };
  });
}

function save(sets: readonly Fitting[], plan: FitPlan, exact: boolean): string {
  const [{ study, models, horizons }] = sets;
  if (models.length > 1) throw usage("A file holds one model, so --save needs just one --model.");
  const [{ plan: score, terms, covariates }] = models;
  const fitAt = (horizon?: number) => {
    const fits = sets.map((set) => set.models[0].original(horizon));
    return fits.length > 1 ? averageFits(score.model, fits, covariates) : fits[0];
  };
  const { time, event, cause } = plan;
  const subjects = study.landmark === undefined ? subjectCount(study) : study.sample.cohort.size;
  return saveModel({
    model: score.model,
    terms,
    fit: score.model.timeSpecific ? horizons.map((horizon) => fitAt(horizon)) : fitAt(),
    horizons,
    subjects: { ...study.sample, covariates },
    exact,
    unit: unitOf(plan),
    about: tidy({ time, event, cause, landmark: study.landmark, subjects }),
  });
}
