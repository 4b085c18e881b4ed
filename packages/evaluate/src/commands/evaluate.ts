import { TdrocError, toTable, type Columns, type Table } from "@tdroc/core";
import { isSmoothed } from "@tdroc/roc/internal";
import { prepareAnalysis, type Analysis } from "../accuracy/analysis.js";
import { layoutOf, riskRanges } from "../accuracy/curves.js";
import { findAll } from "../accuracy/findings.js";
import { requestOf } from "../plan/request.js";
import { rowsOf } from "../accuracy/rows.js";
import { settingsOf } from "../plan/settings.js";
import { resultWarnings } from "../accuracy/warnings.js";
import { addedTermsOfAnalysis } from "../coefficients/added-terms.js";
import type { CurveKind, Plan, RunOptions } from "../plan/plan.js";
import type { Result } from "../results/result.js";
import { countsOf } from "../study/counts.js";
import { tidyWarnings } from "../results/tidy.js";
import { refuseGiven } from "../plan/usage.js";

/** From these sizes on, one pass of an estimator that costs more than n log n takes many seconds. */
const SLOW_SIZES = { km: 500_000, window: 200_000, kernel: 30_000 };

/**
 * The accuracy of one or more scores, and their differences from the first. Any score, estimator, measure, design and
 * interval combine. A fitted model is cross-validated, and fitted afresh in every replicate.
 * @example await evaluate(table, { time: "time", event: "death", scores: [{ marker: "bili" }], at: [1825] })
 */
export async function evaluate(data: Table | Columns, plan: Plan, run: RunOptions = {}): Promise<Result> {
  run.signal?.throwIfAborted();
  const table = toTable(data);
  const request = await requestOf(plan, table);
  const analysis = prepareAnalysis(table, request);
  noticeSlowMethod(analysis, run);
  const risks = riskRanges(analysis);
  const layout = layoutOf(analysis, risks.overall);
  const cells = layout.cells();
  const { findings, warnings } = await findAll(layout, cells, risks.overall, run);
  const measured = rowsOf(layout, cells, { ...findings, riskRangeOf: risks.of });
  if (measured.every(({ estimate }) => estimate === null)) {
    throw new TdrocError(
      "undefined-result",
      measured[0]?.reason ?? "The predicted risks are all but equal, so there is no curve.",
    );
  }
  const tests = await addedTermsOfAnalysis(analysis, run);
  const rows = measured.concat(tests.rows);

  const { study, groups, horizons, scorers } = analysis;
  const counts = countsOf(study, groups, horizons, plan.controlsAfter);
  const fitWarnings = scorers.flatMap(({ model }) => model?.warnings ?? []);
  return {
    rows,
    n: study.sample.cohort.size,
    counts,
    warnings: tidyWarnings([
      ...resultWarnings(analysis, measured, counts),
      ...fitWarnings,
      ...warnings,
      ...tests.warnings,
    ]),
    settings: settingsOf(analysis, rows),
  };
}

/** The points of one kind of curve, with pointwise intervals. It takes the plan of {@link evaluate}, without measures. */
export async function curve(kind: CurveKind, data: Table | Columns, plan: Plan, run?: RunOptions): Promise<Result> {
  refuseGiven(plan, ["measures", "curves"], "has no place in the plan of one curve");
  return evaluate(data, { ...plan, curves: [kind] }, run);
}

function noticeSlowMethod({ estimations, groups, plan }: Analysis, { onNotice }: RunOptions): void {
  const size = Math.max(...groups.map(({ sample }) => sample.cohort.size));
  const smoothing = (plan.kernel ?? plan.bandwidth) === undefined ? "window" : "kernel";
  const slow = estimations.find(({ method }) =>
    method === "km" ? size > SLOW_SIZES.km : isSmoothed(method) && size > SLOW_SIZES[smoothing],
  );
  if (!slow) return;
  onNotice?.(
    `--method ${slow.method} grows faster than n log n, so ${size} subjects will take long. --method ipw is far quicker.`,
  );
}
