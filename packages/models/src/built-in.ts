import { checkChoice } from "@tdroc/core/internal";
import { AFT_SOLVERS, aftModel, type AftOptions } from "./aft/aft.js";
import { AFT_SAVING } from "./aft/predictor.js";
import { fineGrayModel } from "./cox/fine-gray.js";
import { LOGISTIC_SAVING } from "./logistic/predictor.js";
import { RANK_SAVING } from "./rank/predictor.js";
import { TRANSFORM_SAVING } from "./transform/predictor.js";
import { coxModel, type CoxOptions } from "./cox/cox.js";
import { lassoModel, type LassoOptions } from "./lasso/lasso.js";
import { logisticModel, type LogisticOptions } from "./logistic/logistic.js";
import type { Model, Saving } from "./model.js";
import { rankModel } from "./rank/rank.js";
import {
  proportionalOddsModel,
  TRANSFORM_SOLVERS,
  transformModel,
  type TransformOptions,
} from "./transform/transform.js";
import { clogitModel } from "./two-phase/clogit.js";
import { npmleModel } from "./two-phase/npmle.js";
import { prenticeModel, selfPrenticeModel } from "./two-phase/prentice.js";

/** The options of the built-in models, as on the command line. Each model checks those that it reads. */
export interface ModelOptions {
  /** How a Cox model treats tied event times. */
  readonly ties?: string;
  /** The parameter of a transformation model. */
  readonly r?: number;
  /** How the model is fitted. */
  readonly solver?: string;
  /** The link of a time-specific model. */
  readonly link?: string;
  /** The lasso's share of an elastic net's penalty. */
  readonly alpha?: number;
  /** The size of that penalty. */
  readonly lambda?: number;
  /** The terms that it spares. */
  readonly keep?: string;
}

/** One kind of model. */
export interface BuiltInModel {
  /** The options that it reads. */
  readonly options: readonly (keyof ModelOptions)[];
  /** The values of `solver` that it takes. */
  readonly solvers?: readonly string[];
  /** How its fits are shared and restored. Default: as those of a Cox model. */
  readonly saving?: Saving;
  /** Makes the model, given only options that it reads. */
  create(options: ModelOptions): Model;
}

/** The built-in models, by the name before the colon in `--model kind:a+b`. */
export const BUILT_IN_MODELS: Readonly<Record<string, BuiltInModel>> = {
  cox: { options: ["ties"], create: (options) => coxModel(options as CoxOptions) },
  finegray: { options: [], create: fineGrayModel },
  lasso: { options: ["ties", "alpha", "lambda", "keep"], create: (options) => lassoModel(options as LassoOptions) },
  po: {
    options: ["solver"],
    solvers: TRANSFORM_SOLVERS,
 saving: TRANSFORM_SAVING,
    create: (options) => proportionalOddsModel(options as TransformOptions),
  },
  transform: {
    options: ["r", "solver"],
    solvers: TRANSFORM_SOLVERS,
 saving: TRANSFORM_SAVING,
    create: (options) => transformModel(options as TransformOptions),
  },
  aft: { options: ["solver"], solvers: AFT_SOLVERS, saving: AFT_SAVING, create: (options) => aftModel(options as AftOptions) },
  rank: { options: [], saving: RANK_SAVING, create: rankModel },
  logistic: { options: ["link"], saving: LOGISTIC_SAVING, create: (options) => logisticModel(options as LogisticOptions) },
  prentice: { options: ["ties"], create: (options) => prenticeModel(options as CoxOptions) },
  "self-prentice": { options: [], create: selfPrenticeModel },
  clogit: { options: [], create: clogitModel },
  npmle: { options: [], create: npmleModel },
};

/**
 * A built-in model by name. Several models may share one set of options, so it passes over those that this kind does
 * not read, and a `solver` of another kind. {@link BUILT_IN_MODELS} tells a caller whether any model reads an option.
 */
export function builtInModel(kind: string, options: ModelOptions = {}): Model {
  const entry = BUILT_IN_MODELS[checkChoice("The kind of model", kind, Object.keys(BUILT_IN_MODELS))];
  const { solver = "" } = options;
  const takesSolver = ({ solvers }: BuiltInModel) => solvers?.includes(solver);
  const isForOther = !takesSolver(entry) && Object.values(BUILT_IN_MODELS).some(takesSolver);
  const read = entry.options.filter((option) => option !== "solver" || !isForOther);
  return entry.create(Object.fromEntries(read.map((option) => [option, options[option]])));
}
