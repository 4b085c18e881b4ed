// Plumbing between the tdroc packages. It can change in any release.
export * from "./index.js";
export { baselineAt, type Baseline } from "./baseline.js";
export { builtInModel } from "./built-in.js";
export { checkScope } from "./checks.js";
export { needsCohort } from "./two-phase/study.js";
export { robustCovariance } from "./fit-model.js";
export { markerCox, type MarkerEffect } from "./screening/marker-cox.js";
export { checkKept } from "./selection/keep.js";
export { censoringHazards } from "./cox/censoring-hazards.js";
export { learnTerms } from "./formula/learn.js";
export { formulaColumns, parseFormula, type Formula, type Variable } from "./formula/parse.js";
export { termColumns, type LearnedVariable, type Terms } from "./formula/terms.js";
export { addedTerms, nestedTest, type NestedFit, type NestedTest } from "./nested-test.js";
