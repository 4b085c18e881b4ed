export type {
  CovarianceRule,
  Covariates,
  Fit,
  FitContext,
  FittedSubjects,
  Fitter,
  Model,
  ModelData,
  Predictor,
  SavedFit,
  Saving,
  SharedFit,
  TimeTrend,
} from "./model.js";
export { checkEvents } from "./checks.js";
export { fitModel, type FittedModel, type ModelInput } from "./fit-model.js";
export { linearPredictor } from "./linear-predictor.js";
export { cox, coxModel, type CoxOptions } from "./cox/cox.js";
export { fineGray, fineGrayModel } from "./cox/fine-gray.js";
export { updatedModel, type UpdateOptions } from "./cox/update.js";
export type { Ties } from "./cox/partial-likelihood.js";
export { expandTerms } from "./formula/expand.js";
export { acceleratedFailureTime, aftModel, type AftOptions } from "./aft/aft.js";
export { lasso, lassoModel, type LassoOptions } from "./lasso/lasso.js";
export { topModel, type TopOptions } from "./selection/top.js";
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
export { hazardsTests, type HazardsTest } from "./hazards-test.js";
export type { Arithmetic } from "./formula/arithmetic.js";
export type { Variable } from "./formula/parse.js";
export type { LearnedVariable, Terms } from "./formula/terms.js";
export { modelKit } from "./model-kit.js";
