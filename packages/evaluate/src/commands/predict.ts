import { toTable, type TableLike } from "@tdroc/core";
import { expandTerms } from "@tdroc/models";
import { checkOptions } from "../plan/check-options.js";
import { horizonsOf } from "../plan/horizons.js";
import type { PredictPlan } from "../plan/plan.js";
import { loadPlugins } from "../plan/plugins.js";
import { optionSettings } from "../plan/settings.js";
import type { Result, Row } from "../results/result.js";
import { type SavedPlan } from "../scores/score-plan.js";
import { predictorPrediction } from "../scores/study-model.js";
import { completeRows } from "../study/complete-rows.js";
import { rowCounts } from "../study/counts.js";
import { dataRow } from "../study/study.js";
import { readSubjects } from "../study/subjects.js";

/** The score and the risks that a saved model gives each row. A row with a missing value gets null and a reason. */
export async function predict(data: TableLike, plan: PredictPlan): Promise<Result> {
  const { saved: text, label, ...options } = plan;
  const scores = [{ saved: text, label }];
  const situation = checkOptions("predict", { ...options, scores }, await loadPlugins(plan.plugins));
  const horizons = horizonsOf(plan);
  const saved = situation.scores[0] as SavedPlan;
  const hasRepeats = plan.id === undefined;
  const subjects = readSubjects(toTable(data), plan, { columns: saved.columns, hasRepeats, keepsIncomplete: true });
  const { table, kept, missing } = completeRows(subjects.table, saved.columns);
  const { terms, predictor } = saved.loaded;
  const covariates = { ...expandTerms(terms, table), size: table.rowCount };
  const varies = predictor.scoreVaries === true;
  const prediction = predictorPrediction(
    saved.label,
    covariates,
    () => predictor,
    () => varies,
  );
  const columns = [
    ...(varies ? horizons : [undefined]).map((time) => ({
      measure: "score",
      time,
      values: prediction.score(time ?? horizons[0]),
    })),
    ...horizons.map((time) => ({ measure: "risk", time, values: prediction.risk(time) })),
  ];

  const rows: Row[] = [];
  for (let subject = 0, k = 0; subject < subjects.found; subject++) {
    const isKept = !kept || kept[k] === subject;
    const row = dataRow(subjects, subject);
    for (const { measure, time, values } of columns) {
      const result = isKept
        ? { estimate: values[k] }
        : { estimate: null, reason: "A value that the model needs is missing." };
      rows.push(time === undefined ? { measure, row, ...result } : { measure, row, time, ...result });
    }
    k += +isKept;
  }
  const counts = { ...rowCounts(subjects, table.rowCount), events: 0, missing, horizons: [] };
  return {
    rows,
    n: table.rowCount,
    counts,
    warnings: [],
    settings: { ...optionSettings(situation), at: horizons },
  };
}
