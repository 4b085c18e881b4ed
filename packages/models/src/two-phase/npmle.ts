import { CAUSE, standardise, TdrocError, type Warning } from "@tdroc/core/internal";
import { checkScope, noEvents } from "../checks.js";
import { SCHEIKE_JUUL_2004, SCHEIKE_MARTINUSSEN_2004 } from "../citations.js";
import { prepareCause } from "../cox/fit-cause.js";
import type { Fit, Fitter, Model, ModelData } from "../model.js";
import { accelerate } from "./anderson.js";
import { hazardFit } from "./hazard-fit.js";
import { NpmleEm } from "./npmle-em.js";
import { cohortWeightsOf, needsDesign } from "./study.js";
import type { BuiltInModel } from "../kind.js";
import { COX_SAVING } from "../cox/saved.js";

const MOST_ROUNDS = 5000;

const ASSUMPTIONS: Warning = {
  code: "npmle-assumptions",
  message:
    "npmle assumes that, within each group of --strata or --match, censoring does not depend on the terms, and that " +
    "the groups affect the hazard only through the terms. If in doubt, compare with cox, which needs neither.",
};

/**
 * The Cox model by full likelihood under either design, with the terms missing outside the sample (Scheike and
 * Martinussen 2004; Scheike and Juul 2004). Ties are Breslow's. The fit's `weights` say how many subjects of the
 * cohort each sampled one stands for.
 */
export function npmleModel(): Model {
  const about = {
    label: "full-likelihood Cox model",
    sentence:
      "A proportional hazards model was fitted to the whole cohort by nonparametric maximum likelihood, with the terms missing outside the sample.",
    citations: [SCHEIKE_MARTINUSSEN_2004, SCHEIKE_JUUL_2004],
  };
  return { name: "npmle", about, ratio: "hazard ratio", usesUnsampled: true, prepare: prepareNpmle };
}

export const NPMLE = { options: {}, saving: COX_SAVING, create: npmleModel } as const satisfies BuiltInModel;

function prepareNpmle({ cohort, covariates, twoPhase }: ModelData): Fitter {
  if (!twoPhase) throw needsDesign("npmle", "--design cch or --design ncc");
  if (twoPhase.represents)
    throw needsDesign("npmle", "the follow-up of the unsampled, and so a file of the whole cohort");
  // The sample alone may not show a competing event.
  checkScope({ name: "npmle" }, twoPhase.cohort);
  const terms = standardise(covariates);
  const fitCox = prepareCause(cohort, terms, CAUSE, "breslow");
  const em = new NpmleEm(twoPhase, terms);

  return (weights, context): Fit => {
    // A start from the weighted fit follows the weights, and that fit refuses terms that cannot be estimated.
    const cox = fitCox(weights, context?.start?.coefficients);
    if (!cox) throw noEvents();
    em.weigh(cohortWeightsOf(twoPhase, weights, context));
    const start = em.startingPoint(
      cox.coefficients.map((coefficient, j) => coefficient * terms.scales[j]),
      weights,
    );
    const maximum = accelerate(em, start, MOST_ROUNDS);
    if (!maximum) {
      throw new TdrocError("fit-failed", `npmle did not converge in ${MOST_ROUNDS} rounds. Use fewer terms, or cox.`);
    }
    const estimate = em.read(maximum);
    return {
      ...hazardFit(terms, estimate.coefficients, { times: em.times, values: estimate.hazard }),
      weights: estimate.weights,
      warnings: [ASSUMPTIONS],
    };
  };
}
