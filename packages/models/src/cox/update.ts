import { CAUSE, checkChoice, standardise, TdrocError, type Cohort } from "@tdroc/core/internal";
import { VAN_HOUWELINGEN_2000 } from "../citations.js";
import { linearPredictor } from "../linear-predictor.js";
import type { Covariates, Model } from "../model.js";
import type { LoadedModel } from "../saved/load.js";
import { causesFitter, competingCauses } from "./causes.js";
import { coxModel, type CoxOptions } from "./cox.js";
import { fineGrayModel } from "./fine-gray.js";
import { prepareCause, type CauseFitter } from "./fit-cause.js";
import type { Ties } from "./partial-likelihood.js";

/** The ways to recalibrate a saved model. */
export const UPDATES = ["baseline", "slope"] as const;

/** The options of {@link updatedModel}. */
export interface UpdateOptions extends CoxOptions {
  /** "baseline" estimates only the baseline hazard afresh. "slope" also fits one factor for all the coefficients. */
  readonly update: (typeof UPDATES)[number];
}

/**
 * A saved Cox or Fine–Gray model, to be recalibrated on new subjects (van Houwelingen 2000). Its fits can be saved.
 * @example fitModel(updatedModel(loaded, { update: "slope" }), { time, event, covariates }).coefficients.slope
 */
export function updatedModel(loaded: LoadedModel, { update, ties = "efron" }: UpdateOptions): Model {
  checkChoice("--update", update, UPDATES);
  const saved = loaded.predictor.logHazardRatios;
  if (!saved) {
    throw new TdrocError(
      "usage",
      `--update needs a Cox or Fine–Gray model, and this is "${loaded.name}". Fit it afresh with --model.`,
    );
  }
  const isSubdistribution = loaded.name === "finegray";
  const model = isSubdistribution ? fineGrayModel() : coxModel({ ties });
  const { label = "", citations = [] } = model.about ?? {};
  const kept = update === "slope" ? "were multiplied by one fitted slope" : "were kept";
  return {
    ...model,
    about: {
      label: `recalibrated ${label}`,
      sentence: `The coefficients of an earlier ${label} ${kept}, and its baseline hazard was estimated afresh.`,
      citations: [...citations, VAN_HOUWELINGEN_2000],
    },
    ratio: undefined,
    terms: loaded.terms,
    prepare({ cohort, covariates }) {
      const others = isSubdistribution ? [] : competingCauses(cohort);
      checkCauses(others.length, saved.length - 1);
      const options = { update, isSubdistribution, ties: isSubdistribution ? "breslow" : ties };
      const fitters = [CAUSE, ...others].map((cause, c) => prepareUpdate(cohort, covariates, cause, saved[c], options));
      return causesFitter(cohort, fitters);
    },
  };
}

/** A Cox fit whose only term, or whose offset, is the saved linear predictor. It predicts from the original columns. */
function prepareUpdate(
  cohort: Cohort,
  covariates: Covariates,
  cause: number,
  saved: Float64Array,
  { update, ties, isSubdistribution }: { update: string; ties: Ties; isSubdistribution: boolean },
): CauseFitter {
  const reduce = (given: Covariates): Covariates =>
    update === "slope"
      ? { ...given, names: ["slope"], columns: [linearPredictor({ ...given, offset: undefined }, saved)] }
      : { ...given, names: [], columns: [], offset: linearPredictor(given, saved) };
  const reduced = reduce(covariates);
  const { strata, offset } = reduced;
  const fit = prepareCause(cohort, standardise(reduced), cause, ties, { strata, offset, isSubdistribution });
  return (weights, start) => {
    const inner = fit(weights, start);
    if (!inner) return undefined;
    const coefficients = saved.map((value) => value * (inner.coefficients[0] ?? 1));
    return {
      ...inner,
      coefficients,
      reported: { coefficients: inner.coefficients, terms: reduced.names, savedCoefficients: coefficients },
      centred: (given) => inner.centred(reduce(given)),
    };
  };
}

function checkCauses(found: number, saved: number): void {
  if (found === 0 || found === saved) return;
  const kinds = (count: number) => `${count || "no"} kind${count > 1 ? "s" : ""} of competing event`;
  throw new TdrocError(
    "bad-value",
    `The saved model has ${kinds(saved)}, and these data have ${kinds(found)}. ` +
      `${saved > 0 ? "Code them as the model's data did" : "List their status values in --censored"}, or fit it afresh with --model.`,
  );
}
