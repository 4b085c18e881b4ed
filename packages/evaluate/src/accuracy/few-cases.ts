import type { Warning } from "@tdroc/core";
import type { Counts } from "../results/result.js";
import { countsOf } from "../study/counts.js";
import type { Analysis } from "./analysis.js";
import type { Spread } from "./intervals.js";
import type { Cell, Layout } from "./layout.js";

/** In `pnpm validate`, an AUC's interval kept its level once widened by this times the coefficients for each case. */
const WIDENING = 1.5;
const WIDENED = ["auc", "brier"];
const CASES_FOR_EACH_COEFFICIENT = 20;

/**
 * Widens the standard errors of a model's cross-validated AUC and Brier score. They are those of the apparent values,
 * which vary too little when cases are few. The factor is known only for folds that are dealt at random and repeated.
 */
export function widenForFewCases(layout: Layout, cells: readonly Cell[], spreads: Map<number, Spread>): void {
  const { validation, study, groups, horizons, scorers } = layout.analysis;
  if (!validation || validation.given) return;
  const cases = horizons.map(() => 0);
  countsOf(study, groups, horizons).horizons.forEach((counts, k) => (cases[k % horizons.length] += counts.cases));
  for (const { index, item, score, horizon, isDifference } of cells) {
    const [spread, { model }] = [spreads.get(index), scorers[score]];
    if (!spread || !model || isDifference || !WIDENED.includes(layout.items[item].measure.name.toLowerCase())) continue;
    const factor = 1 + (WIDENING * model.covariates.names.length) / Math.max(cases[horizon], 1);
    spreads.set(index, { ...spread, se: factor * spread.se });
  }
}

export function fewCasesWarnings({ validation, inference, scorers }: Analysis, { horizons }: Counts): Warning[] {
  if (!validation || inference.ci === "none") return [];
  const coefficients = Math.max(...scorers.map(({ model }) => model?.covariates.names.length ?? 0));
  const cases = horizons.reduce((least, { cases }) => (cases > 0 ? Math.min(least, cases) : least), Infinity);
  if (cases >= CASES_FOR_EACH_COEFFICIENT * coefficients) return [];
  const remedy = validation.given
    ? "Without --folds, those of auc and brier are widened to allow for it."
    : "Those of auc and brier are widened to allow for it, and the others are not.";
  const message = `With as few as ${cases} cases for ${coefficients} coefficients, a cross-validated interval can be too narrow. ${remedy}`;
  return [{ code: "few-cases", message }];
}
