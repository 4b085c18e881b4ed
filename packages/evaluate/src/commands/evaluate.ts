import { TdrocError, toTable, type TableLike } from "@tdroc/core";
import { controlsAfterOf } from "../plan/horizons.js";
import { isSmoothed, type RocPoints } from "@tdroc/roc/internal";
import { analysisOn, studyNeeds, type Analysis } from "../accuracy/analysis.js";
import { arrangeRows } from "../accuracy/curve-rows.js";
import { itemsOf, type RiskRanges } from "../accuracy/curves.js";
import { accuracyOf, type AccuracyEstimand } from "../accuracy/estimand.js";
import { riskRangesOf } from "../accuracy/risk-ranges.js";
import { resultWarnings } from "../accuracy/warnings.js";
import { addedTermRows } from "../coefficients/added-terms.js";
import { fittingOf } from "../coefficients/fitting.js";
import { rowsOf } from "../inference/bands.js";
import { withSummaries } from "../inference/centres.js";
import { isRandom, type Target } from "../inference/estimand.js";
import { atLandmark, inferParts, type Ready } from "../inference/parts.js";
import { unusedDrawOptions } from "../plan/inference-plan.js";
import type { CurveKind, Plan, RunOptions } from "../plan/plan.js";
import { requestOf } from "../plan/request.js";
import { settingsOf } from "../plan/settings.js";
import { refuseGiven } from "../plan/usage.js";
import type { Result } from "../results/result.js";
import { tidyWarnings } from "../results/tidy.js";
import { countsOf, joinCounts, subjectCount } from "../study/counts.js";
import { partsOf } from "../study/parts.js";
import type { Study } from "../study/study.js";
import { unitOf } from "../study/subject-options.js";
import { mergeSwitches } from "../accuracy/switches.js";

interface Prepared extends Ready {
  readonly analysis: Analysis;
  readonly estimand: AccuracyEstimand;
  readonly job: Ready["job"] & { readonly risks: RiskRanges };
}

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
  const { inference } = request;
  const prepare = (study: Study, { ofPart, ofAll }: { ofPart?: Prepared; ofAll?: Prepared }): Prepared => {
    // Imputed data sets share their grids, and landmarks the horizons of a curve.
    const horizons = (ofPart ?? (request.curves.length > 0 ? ofAll : undefined))?.analysis.horizons ?? request.horizons;
    const analysis = analysisOn(study, { ...request, horizons });
    if (!ofAll) noticeSlowMethod(analysis, run);
    const risks = ofPart?.job.risks ?? riskRangesOf(analysis);
    const job = { kind: "accuracy", table: study.source, plan, horizons, risks };
    return { analysis, estimand: accuracyOf(analysis, itemsOf(request, risks)), job };
  };
  const parts = partsOf(table, plan, studyNeeds(request));
  const { analysed, findings, isResampled } = await inferParts(parts, prepare, inference, run);
  const firsts = analysed.map(({ sets }) => sets[0]);
  const [{ analysis }] = firsts;
  const { validation, study } = analysis;
  const unused = unusedDrawOptions(
    plan,
    isResampled || inference.bands || validation?.kind === "bootstrap",
    isRandom(validation),
  );

  const all = plan.leaveOut === undefined ? findings : withSummaries(findings, inference.level);
  const points = rowsOf(all, inference);
  // A curve that is pooled over imputations has no corners.
  const known = new Map<Target, RocPoints>(
    plan.imputation ? [] : firsts.flatMap(({ estimand }) => [...estimand.corners]),
  );
  const corners = all.flatMap(({ target, estimate }, k) => {
    const own = Number.isNaN(estimate) ? undefined : known.get(target);
    return own ? [[points[k], own] as const] : [];
  });
  const rows = arrangeRows(points, new Map(corners), plan.cutoffs !== undefined);
  if (rows.every(({ estimate }) => estimate === null)) {
    throw new TdrocError(
      "undefined-result",
      rows[0]?.reason ?? "The predicted risks are all but equal, so there is no curve.",
    );
  }
  const counts = firsts.map(({ analysis: own }) =>
    countsOf(own.study, own.groups, own.horizons, controlsAfterOf(plan)),
  );
  const warnings = analysed.flatMap(({ sets }, k) => {
    const [{ analysis: own }] = sets;
    const ownRows = parts.length > 1 ? rows.filter(({ landmark }) => landmark === own.study.landmark) : rows;
    const found = sets.flatMap(({ analysis: { scorers }, inferred }) => [
      ...scorers.flatMap(({ model }) => model?.warnings ?? []),
      ...inferred.warnings,
    ]);
    return atLandmark(own.study, unitOf(plan), [...resultWarnings(own, ownRows, counts[k]), ...found]);
  });
  for (const { sets } of request.measures.length > 0 ? analysed : []) {
    rows.push(
      ...(await addedTermRows(
        sets.map((set) => ({ fitting: fittingOf(set.analysis) })),
        run,
      )),
    );
  }
  return {
    rows,
    n: subjectCount(study),
    counts: joinCounts(counts),
    warnings: tidyWarnings([...mergeSwitches(warnings, study.whole.cohort.entry !== undefined), ...unused]),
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
