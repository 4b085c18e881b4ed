import { Buffers, isTdrocError, lazy, TdrocError, unlessFailed, type Warning } from "@tdroc/core/internal";
import {
  checkFormula,
  checkScope,
  expandTerms,
  followUpOf,
  learnTerms,
  needsCohort,
  withinFollowUp,
  type Covariates,
  type Fit,
  type Fitter,
  type Formula,
  type Model,
  type Terms,
} from "@tdroc/models/internal";
import { HorizonRange } from "@tdroc/roc/internal";
import { blaming } from "../plan/plugins.js";
import type { Group } from "../study/groups.js";
import { pickSubjects, type Study } from "../study/study.js";
import { isOriginal, originalWeighting, type Weighting } from "../study/weighting.js";
import { usage } from "../plan/usage.js";
import { predictorPrediction, rememberEach, rememberLast, type Prediction } from "./prediction.js";

/** A model and its formula, understood but not yet fitted. */
export interface FormulaPlan {
  readonly kind: "model";
  readonly label: string;
  /** The columns that it reads. Until the data are known, a pattern stands for its columns. */
  readonly columns: readonly string[];
  readonly horizons?: undefined;
  readonly reversed?: undefined;
  readonly model: Model;
  readonly formula: Formula;
  /** What was left out of a set of columns. */
  readonly warnings: readonly Warning[];
  /** Whether other models are fitted too, which go on if this one cannot be. */
  readonly isOneOfMany?: boolean;
}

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
  readonly #followUp = lazy(() => followUpOf({ ...this.study.sample, covariates: this.covariates }));
  readonly #fit: () => Fitter;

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
    if (twoPhase?.isCutShort && (plan.model.knowsDesign || plan.model.usesUnsampled)) {
      throw usage(
        `${plan.label} needs the follow-up that the sample was drawn from. Leave out --censor-at, or use cox.`,
      );
    }
    if (plan.model.usesUnsampled && study.isAugmented) {
      throw usage(`${plan.label} already uses the unsampled subjects, so it cannot go with --augment.`);
    }
    this.warnings.push(...plan.warnings);
    this.terms = plan.model.terms ?? learnTerms(plan.formula, study.allMeasured ?? study.measured);
    const covariates = pickSubjects(expandTerms(this.terms, study.measured), study.measuredOrder);
    this.covariates = { ...covariates, groups: twoPhase?.sampled.map((position) => twoPhase.groups[position]) };
    const codes = study.clusters?.codes;
    const clusters = codes && twoPhase ? twoPhase.sampled.map((position) => codes[position]) : codes;
    this.#fit = lazy(() => plan.model.prepare({ cohort, covariates: this.covariates, twoPhase, clusters }));
    if (!plan.isOneOfMany) blaming(plan.label, this.#fit);
    this.original = this.#fits(originalWeighting(study));
  }

  /** The fits under some weights. The last are kept, for a replicate that wants coefficients as well as measures. */
  readonly fits = rememberLast((weighting: Weighting): Fits =>
    isOriginal(this.study, weighting) ? this.original : this.#fits(weighting),
  );

  /** Whether its fits choose among its terms, so that no variance or test that takes them as given holds. */
  get selects(): boolean {
    const { mostTerms, timeSpecific } = this.plan.model;
    return mostTerms !== undefined && (timeSpecific === true || unlessFailed(this.original)?.selected !== undefined);
  }

  predict(weighting: Weighting): Prediction {
    return this.predictFor(this.covariates, this.fits(weighting));
  }

  /** What some fits predict for any subjects. A fold may go as far as the whole sample's follow-up. */
  predictFor(covariates: Covariates, fits: Fits): Prediction {
    const followUp = this.#followUp();
    const { timeSpecific } = this.plan.model;
    const varies = () => timeSpecific === true || fits().scoreVaries === true;
    const weights = () => (timeSpecific ? undefined : fits().weights);
    const predictorAt = (horizon: number) =>
      withinFollowUp(fits(horizon), followUp, undefined, this.study.whole.cohort.unit);
    const pullback: Prediction["pullback"] = (horizon, byRisk) => {
      const byWeights = fits(horizon).pullback?.(covariates, horizon, byRisk);
      return byWeights && { byWeights, covers: "sample" };
    };
    return { ...predictorPrediction(this.plan.label, covariates, predictorAt, varies), weights, pullback };
  }

  #fits(weighting: Weighting): Fits {
    const { plan, study } = this;
    const isFirst = isOriginal(study, weighting);
    // Where there are several optima, a start would carry something of the held-out subjects into a fold.
    const starts = isFirst || (weighting.holdsOut && !plan.model.isConvex) ? undefined : this.original;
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
      const fit = blaming(plan.label, () => this.#fit()(weighting.sample, context));
      if (isFirst) this.warnings.push(...(fit.warnings ?? []));
      return fit;
    };
    const fitOrSetAside = (horizon?: number) => {
      try {
        return fitAt(horizon);
      } catch (error) {
        if (!isTdrocError(error) || error.code !== "fit-failed") throw error;
        this.warnings.push({ code: "model-failed", message: error.template });
        throw new TdrocError("undefined-result", error.template, { cause: error });
      }
    };
    const fitOnce = rememberEach(isFirst && plan.isOneOfMany ? fitOrSetAside : fitAt);
    return (horizon) => fitOnce(plan.model.timeSpecific ? horizon : undefined);
  }
}
