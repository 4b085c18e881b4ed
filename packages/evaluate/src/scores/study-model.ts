import { Buffers, EPSILON, lazy, TdrocError, type Warning } from "@tdroc/core/internal";
import {
  checkFormula,
  checkScope,
  expandTerms,
  learnTerms,
  needsCohort,
  type Covariates,
  type Fit,
  type Fitter,
  type Predictor,
  type Terms,
} from "@tdroc/models/internal";
import { HorizonRange } from "@tdroc/roc/internal";
import { blaming } from "../plan/plugins.js";
import type { Group } from "../study/groups.js";
import { pickSubjects, type Study } from "../study/study.js";
import { isOriginal, originalWeighting, type Weighting } from "../study/weighting.js";
import { usage } from "../plan/usage.js";
import { makePrediction, rememberLast, type Prediction } from "./prediction.js";
import type { FormulaPlan } from "./score-plan.js";

/** The fit at a horizon. Only a time-specific model has more than one. */
export type Fits = (horizon?: number) => Fit;

/** A model, prepared once for a study and then fitted under any weights. */
export class StudyModel {
  readonly terms: Terms;
  /** The covariates of the sample, in its order. */
  readonly covariates: Covariates;
  /** The fits to the original data, from which all others start. */
  readonly original: Fits;
  /** What the fits to the original data have warned of so far. */
  readonly warnings: Warning[] = [];
  readonly #fit: Fitter;

  constructor(
    readonly plan: FormulaPlan,
    private readonly study: Study,
    private readonly everybody: Group,
  ) {
    const { cohort } = study.sample;
    const twoPhase = study.design?.twoPhase;
    checkFormula(plan.model, plan.formula);
    checkScope(plan.model, study.whole.cohort);
    if (twoPhase?.isSetsAlone && !plan.model.comparesWithinSets) throw needsCohort();
    if (plan.model.usesUnsampled && study.isAugmented) {
      throw usage(`${plan.label} already uses the unsampled subjects, so it cannot go with --augment.`);
    }
    this.warnings.push(...plan.warnings);
    this.terms = learnTerms(plan.formula, study.measured);
    const covariates = pickSubjects(expandTerms(this.terms, study.measured), study.measuredOrder);
    this.covariates = { ...covariates, groups: twoPhase?.sampled.map((position) => twoPhase.groups[position]) };
    this.#fit = blaming(plan.label, () => plan.model.prepare({ cohort, covariates: this.covariates, twoPhase }));
    this.original = this.#fits(originalWeighting(study));
  }

  /** The fits under some weights. The last are kept, for a replicate that wants coefficients as well as measures. */
  readonly fits = rememberLast((weighting: Weighting): Fits =>
    isOriginal(this.study, weighting) ? this.original : this.#fits(weighting),
  );

  predict(weighting: Weighting): Prediction {
    const fits = this.fits(weighting);
    const { timeSpecific } = this.plan.model;
    const varies = () => timeSpecific === true || fits().scoreVaries === true;
    const weights = () => (timeSpecific ? undefined : fits().weights);
    return { ...predictorPrediction(this.plan.label, this.covariates, fits, varies), weights };
  }

  #fits(weighting: Weighting): Fits {
    const { plan, study } = this;
    const isFirst = isOriginal(study, weighting);
    const starts = isFirst || weighting.holdsOut ? undefined : this.original;
    // A fit may read its weights and its curve much later, by when a group's work arrays hold another's.
    const censoring = lazy(() => this.everybody.weigh(weighting, new Buffers()).censoring());
    const cohortWeights = study.design && weighting.whole;
    const fitAt = (horizon?: number) => {
      if (horizon !== undefined) {
        const range = new HorizonRange({ cohort: study.sample.cohort, weights: weighting.sample });
        range.requireFollowUp(horizon);
        range.requireCases(horizon);
      }
      const context = { start: starts?.(horizon), horizon, censoring, cohortWeights };
      const fit = blaming(plan.label, () => this.#fit(weighting.sample, context));
      if (isFirst) this.warnings.push(...(fit.warnings ?? []));
      return fit;
    };
    const known = new Map<number | undefined, () => Fit>();
    return (horizon) => {
      const key = plan.model.timeSpecific ? horizon : undefined;
      const fit = known.get(key) ?? lazy(() => fitAt(key));
      known.set(key, fit);
      return fit();
    };
  }
}

/** What a fitted or a saved model predicts for subjects with these covariates. */
export function predictorPrediction(
  label: string,
  covariates: Covariates,
  predictorAt: (horizon: number) => Predictor,
  varies: () => boolean,
): Prediction {
  const checked = (what: "score" | "risk", horizon: number) => {
    const predictor = predictorAt(horizon);
    return blaming(label, () => checkPredicted(predictor[what](covariates, horizon), what, covariates.size));
  };
  const score = rememberLast((horizon: number) => checked("score", horizon));
  let firstHorizon: number | undefined;
  const prediction = makePrediction({
    varies,
    score: (horizon) => score(varies() ? horizon : (firstHorizon ??= horizon)),
    risk: rememberLast((horizon) => checked("risk", horizon)),
  });
  const eventFree = (horizon: number) =>
    predictorAt(horizon).eventFree?.(covariates, horizon) ?? prediction.eventFree(horizon);
  return { ...prediction, eventFree };
}

function checkPredicted(given: ArrayLike<number>, what: "score" | "risk", size?: number): Float64Array {
  const values = given instanceof Float64Array ? given : Float64Array.from(given ?? []);
  const [least, most] = what === "risk" ? [0, 1 + EPSILON] : [-Number.MAX_VALUE, Number.MAX_VALUE];
  let isValid = values.length === size;
  for (let i = 0; i < values.length; i++) if (!(values[i] >= least && values[i] <= most)) isValid = false;
  if (isValid) return values;
  const rule = what === "risk" ? "a risk from 0 to 1" : "a finite score";
  throw new TdrocError("fit-failed", `The model did not give ${rule} to each subject.`);
}
