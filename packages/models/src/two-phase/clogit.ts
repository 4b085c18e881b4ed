import {
  CAUSE,
  checkColumns,
  choleskyInverse,
  gather,
  newton,
  originalCoefficients,
  originalCovariance,
  standardise,
  sum,
  TdrocError,
  type Standardised,
  type TwoPhase,
} from "@tdroc/core/internal";
import { baselineAt, type Baseline } from "../baseline.js";
import { checkEvents } from "../checks.js";
import { LANGHOLZ_1997 } from "../citations.js";
import { hazardRatios } from "../cox/predictor.js";
import type { Covariates, Fit, Fitter, Model, ModelData } from "../model.js";
import { hazardFit, hazardOf } from "./hazard-fit.js";
import { MatchedSets } from "./matched-sets.js";
import { riskVariancesOf } from "./risk-variance.js";
import { SetBaselines } from "./set-baselines.js";
import { SetLikelihood } from "./set-likelihood.js";
import { cohortWeightsOf, needsCohort, needsDesign, startOf } from "./study.js";
import { withTiedSets } from "./tied-sets.js";
import type { BuiltInModel } from "../kind.js";
import { COX_SAVING } from "../cox/saved.js";

/**
 * Conditional logistic regression for a nested case-control study whose sets are known, with the absolute risk of
 * Langholz and Borgan (1997). Under matching each group has its own baseline, so the score is the risk, prediction
 * needs {@link Covariates.groups}, and the fit cannot be saved.
 */
export function clogitModel(): Model {
  return {
    name: "clogit",
    about: {
      label: "conditional logistic model",
      sentence:
        "Hazard ratios came from conditional logistic regression on the matched sets, and any risks from the sets' estimate of the baseline hazard.",
      citations: [LANGHOLZ_1997],
    },
    ratio: "hazard ratio",
    takesEntry: true,
    knowsDesign: true,
    comparesWithinSets: true,
    prepare: prepareClogit,
  };
}

export const CLOGIT = { options: {}, saving: COX_SAVING, create: clogitModel } as const satisfies BuiltInModel;

function prepareClogit({ cohort, covariates, twoPhase }: ModelData): Fitter {
  if (!twoPhase?.sets) throw needsDesign("clogit", "--design ncc and --set");
  const { sets, sampled, sumOverEligible } = twoPhase;
  const terms = standardise(covariates);
  const matched = new MatchedSets(twoPhase, sets);
  const setBaselines = new SetBaselines(twoPhase, sets);
  const setWeights = new Float64Array(sets.length);
  const likelihood: SetLikelihood = new SetLikelihood(terms, cohort.size, matched, () => {
    matched.checkContrasts(terms, likelihood.exposure, setWeights);
    checkColumns(terms, likelihood.exposure);
  });

  return (samplingWeights, context) => {
    const { events, exposure, counts } = likelihood;
    const cohortWeights = cohortWeightsOf(twoPhase, samplingWeights, context);
    const weights = gather(cohortWeights, sampled);
    // A set is too small to average over its members' multipliers, so they count only as present or absent.
    for (let k = 0; k < weights.length; k++) exposure[k] = Math.sign(weights[k]);
    matched.cases.forEach((k, j) => (events[k] = setWeights[j] = weights[k]));
    checkEvents(cohort, events);
    for (const { cases } of matched.tied) for (const k of cases) events[k] = 0;
    gather(events, matched.cases, counts);
    const tiedWeights = Float64Array.from(matched.tied, ({ index }) => setWeights[index]);
    const problem =
      tiedWeights.length > 0 ? withTiedSets(likelihood, terms.columns, matched.tied, tiedWeights) : likelihood;
    const { parameters, objective, factor } = newton(problem, startOf(context, terms.scales));
    const estimates = {
      loglik: objective,
      variance: () => originalCovariance(choleskyInverse(factor, parameters.length), terms.scales),
    };
    if (!sumOverEligible) return { ...fitWithoutRisks(terms, parameters), ...estimates };

    likelihood.evaluate(parameters);
    const caseWeights = Float64Array.from(matched.cases, (k) => events[k]);
    for (const { index, cases } of matched.tied) caseWeights[index] = setWeights[index] && sum(gather(weights, cases));
    const sizes = matched.sumMembers(exposure, new Float64Array(sets.length));
    const eligible = sumOverEligible(cohortWeights);
    const caseFraction = sum(caseWeights) / caseWeight(twoPhase, cohortWeights);
    const steps = caseWeights.map(
      (weight, j) =>
        weight && (weight * sizes[j]) / (likelihood.sums[j] * (eligible[j] + setWeights[j]) * caseFraction),
    );
    const setSteps = { steps, cases: caseWeights, caseFraction };
    const baselines = setBaselines.of(setSteps);
    return {
      ...(baselines.length === 1
        ? hazardFit(terms, parameters, baselines[0])
        : matchedFit(terms, parameters, baselines)),
      ...estimates,
      ownRiskVariances(subjects, horizon) {
        exposure.set(weights.map(Math.sign));
        likelihood.evaluate(parameters);
        const errors = setBaselines.errorsAt(horizon, setSteps, likelihood.setMeans());
        return riskVariancesOf(
          terms,
          { parameters, covariance: choleskyInverse(factor, parameters.length) },
          errors,
          subjects,
        );
      },
    };
  };
}

function fitWithoutRisks({ scales }: Standardised, parameters: Float64Array): Fit {
  const refuse = () => {
    throw needsCohort();
  };
  return { coefficients: originalCoefficients(parameters, scales), score: refuse, risk: refuse, save: refuse };
}

function matchedFit(terms: Standardised, parameters: Float64Array, baselines: readonly Baseline[]): Fit {
  const hazard = hazardOf(terms, parameters, baselines[0]);
  const risk = (covariates: Covariates, horizon: number) => {
    const { groups } = covariates;
    const ratios = hazardRatios(hazard, covariates);
    if (groups?.length !== ratios.length || groups.some((g) => g < 0 || g >= baselines.length)) {
      throw new TdrocError(
        "usage",
        "A matched clogit fit has a baseline for each matching group, so give each subject's group.",
      );
    }
    const levels = baselines.map((baseline) => baselineAt(baseline, horizon));
    return ratios.map((ratio, i) => -Math.expm1(-levels[groups[i]] * ratio));
  };
  const save = () => {
    throw new TdrocError(
      "usage",
      "A matched clogit fit cannot be saved, since its risks hold only within this study's matching groups. " +
        "Fit cox under the same design, with the --match columns among its terms.",
    );
  };
  return { coefficients: hazard.coefficients, scoreVaries: true, score: risk, risk, save };
}

function caseWeight({ cohort }: TwoPhase, cohortWeights: Float64Array): number {
  let total = 0;
  for (let i = 0; i < cohort.size; i++) if (cohort.status[i] === CAUSE) total += cohortWeights[i];
  return total;
}
