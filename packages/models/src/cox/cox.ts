import { CAUSE, checkChoice, standardise, unlessFailed } from "@tdroc/core/internal";
import { COX_1972 } from "../citations.js";
import { fitModel, type FittedModel, type ModelInput } from "../fit-model.js";
import type { Fitter, Model, ModelData } from "../model.js";
import { despiteOutliers } from "../outliers.js";
import { causesFitter, competingCauses } from "./causes.js";
import { prepareCause } from "./fit-cause.js";
import type { Ties } from "./partial-likelihood.js";
import type { BuiltInModel } from "../kind.js";
import { COX_SAVING } from "./saved.js";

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
  // A failed fit starts over, since only the model itself copes with outliers, and it needs the columns as given.
  const quick = unlessFailed(() => fitModel({ ...model, prepare }, input, ["ties"]));
  return quick ? Object.assign(quick, { model }) : fitModel(model, input, ["ties"]);
}

/** The Cox model as a {@link Model}, for `evaluate` or for refitting under many weights. */
export function coxModel({ ties = DEFAULT_TIES }: CoxOptions = {}): Model {
  checkChoice("--ties", ties, ["efron", "breslow"]);
  return {
    name: "cox",
    about: {
      label: "Cox model",
      sentence: `A proportional hazards model was fitted by partial likelihood, with ${tiesRule(ties)}.`,
      citations: [COX_1972],
    },
    ratio: "hazard ratio",
    takesStrata: true,
    takesOffset: true,
    testsHazards: true,
    isConvex: true,
    takesEntry: true,
    takesCompeting: true,
    prepare: despiteOutliers((data) => prepareCox(data, ties)),
  };
}

/** The option of every model that has a partial likelihood. */
export const TIES = {
  label: "Tied times",
  help: "tied event times in a Cox fit",
  takes: ["efron", "breslow"],
  default: "efron",
} as const;

export const COX = { options: { ties: TIES }, saving: COX_SAVING, create: coxModel } as const satisfies BuiltInModel;

function prepareCox({ cohort, covariates }: ModelData, ties: Ties, { inPlace = false } = {}): Fitter {
  const design = standardise(covariates, { inPlace });
  const { strata, offset } = covariates;
  const causes = [CAUSE, ...competingCauses(cohort)];
  return causesFitter(
    cohort,
    causes.map((cause) => prepareCause(cohort, design, cause, ties, { strata, offset })),
  );
}

/** "Efron's rule" or "Breslow's rule", for a model's description. */
export function tiesRule(ties: Ties): string {
  return `${ties === "efron" ? "Efron" : "Breslow"}'s rule for ties`;
}
