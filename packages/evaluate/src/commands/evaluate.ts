import { TdrocError, toTable, type TableLike } from "@tdroc/core";
import { isSmoothed } from "@tdroc/roc/internal";
import { prepareAnalysis, type Analysis } from "../accuracy/analysis.js";
import { arrangeRows } from "../accuracy/curve-rows.js";
import { itemsOf } from "../accuracy/curves.js";
import { accuracyOf } from "../accuracy/estimand.js";
import { riskRangesOf } from "../accuracy/risk-ranges.js";
import { resultWarnings } from "../accuracy/warnings.js";
import { addedTermRows } from "../coefficients/added-terms.js";
import { fittingOf } from "../coefficients/fitting.js";
import { rowsOf } from "../inference/bands.js";
import { isRandom } from "../inference/estimand.js";
import { infer } from "../inference/infer.js";
import { unusedDrawOptions } from "../plan/inference-plan.js";
import type { CurveKind, Plan, RunOptions } from "../plan/plan.js";
import { requestOf } from "../plan/request.js";
import { settingsOf } from "../plan/settings.js";
import { refuseGiven } from "../plan/usage.js";
import type { Result } from "../results/result.js";
import { tidyWarnings } from "../results/tidy.js";
import { countsOf } from "../study/counts.js";

/** From these sizes on, one pass of an estimator that costs more than n log n takes many seconds. */
const SLOW_SIZES = { km: 500_000, window: 200_000, kernel: 30_000 };

/**
 * The accuracy of one or more scores, and their differences from the first. Any score, estimator, measure, design and
 * interval combine. A fitted model is cross-validated.
 * @example await evaluate(table, { time: "time", event: "death", scores: [{ marker: "bili" }], at: [1825] })
 */
export async function evaluate(data: TableLike, plan: Plan, run: RunOptions = {}): Promise<Result> {
  run.signal?.throwIfAborted();
  const table = toTable(data);
  const request = await requestOf(plan, table);
  const analysis = prepareAnalysis(table, request);
  noticeSlowMethod(analysis, run);
  const { study, groups, horizons, scorers, inference, validation } = analysis;
  const risks = riskRangesOf(analysis);
  const estimand = accuracyOf(analysis, itemsOf(request, risks));
  const job = { kind: "accuracy", table: study.source, plan, risks };
  const { findings, warnings, isResampled } = await infer(estimand, inference, run, job);
  const unused = unusedDrawOptions(
    plan,
    isResampled || inference.bands || validation?.kind === "bootstrap",
    isRandom(validation),
  );
  const points = rowsOf(findings, inference);
  const corners = findings.flatMap(({ target }, k) => {
    const own = estimand.corners.get(target);
    return own ? [[points[k], own] as const] : [];
  });
  const measured = arrangeRows(points, new Map(corners), plan.cutoffs !== undefined);
  if (measured.every(({ estimate }) => estimate === null)) {
    throw new TdrocError(
      "undefined-result",
      measured[0]?.reason ?? "The predicted risks are all but equal, so there is no curve.",
    );
  }
  const rows = measured.concat(request.measures.length > 0 ? await addedTermRows(fittingOf(analysis), run) : []);
  const counts = countsOf(study, groups, horizons, plan.controlsAfter);
  const fitWarnings = scorers.flatMap(({ model }) => model?.warnings ?? []);
  return {
    rows,
    n: study.sample.cohort.size,
    counts,
    warnings: tidyWarnings([...resultWarnings(analysis, measured, counts), ...fitWarnings, ...warnings, ...unused]),
    settings: settingsOf(analysis, rows),
  };
}

/** The points of one kind of curve, with pointwise intervals. It takes the plan of {@link evaluate}, without measures. */
export async function curve(kind: CurveKind, data: TableLike, plan: Plan, run?: RunOptions): Promise<Result> {
  refuseGiven(plan, ["measures", "curves"], "has no place in the plan of one curve");
  return evaluate(data, { ...plan, curves: [kind], ...(kind === "roc" && { measures: ["auc"] }) }, run);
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
