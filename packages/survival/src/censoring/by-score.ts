import { Buffers, lazy, type Ranking, type WeightedCohort } from "@tdroc/core/internal";
import { fitInGroups, midRanks, scoreGroups, type ScoreGroups } from "../score-groups.js";
import { atLastHorizon, type Censoring } from "./censoring.js";
import { kaplanMeierCensoring } from "./product-limit.js";
import { observationTrends } from "./trend.js";

/** How G is estimated without a model: by one curve, within groups of the score, or by whichever the data call for. */
export type CensoringRule = "auto" | "marginal" | "by-score";

/** The names of the rules, the default first. */
export const CENSORING_RULES: readonly CensoringRule[] = ["auto", "marginal", "by-score"];

/** Gives the censoring at each horizon under some weights. `marginal` is the one curve under those weights. */
export type CensoringChoice = (
  weights: Float64Array,
  marginal: () => Censoring,
  buffers?: Buffers,
) => (horizon: number) => Censoring;

/**
 * Decides, once and on the original data, how a score's censoring is estimated. Replicates and folds then keep both
 * that choice and the groups. Naming the ascending `horizons` lets one pass decide for them all.
 */
export function chooseCensoring(
  original: WeightedCohort,
  ranking: () => Ranking,
  rule: CensoringRule,
  horizons: readonly number[] = [],
): CensoringChoice {
  if (rule === "marginal") return (_, marginal) => marginal;
  const ranks = lazy(() => midRanks(ranking(), original.weights));
  const groups = lazy(() => scoreGroups(original, ranks()));
  const trends = lazy(() => new Map(observationTrends(original, ranks(), horizons).map((t, h) => [horizons[h], t])));
  const trendAt = (horizon: number) => {
    if (!trends().has(horizon)) trends().set(horizon, observationTrends(original, ranks(), [horizon])[0]);
    return trends().get(horizon);
  };
  return (weights, marginal, buffers = new Buffers()) => {
    const grouped = lazy(() => groupedCensoring({ cohort: original.cohort, weights }, groups(), buffers));
    if (rule === "by-score") return grouped;
    return atLastHorizon((horizon) => {
      const trend = trendAt(horizon);
      return trend ? { ...grouped(), byScore: { groups: groups().members.length, trend } } : marginal();
    });
  };
}

/** G by Kaplan–Meier within each group, so that censoring and entry may depend on the score. */
export function groupedCensoring(source: WeightedCohort, groups: ScoreGroups, buffers = new Buffers()): Censoring {
  const curves = fitInGroups(groups, source.weights, buffers.child("censoring groups"), kaplanMeierCensoring);
  return {
    source,
    beforeExit: curves.collect("beforeExit", (curve) => curve.beforeExit),
    inverseAt: atLastHorizon((horizon) => curves.collect("inverse", (curve) => curve.inverseAt(horizon))),
    pullBack: (viaMasses, horizon, into) =>
      curves.pullBack(viaMasses, into, (curve, ownVia, ownInto) => curve.pullBack(ownVia, horizon, ownInto)),
    byScore: { groups: groups.members.length },
  };
}
