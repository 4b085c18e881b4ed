import { countAtMost } from "@tdroc/core/internal";
import { restrictPrediction } from "../scores/prediction.js";
import type { Scorer } from "../scores/scorer.js";
import type { Group } from "../study/groups.js";
import { subsampleOf, withTermsOf } from "../study/subsample.js";
import { analysisOn, type Analysis } from "./analysis.js";
import { fixedPanel, type Folds } from "./held-out.js";
import { panelsUnder, type Panel } from "./panel.js";

/** The same analysis of the subjects at `positions`. Its models are fitted afresh, unless they are `fixed`. */
export function analysisWithin(analysis: Analysis, positions: Int32Array, fixed: boolean): Analysis {
  const { scorers, units } = analysis;
  const scores = scorers.map(({ plan, model }) => (model ? withTermsOf(model) : plan));
  const kept = (score: number): Scorer | undefined => {
    const { plan, model, predict } = scorers[score];
    const prediction =
      (fixed || !model) &&
      restrictPrediction(
        originalOf(scorers[score], () => predict(units.original)),
        positions,
      );
    return prediction ? { plan, predict: () => prediction } : undefined;
  };
  const plan = { ...analysis.plan, cv: "none" as const };
  return analysisOn(subsampleOf(analysis.study, positions), { ...analysis, plan, scores }, kept);
}

/** The panel of a group within such an analysis, if anybody of it is there. With `folds`, scores are the held-out ones. */
export function panelWithin(within: Analysis, positions: Int32Array, group: Group, folds?: Folds): Panel | undefined {
  const own = within.groups.find(({ label }) => label === group.label);
  const panel = own && panelsUnder(within, within.units.original)(own);
  if (!own || !panel || !folds) return panel;
  const inStudy = own.sample.positions?.map((k) => positions[k]) ?? positions;
  const members = group.sample.positions;
  const inGroup = members ? inStudy.map((position) => countAtMost(members, position) - 1) : inStudy;
  return fixedPanel(within, panel.subjects, (score) => restrictPrediction(folds.pooled[score], inGroup));
}

const originals = new WeakMap<Scorer, ReturnType<Scorer["predict"]>>();

/** A score is predicted for everybody once, and not for each subsample. */
function originalOf(scorer: Scorer, predict: () => ReturnType<Scorer["predict"]>) {
  const prediction = originals.get(scorer) ?? predict();
  originals.set(scorer, prediction);
  return prediction;
}
