export type { Covariates, Fit, FitContext, Fitter, Model, ModelData, Predictor } from "./model.js";
