import { CAUSE, checkChoice, standardise } from "@tdroc/core/internal";
import { inModelFor, noEvents } from "../checks.js";
import { fitModel, type FittedModel, type ModelInput } from "../fit-model.js";
import type { Fit, Fitter, Model, ModelData } from "../model.js";
import type { CauseFit } from "./cause-fit.js";
import { prepareCause } from "./fit-cause.js";
import type { Ties } from "./partial-likelihood.js";
import { coxPredictor } from "./predictor.js";
import { saveCox } from "./saved.js";

const DEFAULT_TIES = "efron";

/** The options of a Cox model. */
export interface CoxOptions {
  /** How tied event times are treated. Default: "efron". */
  readonly ties?: Ties;
}

/**
 * Fits the proportional hazards model of Cox (1972). A positive coefficient means a higher hazard. Under competing
 * events it fits every cause, reports the one of interest, and gives the absolute risk.
 * @example cox({ time, event, covariates: { age, bili } }).risk({ age: [60], bili: [1.2] }, 365)
 */
export function cox(input: ModelInput & CoxOptions): FittedModel {
  const model = coxModel(input);
  // fitModel hands over its own sorted copy of the covariates, so a large cohort need not be copied again.
  const prepare = (data: ModelData) => prepareCox(data, input.ties ?? DEFAULT_TIES, { inPlace: true });
  return Object.assign(fitModel({ ...model, prepare }, input), { model });
}

/** The Cox model as a {@link Model}, for `evaluate` or for refitting under many weights. */
export function coxModel({ ties = DEFAULT_TIES }: CoxOptions = {}): Model {
  checkChoice("--ties", ties, ["efron", "breslow"]);
  return {
    name: "cox",
    ratio: "hazard ratio",
    takesEntry: true,
    takesCompeting: true,
    prepare: (data) => prepareCox(data, ties),
  };
}

function prepareCox({ cohort, covariates }: ModelData, ties: Ties, { inPlace = false } = {}): Fitter {
  const design = standardise(covariates, { inPlace });
  const others = cohort.hasCompeting
    ? [...new Set(cohort.status)].filter((status) => status > CAUSE).sort((a, b) => a - b)
    : [];
  const [fitCause, ...fitOthers] = [CAUSE, ...others].map((status) => prepareCause(cohort, design, status, ties));

  const causesOf = new WeakMap<Fit, (CauseFit | undefined)[]>();

  return (weights, { start } = {}) => {
    const starts = (start && causesOf.get(start)) ?? [start?.coefficients];
    const cause = fitCause(weights, starts[0]);
    if (!cause) throw noEvents();
    const competing = fitOthers.map((fit, c) => inModelFor("a competing event", () => fit(weights, starts[c + 1])));
    const hazards = cohort.hasCompeting ? competing.filter((fit) => fit !== undefined) : undefined;
    const { coefficients, loglik, variance, influence } = cause;
    const save = () => saveCox(cause, hazards);
    const fitted = { coefficients, loglik, variance, influence, save, ...coxPredictor(cause, hazards) };
    causesOf.set(fitted, [cause, ...competing]);
    return fitted;
  };
}
