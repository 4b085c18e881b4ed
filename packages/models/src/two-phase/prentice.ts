import {
  CAUSE,
  checkChoice,
  gather,
  originalCovariance,
  sortCohort,
  standardise,
  TdrocError,
  type Cohort,
  type Standardised,
  type TwoPhase,
} from "@tdroc/core/internal";
import { checkEvents, noEvents } from "../checks.js";
import { PRENTICE_1986, SELF_1988 } from "../citations.js";
import { TIES, tiesRule, type CoxOptions } from "../cox/cox.js";
import { prepareCause } from "../cox/fit-cause.js";
import type { Ties } from "../cox/partial-likelihood.js";
import type { Fitter, Model, ModelData } from "../model.js";
import { hazardFit } from "./hazard-fit.js";
import { riskVariancesOf } from "./risk-variance.js";
import { cohortWeightsOf, needsDesign, startOf } from "./study.js";
import { SubcohortLikelihood } from "./subcohort-likelihood.js";
import type { BuiltInModel } from "../kind.js";
import { COX_SAVING } from "../cox/saved.js";

/**
 * The pseudo-likelihood of Prentice (1986) for a case-cohort study with all cases and a simple random subcohort.
 * Each case is compared with the subcohort at risk and with the cases that fail at that very time.
 */
export function prenticeModel({ ties = "efron" }: CoxOptions = {}): Model {
  checkChoice("--ties", ties, ["efron", "breslow"]);
  return subcohortModel("prentice", ties);
}

/** The pseudo-likelihood of Self and Prentice (1988), which compares each case with the subcohort at risk alone. */
export function selfPrenticeModel(): Model {
  return subcohortModel("self-prentice");
}

export const PRENTICE = {
  options: { ties: TIES },
  saving: COX_SAVING,
  create: prenticeModel,
} as const satisfies BuiltInModel;

export const SELF_PRENTICE = {
  options: {},
  saving: COX_SAVING,
  create: selfPrenticeModel,
} as const satisfies BuiltInModel;

function subcohortModel(name: string, ties?: Ties): Model {
  return {
    name,
    about: {
      label: "case-cohort Cox model",
      sentence: `A proportional hazards model was fitted by the case-cohort pseudo-likelihood of ${ties ? `Prentice, with ${tiesRule(ties)}` : "Self and Prentice"}.`,
      citations: [ties ? PRENTICE_1986 : SELF_1988],
    },
    ratio: "hazard ratio",
    takesEntry: true,
    knowsDesign: true,
    prepare: (data) => prepareSubcohort(name, data, ties),
  };
}

/** With a rule for `ties` the fit is Prentice's, and without one it is Self and Prentice's. */
function prepareSubcohort(name: string, { cohort, covariates, twoPhase }: ModelData, ties?: Ties): Fitter {
  if (!twoPhase?.subcohort) throw needsDesign(name, "--design cch and --subcohort");
  const { sampled, subcohort } = twoPhase;
  checkSample(name, twoPhase, subcohort);
  const terms = standardise(covariates);
  const isMember = Uint8Array.from(sampled, (i) => subcohort[i]);
  const likelihood = new SubcohortLikelihood(cohort, terms, isMember);
  const fitPrentice = ties && preparePrentice(cohort, terms, isMember, ties);

  return (samplingWeights, context) => {
    const cohortWeights = cohortWeightsOf(twoPhase, samplingWeights, context);
    const weights = gather(cohortWeights, sampled);
    checkEvents(cohort, weights);
    const fraction = shareOf(subcohort, cohortWeights, twoPhase.represents);
    const dropped = likelihood.weigh(weights);
    const parameters = fitPrentice
      ? fitPrentice(weights, context?.start?.coefficients)
      : likelihood.maximise(startOf(context, terms.scales)).parameters;
    const message =
      `Nobody in the subcohort was at risk at the time of ${dropped} of the events, so they are left out of ` +
      `${fitPrentice ? "the baseline hazard and the variance" : "the fit"}. The cox model uses them.`;
    return {
      ...hazardFit(terms, parameters, likelihood.baseline(parameters, fraction)),
      variance() {
        likelihood.weigh(weights);
        return originalCovariance(likelihood.errors(parameters, fraction).covariance, terms.scales);
      },
      ownRiskVariances(subjects, horizon) {
        likelihood.weigh(weights);
        const { covariance, influence } = likelihood.errors(parameters, fraction);
        const baseline = likelihood.baselineError(parameters, fraction, horizon, influence);
        return riskVariancesOf(terms, { parameters, covariance }, [baseline], subjects);
      },
      warnings: dropped > 0 ? [{ code: "empty-risk-set", message }] : [],
    };
  };
}

/** Prentice's fit is Cox's, with each case outside the subcohort entering just before its event. */
function preparePrentice(cohort: Cohort, terms: Standardised, isMember: Uint8Array, ties: Ties) {
  const { size, time, status, times, starts } = cohort;
  const entry = cohort.entry?.time.slice() ?? new Float64Array(size).fill(-1);
  for (let k = 1; k < times.length; k++) {
    for (let i = starts[k]; i < starts[k + 1]; i++) if (!isMember[i]) entry[i] = times[k - 1];
  }
  const fit = prepareCause(sortCohort(time, status, entry), terms, CAUSE, ties);
  return (weights: Float64Array, start?: Float64Array) => {
    const hazard = fit(weights, start);
    if (!hazard) throw noEvents();
    return hazard.coefficients.map((coefficient, j) => coefficient * terms.scales[j]);
  };
}

function checkSample(name: string, { cohort, sampled, groupCount, placeOf }: TwoPhase, subcohort: Uint8Array): void {
  if (groupCount > 1) {
    throw new TdrocError(
      "usage",
      `The ${name} model needs a simple random subcohort, so it takes no --strata. Use cox.`,
    );
  }
  for (let i = 0, k = 0; i < cohort.size; i++) {
    const isSampled = sampled[k] === i;
    if (isSampled) k++;
    if (isSampled === (cohort.status[i] === CAUSE || subcohort[i] === 1)) continue;
    const problem = isSampled ? "a sampled non-case outside the subcohort" : "an unsampled case";
    throw new TdrocError(
      "bad-design",
      `The ${name} model needs all cases and a subcohort, and nobody else, but ${placeOf(i)} is ${problem}. Use cox.`,
    );
  }
}

function shareOf(subcohort: Uint8Array, cohortWeights: Float64Array, represents?: Float64Array): number {
  let inside = 0;
  let all = 0;
  for (let i = 0; i < subcohort.length; i++) {
    inside += subcohort[i] * cohortWeights[i];
    all += cohortWeights[i] * (represents?.[i] ?? 1);
  }
  return inside / all;
}
