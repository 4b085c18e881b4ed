import {
  Buffers,
  checkChoice,
  checkNumber,
  choleskyInverse,
  dot,
  gather,
  subsetCohort,
  unlessFailed,
  isTdrocError,
  newton,
  originalCoefficients,
  originalCovariance,
  standardise,
  TdrocError,
} from "@tdroc/core/internal";
import { checkEvents, checkScope } from "../checks.js";
import { CHEN_2002, ZENG_2006 } from "../citations.js";
import { fitModel, type FittedModel, type ModelInput } from "../fit-model.js";
import type { Fit, Fitter, Model, ModelData } from "../model.js";
import { despiteOutliers } from "../outliers.js";
import { npmleDerivatives } from "./derivatives.js";
import { solveEquations } from "./ee.js";
import { eventSteps, type SteppedSample } from "./event-steps.js";
import { TransformLikelihood } from "./npmle.js";
import { cumulativeHazard, hazardAtLog, TRANSFORM_SAVING, transformPredictor } from "./predictor.js";
import { coldStart, warmStart, type TransformEstimate } from "./start.js";
import { solverOption, type BuiltInModel } from "../kind.js";

/** The ways to fit a transformation model. */
const TRANSFORM_SOLVERS = ["npmle", "ee"] as const;

/** The estimating equations are solved for Λ itself, which grows like e^(r·hazard) and past this r can overflow. */
const LARGEST_SAFE_R = 50;
/** An earlier Λ above this is too near overflow to start from. */
const LARGEST_START = 1e250;
const THINNING = 16;
const LEAST_PILOT_PER_TERM = 200;

/** The options of a transformation model. */
export interface TransformOptions {
  /** The parameter of G(x) = log(1 + r·x)/r: 0 gives proportional hazards, and 1 proportional odds. */
  readonly r: number;
  /** Maximum likelihood (Zeng and Lin 2006) or estimating equations (Chen, Jin and Ying 2002). Default: "npmle". */
  readonly solver?: "npmle" | "ee";
}

/**
 * Fits the model in which covariates multiply the odds of the event by any time. Coefficients are log odds ratios.
 * @example proportionalOdds({ time, event, covariates: { age, bili } }).risk({ age: [60], bili: [1.2] }, 365)
 */
export function proportionalOdds(input: ModelInput & Omit<TransformOptions, "r">): FittedModel {
  return fitModel(proportionalOddsModel(input), input, ["solver"]);
}

/**
 * Fits the model with cumulative hazard G(Λ(t)·e^β′y), where the baseline Λ is left free.
 * @example transformation({ time, event, covariates: { age, bili }, r: 0.5 }).coefficients
 */
export function transformation(input: ModelInput & TransformOptions): FittedModel {
  return fitModel(transformModel(input), input, ["r", "solver"]);
}

/** The model behind {@link proportionalOdds}. */
export function proportionalOddsModel({ solver }: Omit<TransformOptions, "r"> = {}): Model {
  return namedModel("po", { r: 1, solver });
}

/** The model behind {@link transformation}. Only the NPMLE has a likelihood and a variance. */
export function transformModel(options: TransformOptions): Model {
  return namedModel("transform", options);
}

const SOLVER = /* @__PURE__ */ solverOption(TRANSFORM_SOLVERS);

export const PROPORTIONAL_ODDS = {
  options: { solver: SOLVER },
  saving: TRANSFORM_SAVING,
  create: proportionalOddsModel,
} as const satisfies BuiltInModel;

export const TRANSFORM = {
  options: {
    r: {
      label: "Transformation index",
      help: "the index of a `transform` model: 0 is proportional hazards, 1 is proportional odds",
      takes: "number",
      placeholder: "R",
    },
    solver: SOLVER,
  },
  saving: TRANSFORM_SAVING,
  create: transformModel,
} as const satisfies BuiltInModel;

function namedModel(name: string, { r, solver = "npmle" }: TransformOptions): Model {
  checkNumber("--r", r, "of 0 or more (0 is proportional hazards, 1 proportional odds)", (value) => value >= 0);
  checkChoice("--solver", solver, TRANSFORM_SOLVERS);
  const label = r === 1 ? "proportional odds model" : "transformation model";
  const [method, source] =
    solver === "ee" ? ["estimating equations", CHEN_2002] : ["nonparametric maximum likelihood", ZENG_2006];
  return {
    name,
    about: {
      label,
      sentence: `A ${label}${r === 1 ? "" : ` with r = ${r}`} was fitted by ${method}.`,
      citations: [source],
    },
    isConvex: true,
    ratio: r === 0 ? "hazard ratio" : r === 1 ? "odds ratio" : undefined,
    prepare(data) {
      checkScope({ name }, data.cohort);
      const fitter = despiteOutliers((each) => prepareTransform(each, { r, solver }))(data);
      return solver === "ee" && r > LARGEST_SAFE_R ? blamingR(fitter) : fitter;
    },
  };
}

