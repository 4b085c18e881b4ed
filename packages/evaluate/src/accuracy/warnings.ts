import type { Warning } from "@tdroc/core";
import { horizonWarnings } from "@tdroc/designs";
import { parseMeasure } from "@tdroc/roc/internal";
import type { Counts, Row } from "../results/result.js";
import { kindOf } from "../scores/score-plan.js";
import { originalWeighting } from "../study/weighting.js";
import type { Analysis } from "./analysis.js";
import { formatTime } from "@tdroc/core/internal";
import { unitOf } from "../study/subject-options.js";

/** What the finished rows call for. */
export function resultWarnings(analysis: Analysis, rows: readonly Row[], counts: Counts): Warning[] {
  const { design } = analysis.study;
  return [
    ...(design?.warnings ?? []),
    ...(design ? analysis.horizons.flatMap((horizon) => horizonWarnings(design, horizon)) : []),
    ...reversedMarkers(analysis, rows),
    ...strayCutoffs(analysis),
    ...withoutIntervals(analysis, rows, counts),
    ...nestedModels(analysis, rows),
  ];
}

/** Under this share of the longest follow-up, a horizon with hardly a case was likely typed in another unit. */
const TINY_SHARE = 0.02;

function withoutIntervals({ study, plan }: Analysis, rows: readonly Row[], counts: Counts): Warning[] {
  const say = (time: number) => formatTime(time, unitOf(plan));
  // A difference without an interval has its reason beside it, and follows from its sides or from their being the same.
  const bare = rows.filter(
    ({ estimate, reason, curve, reference }) => estimate !== null && reason && !curve && !reference,
  );
  const last = study.whole.cohort.times.at(-1) ?? 0;
  const hasUnits = plan.at?.every((time) => /[a-z]$/i.test(String(time)));
  const early = counts.horizons
    .filter(({ time, cases }) => !hasUnits && cases < 5 && time < TINY_SHARE * last)
    .slice(0, 1);
  return [
    ...bare.map(({ measure, score, time, group, reason }) => {
      const place = [
        score && `of ${score}`,
        time !== undefined && `at ${say(time)}`,
        group !== undefined && `in group ${group}`,
      ];
      return {
        code: "no-interval",
        message: `The ${[measure, ...place.filter(Boolean)].join(" ")} has no interval. ${reason}`,
      };
    }),
    ...early.map(({ time, cases }) => ({
      code: "early-horizon",
      message: `Follow-up runs to ${say(+last.toPrecision(4))}, and by ${say(time)} there are ${cases} cases. Is --at in the unit of the times?`,
    })),
  ];
}

function nestedModels({ scores, isNested }: Analysis, rows: readonly Row[]): Warning[] {
  if (!rows.some(({ reference, ci }) => reference && ci)) return [];
  return scores.flatMap(({ label }, score) => {
    const message = `${scores[0].label} and ${label} are nested, so their difference has no valid p. Use the test of the added terms.`;
    return isNested(score) ? { code: "nested-models", message } : [];
  });
}

function reversedMarkers({ scores, measures, plan }: Analysis, rows: readonly Row[]): Warning[] {
  // The ROC and the AUC curve give rows of the AUC, whatever was asked for.
  const chances = new Map([...parseMeasure("auc"), ...measures].map(({ name, chance }) => [name, chance]));
  const below = rows.filter(
    ({ measure, reference, upper = Infinity }) => !reference && upper < (chances.get(measure) ?? -Infinity),
  );
  const firstBelow = new Map(below.reverse().map((row) => [row.score, row]));
  return scores.flatMap((score) => {
    const row = firstBelow.get(score.label);
    const reversal = kindOf(score).reversal?.(score);
    if (!row || !reversal) return [];
    const message = `The ${row.measure} of ${score.label} at ${formatTime(row.time ?? 0, unitOf(plan))} lies wholly below ${chances.get(row.measure)}: ${reversal}.`;
    return { code: "reversed-marker", message };
  });
}

function strayCutoffs({ plan, study, scorers, measures, horizons }: Analysis): Warning[] {
  const cutoffs = [...measures.flatMap(({ cutoff }) => cutoff ?? []), ...(plan.cutoffs ?? [])];
  return scorers.flatMap(({ plan: score, predict }) => {
    if (cutoffs.length === 0 || (score.kind !== "marker" && score.kind !== "risk")) return [];
    const values = predict(originalWeighting(study)).score(horizons[0]);
    const isStray = (cutoff: number) => values.every((y) => y < cutoff) || values.every((y) => y > cutoff);
    const stray = cutoffs.find((cutoff) => isStray(score.reversed ? -cutoff : cutoff));
    if (stray === undefined) return [];
    return {
      code: "cutoff-out-of-range",
      message: `The cutoff ${stray} lies outside the range of ${score.reversed ? score.columns[0] : score.label}.`,
    };
  });
}
