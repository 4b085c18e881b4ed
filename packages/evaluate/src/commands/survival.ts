import {
  CAUSE,
  firstBeyond,
  formatTime,
  type TimeUnit,
  toTable,
  type TableLike,
  type Warning,
} from "@tdroc/core/internal";
import { checkOptions } from "../plan/check-options.js";
import { horizonsOf } from "../plan/horizons.js";
import type { SurvivalPlan } from "../plan/plan.js";
import { optionSettings } from "../plan/settings.js";
import { usage } from "../plan/usage.js";
import type { Row } from "../results/result.js";
import type { SurvivalResult } from "../results/survival-result.js";
import { tidy, tidyWarnings } from "../results/tidy.js";
import { hazardRatioRows, logRankRow } from "../risk-groups/compare.js";
import { drawnCurves, roundTimes } from "../risk-groups/drawing.js";
import { CURVE_NAMES, GroupCurves } from "../risk-groups/group-curves.js";
import { samplingOf, type Sampling } from "../risk-groups/sampling.js";
import { splitByColumn, splitByScore, type Division } from "../risk-groups/split.js";
import { scoreSettings, type ScorePlan } from "../scores/score-plan.js";
import { scorerOf } from "../scores/scorer.js";
import { countsOf } from "../study/counts.js";
import { groupsOf } from "../study/groups.js";
import { openStudy, type Study } from "../study/study.js";
import { unitOf } from "../study/subject-options.js";
import { originalWeighting } from "../study/weighting.js";

const MOST_COMPARED = 30;
/** Where each standard error costs a pass over the subjects, a whole curve is given at about so many times. */
const LEAST_TABLED_TIMES = 8;

/**
 * Kaplan–Meier survival, Nelson–Aalen cumulative hazard and Aalen–Johansen cumulative incidence, with intervals. Groups,
 * from `by` or from a score and `split`, add the log-rank test (Gray's where events compete), medians and hazard ratios.
 * @example survival(table, { time: "time", event: "death", scores: [{ marker: "bili" }], split: "median" })
 */
export function survival(data: TableLike, plan: SurvivalPlan): SurvivalResult {
  return survivalAt(data, plan);
}

/** The same, with its rows at `times`. A score is still split at the last horizon of the plan. */
export function survivalAt(data: TableLike, plan: SurvivalPlan, times?: number[]): SurvivalResult {
  const situation = checkOptions("survival", plan);
  const { by } = plan;
  const unit = unitOf(plan);
  const level = plan.ci === "none" ? undefined : (plan.level ?? 0.95);
  const asked = plan.at && horizonsOf(plan);
  const horizons = times ?? asked;
  const score = scoreToSplit(situation.scores);
  const study = openStudy(toTable(data), plan, {
    scoreColumns: score?.columns ?? (by === undefined ? [] : [by]),
    layouts: "clustered",
  });
  const { sample } = study;
  const split = score && (plan.split ?? "median");
  const division =
    score && split
      ? splitByScore(valuesOf(score, study, asked, unit), sample.weights, split)
      : splitByColumn(study, by);
  const sampling = samplingOf(study, plan.weights !== undefined);
  const groups = division.groups.map((group) => ({
    ...group,
    curves: new GroupCurves(sample, group.members, sampling, level),
  }));

  const isCostly = sampling.kind === "dependent";
  const rows = groups.flatMap(({ name, curves }) => tableRows(name, curves, horizons ?? timesOf(curves, isCostly)));
  const isGrouped = groups[0].name !== undefined;
  if (isGrouped)
    rows.push(...groups.map(({ name, curves }) => ({ measure: "median", group: name, ...curves.median() })));
  const compared = comparison(study, division, sampling, level);
  const { hasCompeting } = study.whole.cohort;
  const counted = groups.map(({ name, curves }) => ({ label: name, sample: curves.data }));
  return tidy({
    rows: rows.concat(compared.rows),
    n: sample.cohort.size,
    counts: countsOf(study, counted, horizons ?? []),
    groups: isGrouped ? groups.map(summaryOf) : undefined,
    cutoffs: division.cutoffs,
    warnings: tidyWarnings([
      ...(study.design?.warnings ?? []),
      ...division.warnings,
      ...compared.warnings,
      ...groups.flatMap(({ name, curves }) => pastFollowUp(name, curves, horizons ?? [], unit)),
    ]),
    settings: tidy({
      ...optionSettings(situation),
      scores: score && [scoreSettings(score)],
      split,
      at: horizons,
      competing: hasCompeting ? ("controls" as const) : undefined,
      level,
    }),
    curves: () => drawnCurves(groups, hasCompeting ? "incidence" : "survival"),
  });
}