function blamingR(fitter: Fitter): Fitter {
  return (weights, context) => {
    try {
      return fitter(weights, context);
    } catch (error) {
      if (!isTdrocError(error) || !error.message.includes("infinite")) throw error;
      const hint = `The cause may instead be the large --r: try ${LARGEST_SAFE_R} or less, or --solver npmle.`;
      throw new TdrocError(error.code, `${error.message} ${hint}`, { cause: error });
    }
  };
}

function prepareTransform({ cohort, covariates }: ModelData, { r, solver }: TransformOptions): Fitter {
  const design = standardise(covariates);
  const { names, columns, means, scales } = design;
  const size = columns.length;
  const buffers = new Buffers();
  const npmleOf = new WeakMap<Fit, TransformEstimate>();

  return (given, { start } = {}) => {
    // Derivatives are worked out on demand, by when the caller may have reused its array.
    const weights = given.slice();
    checkEvents(cohort, weights);
    const steps = eventSteps({ cohort, weights }, buffers);
    const sample = { cohort, weights, names, columns, steps };
    const earlier = (start && npmleOf.get(start)) ?? pilot(sample, r);
    const { npmle, parameters, objective, factor } = maximise(sample, r, earlier, buffers);

    // At r = 0 the estimating equations are those of the likelihood.
    const estimate = solver === "ee" && r > 0 ? solveEquations(sample, r, npmle.coefficients, buffers) : npmle;
    const coefficients = originalCoefficients(estimate.coefficients, scales);
    const values =
      estimate === npmle
        ? hazardsOfJumps(parameters.subarray(size), npmle.baseline, r)
        : estimate.baseline.map((level) => cumulativeHazard(level, r));
    const saved = { r, centre: dot(coefficients, means), hazard: { times: steps.times, values } };
    const variance = () => originalCovariance(choleskyInverse(factor, size), scales);
    const fit: Fit = {
      ...transformPredictor(coefficients, saved),
      ...(solver === "npmle" && {
        loglik: objective,
        variance,
        ...npmleDerivatives({ cohort, weights }, design, { parameters, factor }, { ...saved, coefficients }),
      }),
      coefficients,
      save: () => saved,
    };
    npmleOf.set(fit, npmle);
    return fit;
  };
}

function maximise(sample: SteppedSample, r: number, earlier: TransformEstimate | undefined, buffers: Buffers) {
  const { columns, steps } = sample;
  const isUsable = earlier && earlier.baseline[earlier.baseline.length - 1] < LARGEST_START;
  const from = isUsable ? warmStart(sample, r, earlier, buffers) : coldStart(sample, r);
  const maximum = newton(new TransformLikelihood(sample, r, buffers), from);
  const [coefficients, baseline] = [
    maximum.parameters.slice(0, columns.length),
    maximum.parameters.slice(columns.length),
  ];
  for (let k = 0, total = 0; k < baseline.length; k++) baseline[k] = total += Math.exp(baseline[k]);
  return { ...maximum, npmle: { coefficients, baseline, firsts: steps.firsts } };
}

/** For a large cohort, the fit to one subject in sixteen, which saves a third of the steps on the whole. */
function pilot(sample: SteppedSample, r: number): TransformEstimate | undefined {
  const { cohort, weights, columns } = sample;
  if (cohort.size < THINNING * LEAST_PILOT_PER_TERM * (columns.length + 1)) return undefined;
  const kept = new Int32Array(Math.floor(cohort.size / THINNING)).map((_, k) => k * THINNING);
  const [thin, buffers] = [{ cohort: subsetCohort(cohort, kept), weights: gather(weights, kept) }, new Buffers()];
  const steps = eventSteps(thin, buffers);
  if (steps.times.length === 0) return undefined;
  const thinned = { ...sample, ...thin, steps, columns: columns.map((column) => gather(column, kept)) };
  const found = unlessFailed(() => maximise(thinned, r, undefined, buffers).npmle);
  return found && { ...found, firsts: found.firsts.map((first) => first * THINNING) };
}

/** G(Λ) at each step. Where Λ has overflowed, it is carried on in logs. */
function hazardsOfJumps(logJumps: Float64Array, baseline: Float64Array, r: number): Float64Array {
  const hazards = new Float64Array(baseline.length);
  for (let k = 0, log = -Infinity; k < hazards.length; k++) {
    if (baseline[k] < LARGEST_START) {
      hazards[k] = cumulativeHazard(baseline[k], r);
      continue;
    }
    if (log === -Infinity) log = Math.log(baseline[k - 1] ?? 0);
    log = logJumps[k] + Math.log1p(Math.exp(log - logJumps[k]));
    hazards[k] = hazardAtLog(log, r);
  }
  return hazards;
}
