export type { Covariates, Fit, FitContext, Fitter, Model, ModelData, Predictor, SavedFit } from "./model.js";
export { baselineAt, type Baseline } from "./baseline.js";
export { BUILT_IN_MODELS, builtInModel, type BuiltInModel, type ModelOptions } from "./built-in.js";
export { checkEvents, checkScope } from "./checks.js";
export { fitModel, robustCovariance, type FittedModel, type ModelInput } from "./fit-model.js";
export { linearPredictor } from "./linear-predictor.js";
export { censoringHazards } from "./cox/censoring-hazards.js";
export { cox, coxModel, type CoxOptions } from "./cox/cox.js";
export type { Ties } from "./cox/partial-likelihood.js";
export { expandTerms } from "./formula/expand.js";
export { learnTerms } from "./formula/learn.js";
export { formulaColumns, parseFormula, type Formula, type Variable } from "./formula/parse.js";
export { termColumns, type LearnedVariable, type Terms } from "./formula/terms.js";
export { addedTerms, nestedTest, type NestedFit, type NestedTest } from "./nested-test.js";
export { acceleratedFailureTime, aftModel, type AftOptions } from "./aft/aft.js";
export type { LinkName } from "./logistic/links.js";
export { logisticModel, timeSpecificGlm, type LogisticOptions } from "./logistic/logistic.js";
export { rankCorrelation, rankModel } from "./rank/rank.js";
export {
  proportionalOdds,
  proportionalOddsModel,
  transformation,
  transformModel,
  type TransformOptions,
} from "./transform/transform.js";
export { clogitModel } from "./two-phase/clogit.js";
export { npmleModel } from "./two-phase/npmle.js";
export { prenticeModel, selfPrenticeModel } from "./two-phase/prentice.js";
export { checkModel, type CheckOptions } from "./contract/check-model.js";
export { loadModel, type LoadedModel, type LoadOptions } from "./saved/load.js";
export { saveModel, type ModelToSave } from "./saved/save.js";
