import type { Ranking } from "@tdroc/core";
import { chooseCensoring, subsetCensoring, type Censoring, type CensoringChoice } from "@tdroc/survival/internal";
import { censoringRuleOf } from "../plan/study-plan.js";
import { rememberLast } from "../scores/prediction.js";
import type { Group, Subjects } from "../study/groups.js";
import type { Analysis } from "./analysis.js";

/** One score, as it stands at one horizon. */
export interface ScoreAt {
  readonly score: number;
  readonly scoredAt: number;
  /** Its order among a group's subjects in the original data. For a model, that of the apparent score. */
  ranking(group: Group): Ranking;
}

const choices = new WeakMap<Group, Map<string, CensoringChoice>>();
const curves = new WeakMap<Subjects, Map<string, (horizon: number) => Censoring>>();

/**
 * The censoring curve of a score at each horizon. Whether it follows the score is decided once for each group, on the
 * original data. Replicates keep that choice, and a fold uses the curve of its whole group.
 */
export function scoreCensoring(analysis: Analysis, subjects: Subjects, at: ScoreAt): (horizon: number) => Censoring {
  const { plan, horizons } = analysis;
  const rule = censoringRuleOf(plan.censoring);
  if (rule === undefined || rule === "marginal") return subjects.censoring;
  const { group, within, weights, buffers } = subjects;
  const key = `censoring ${at.score} ${at.scoredAt}`;
  return kept(curves, subjects, key, () => {
    if (!within) {
      const choose = () => chooseCensoring(group.sample, () => at.ranking(group), rule, horizons);
      return kept(choices, group, key, choose)(weights, subjects.censoring, buffers.child(key));
    }
    const ofGroup = scoreCensoring(analysis, within.subjects, at);
    const subset = rememberLast((whole: Censoring) => subsetCensoring(whole, within.positions));
    return (horizon) => (ofGroup(horizon).byScore ? subset(ofGroup(horizon)) : subjects.censoring());
  });
}

function kept<Owner extends object, Value>(
  store: WeakMap<Owner, Map<string, Value>>,
  owner: Owner,
  key: string,
  make: () => Value,
): Value {
  const known = store.get(owner) ?? new Map<string, Value>();
  const value = known.get(key) ?? make();
  store.set(owner, known.set(key, value));
  return value;
}
