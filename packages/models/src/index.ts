export type { Covariates, Fit, FitContext, Fitter, Model, ModelData, Predictor } from "./model.js";
export type { SavedFit } from "./model.js";
export { baselineAt, type Baseline } from "./baseline.js";
export { BUILT_IN_MODELS, builtInModel, type BuiltInModel, type ModelOptions } from "./built-in.js";
export { checkEvents, checkScope } from "./checks.js";
export { fitModel, robustCovariance, type FittedModel, type ModelInput } from "./fit-model.js";
export { linearPredictor } from "./linear-predictor.js";
