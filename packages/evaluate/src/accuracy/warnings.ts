import type { Warning } from "@tdroc/core";
import { horizonWarnings } from "@tdroc/designs";
import type { Counts, Row } from "../results/result.js";
import { originalWeighting } from "../study/weighting.js";
import type { Analysis } from "./analysis.js";
import { fewCasesWarnings } from "./few-cases.js";

/** What the finished rows call for. */
export function resultWarnings(analysis: Analysis, rows: readonly Row[], counts: Counts): Warning[] {
  const { design } = analysis.study;
  return [
    ...(design?.warnings ?? []),
    ...(design ? analysis.horizons.flatMap((horizon) => horizonWarnings(design, horizon)) : []),
    ...reversedMarkers(analysis, rows),
    ...strayCutoffs(analysis),
    ...fewCasesWarnings(analysis, counts),
  ];
}

function reversedMarkers({ scores }: Analysis, rows: readonly Row[]): Warning[] {
  const below = rows.filter(
    ({ measure, reference, upper = 1 }) => /^(auc|c-\w+)$/i.test(measure) && !reference && upper < 0.5,
  );
  return scores.flatMap((score) => {
    const row = below.find((row) => row.score === score.label);
    if (!row || score.kind !== "marker") return [];
    const reversed = score.reversed ? `--marker ${score.columns[0]}` : `--marker=-${score.label}`;
    const message =
      `The ${row.measure} of ${score.label} at ${row.time} lies wholly below 0.5: its ${score.reversed ? "high" : "low"} ` +
      `values go with high risk. To reverse it, use ${reversed}.`;
    return { code: "reversed-marker", message };
  });
}

function strayCutoffs({ plan, study, scorers, measures, horizons }: Analysis): Warning[] {
  const cutoffs = [...measures.flatMap(({ cutoff }) => cutoff ?? []), ...(plan.cutoffs ?? [])];
  return scorers.flatMap(({ plan: score, predict }) => {
    if (cutoffs.length === 0 || (score.kind !== "marker" && score.kind !== "risk")) return [];
    const values = predict(originalWeighting(study)).score(horizons[0]);
    const stray = cutoffs.find((cutoff) => values.every((y) => y < cutoff) || values.every((y) => y > cutoff));
    if (stray === undefined) return [];
    const hint = score.kind === "marker" && score.reversed ? ` A reversed marker is negated, so try ${-stray}.` : "";
    return {
      code: "cutoff-out-of-range",
      message: `The cutoff ${stray} lies outside the range of ${score.label}.${hint}`,
    };
  });
}
