// Plumbing between the tdroc packages. It can change in any release.
export * from "./index.js";
export { baselineAt, type Baseline } from "./baseline.js";
export { needsCohort } from "./two-phase/study.js";
export { checkFormula, checkScope } from "./checks.js";
export { pickCovariates } from "./covariates.js";
export { robustCovariance } from "./fit-model.js";
export { markerCox, type MarkerEffect } from "./screening/marker-cox.js";
export { checkKept } from "./selection/keep.js";
export { censoringHazards } from "./cox/censoring-hazards.js";
export { learnTerms } from "./formula/learn.js";
export { formulaColumns, parseFormula, quoteColumn, type Formula, type FormulaOptions } from "./formula/parse.js";
export { baselineLevels, columnsByTerm, strataNames, termColumns } from "./formula/terms.js";
export { addedTerms, nestedTest, type NestedFit, type NestedTest } from "./nested-test.js";
export { followUpOf, withinFollowUp } from "./follow-up.js";
export { UPDATES } from "./cox/update.js";
export { averageFits } from "./saved/average.js";
export { savedUnit } from "./saved/load.js";
export {
  BUILT_IN_MODELS,
  builtInModel,
  kindsReading,
  type DeclaredOptions,
  type ModelOptions,
  type ModelOptionValue,
} from "./built-in.js";
export type { BuiltInModel, ModelOption } from "./kind.js";
