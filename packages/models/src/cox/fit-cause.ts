import {
  checkColumns,
  gather,
  unlessFailed,
  lazy,
  newton,
  subsetCohort,
  sum,
  type Cohort,
  type Standardised,
} from "@tdroc/core/internal";
import { pickCovariates } from "../covariates.js";
import type { Covariates } from "../model.js";
import { causeFit, shifted, type CauseFit } from "./cause-fit.js";
import { PartialLikelihood, type Ties } from "./partial-likelihood.js";
import { riskSetsOf, stratifiedRiskSets, type CoxRiskSets } from "./risk-sets.js";
import { Lingering } from "./subdistribution.js";

/** A large cohort starts from the fit to one subject in this many, if those have enough events for each term. */
const THINNING = 16;
const LEAST_EVENTS_PER_TERM = 50;
/** A first fit of this many subjects is quick anyway, so it takes full Newton steps, which are exact to rounding. */
const MOST_FOR_FULL_STEPS = 5000;
/** A pilot is off by more than this anyway, through sampling. */
const PILOT_TOLERANCE = 1e-3;

/** Fits under any weights, from an earlier fit or any coefficients. Without events there is no fit. */
export type CauseFitter = (weights: Float64Array, start?: CauseFit | Float64Array) => CauseFit | undefined;

/** What a Cox fit may have besides its terms. */
export interface CauseOptions extends Pick<Covariates, "strata" | "offset"> {
  /** Whether subjects stay at risk after a competing event, as in the model of Fine and Gray. */
  readonly isSubdistribution?: boolean;
  readonly isPilot?: boolean;
}

/** Prepares the Cox fit of the status `cause`, with the other causes as censoring. */
export function prepareCause(
  cohort: Cohort,
  design: Standardised,
  cause: number,
  ties: Ties,
  options: CauseOptions = {},
): CauseFitter {
  const { offset, isPilot } = options;
  const { names, columns, scales } = design;
  const sets = riskSetsFor(cohort, cause, options);
  const meanOffset = offset && sum(offset) / offset.length;
  const likelihood = new PartialLikelihood(sets, columns, ties, offset && shifted(offset, -(meanOffset ?? 0)));
  const eventWeights = new Float64Array(sets.events.length);
  const isLarge = names.length > 0 && sets.events.length >= THINNING * LEAST_EVENTS_PER_TERM * names.length;
  const pilot = lazy(() => preparePilot(cohort, design, cause, ties, options));

  return (given, start) => {
    // The caller may reuse its array, but the likelihood knows weights by their array, and reads them again later.
    const weights = given.slice();
    const eventWeight = sum(gather(weights, sets.events, eventWeights));
    if (eventWeight === 0) return undefined;

    const climb = (from?: Float64Array, roughInformation?: Float64Array) => {
      const maximum = newton(
        {
          terms: names,
          evaluate: (point, gradient) => likelihood.evaluate(weights, point, gradient),
          information(into) {
            if (roughInformation) into.set(roughInformation);
            else likelihood.information(into);
            roughInformation = undefined;
          },
          checkTerms: () => checkColumns(design, weights),
          informationSize: eventWeight,
          reuseInformation: from !== undefined || cohort.size > MOST_FOR_FULL_STEPS,
          negligibleError: roughInformation && 1e-8,
          tolerance: isPilot ? PILOT_TOLERANCE : undefined,
        },
        scales.map((scale, j) => (from ? from[j] * scale : 0)),
      );
      return causeFit(
        likelihood,
        design,
        { weights, eventWeight, meanOffset, isPseudo: options.isSubdistribution },
        maximum,
      );
    };
    const climbFromNearby = () => {
      if (start) return climb(start instanceof Float64Array ? start : start.extrapolate(weights, eventWeight));
      const rough = isLarge ? pilot()(weights) : undefined;
      return (
        rough &&
        climb(
          rough.coefficients,
          rough.information().map((value) => (value * eventWeight) / rough.eventWeight),
        )
      );
    };
    // A start only saves time. Whether there is a fit, and if not why, is decided from 0.
    return unlessFailed(climbFromNearby) ?? climb();
  };
}

function riskSetsFor(cohort: Cohort, cause: number, { strata, isSubdistribution }: CauseOptions): CoxRiskSets {
  if (strata) return stratifiedRiskSets(cohort, cause, strata);
  const sets = riskSetsOf(cohort, cause);
  return isSubdistribution && cohort.hasCompeting ? { ...sets, lingering: new Lingering(cohort, sets.exits) } : sets;
}

/** Fits a thinned cohort, whose coefficients and information save most of the work on the whole. */
function preparePilot(
  cohort: Cohort,
  design: Standardised,
  cause: number,
  ties: Ties,
  options: CauseOptions,
): CauseFitter {
  const kept = new Int32Array(Math.floor(cohort.size / THINNING)).map((_, k) => k * THINNING);
  const { columns, strata, offset } = pickCovariates({ ...design, ...options }, kept);
  const fit = prepareCause(subsetCohort(cohort, kept), { ...design, columns }, cause, ties, {
    ...options,
    strata,
    offset,
    isPilot: true,
  });
  return (weights) => fit(gather(weights, kept));
}