function scoreToSplit(scores: readonly ScorePlan[]): ScorePlan | undefined {
  if (scores.length > 1) throw usage("Groups come from one score at a time.");
  if (scores[0]?.kind !== "model") return scores[0];
  throw usage("Groups from a model that is fitted to the same data would differ by chance alone. Use a saved model.");
}

/** A saved model is split by its risk, so that cutoffs mean the same as those of `--risk`. */
function valuesOf(score: ScorePlan, study: Study, horizons?: readonly number[], unit?: TimeUnit) {
  const prediction = scorerOf(score, study, groupsOf(study)[0]).predict(originalWeighting(study));
  const isReversed = score.kind === "marker" && score.reversed;
  if (score.kind !== "saved" && !prediction.varies()) {
    return { name: score.columns[0], values: prediction.score(0), isReversed };
  }
  const horizon = horizons?.at(-1);
  if (horizon === undefined) throw usage(`${score.label} is split at the last horizon, so give --at.`);
  const isMarker = score.kind === "marker";
  const values = isMarker ? prediction.score(horizon) : prediction.risk(horizon);
  return { name: `${isMarker ? "marker at" : "risk by"} ${formatTime(horizon, unit)}`, values, isReversed };
}

function timesOf({ curves, end }: GroupCurves, isCostly: boolean): number[] {
  const times = isCostly ? roundTimes(end, LEAST_TABLED_TIMES).slice(0, -1) : curves.survival.times;
  return [...new Set([0, ...times, end])];
}

function tableRows(group: string | undefined, curves: GroupCurves, times: readonly number[]): Row[] {
  const place = group === undefined ? {} : { group };
  return times.flatMap((time) => {
    const atRisk = curves.atRisk(time);
    return CURVE_NAMES.map((measure) => ({ measure, time, ...place, atRisk, ...curves.at(measure, time) }));
  });
}

function comparison(study: Study, division: Division, sampling: Sampling, level?: number) {
  const count = division.groups.length;
  if (count === 1) return { rows: [], warnings: [] };
  if (count <= MOST_COMPARED) {
    const rows = [...hazardRatioRows(study, division, sampling, level), logRankRow(study, division, sampling)];
    return { rows, warnings: [] };
  }
  const message =
    `There are ${count} groups, and at most ${MOST_COMPARED} are compared. ` +
    "For groups of low and high values of a measurement, give it as --marker with --split median.";
  return { rows: [], warnings: [{ code: "many-groups", message }] };
}

function summaryOf({ name = "", label, curves }: { name?: string; label: string; curves: GroupCurves }) {
  const { size, status } = curves.data.cohort;
  return { group: name, label, size, events: status.reduce((count, value) => count + +(value === CAUSE), 0) };
}

function pastFollowUp(
  group: string | undefined,
  { data, end }: GroupCurves,
  horizons: readonly number[],
  unit?: TimeUnit,
): Warning[] {
  const horizon = horizons.find((time) => time > end && firstBeyond(data.cohort, time) === data.cohort.size);
  if (horizon === undefined) return [];
  const whose = group === undefined ? "" : ` of group ${group}`;
  const message = `${formatTime(horizon, unit)} is past the end of follow-up${whose}, ${formatTime(end, unit)}. From there the curves keep their last values.`;
  return [{ code: "past-follow-up", message }];
}
