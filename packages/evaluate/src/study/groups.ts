import {
  badCell,
  type Buffers,
  categoriesOf,
  gather,
  lazy,
  LIMITS,
  positionsByCode,
  subsetCohort,
  type Categories,
  type WeightedCohort,
} from "@tdroc/core/internal";
import { censoringHazards, type Covariates } from "@tdroc/models/internal";
import type { ScoredCohort } from "@tdroc/roc";
import { coxCensoring, kaplanMeierCensoring, subsetCensoring, type Censoring } from "@tdroc/survival";
import { blaming } from "../plan/plugins.js";
import { pickSubjects, type Study } from "./study.js";
import type { Weighting } from "./weighting.js";

/** Weighted subjects, waiting for a score. */
export interface Subjects extends Pick<ScoredCohort, "cohort" | "weights" | "originalWeights" | "isFold" | "buffers"> {
  readonly group: Group;
  /** For a fold, the subjects of its whole group, and its positions among them. */
  readonly within?: { readonly subjects: Subjects; readonly positions: Int32Array };
  /** The censoring curve that no score affects: Kaplan–Meier, or that of a Cox model on terms. */
  readonly censoring: () => Censoring;
}

/** A Cox model for censoring. */
export interface CensoringModel {
  /** Its terms, for the whole cohort. */
  readonly terms: Covariates;
  /** It is fitted to the censorings before this time, since the end of a study follows no Cox model. */
  readonly before: number;
}

/** Some of a cohort's subjects, with their original weights. */
export interface Subset extends WeightedCohort {
  /** Their positions in that cohort, unless they are all of it. */
  readonly positions?: Int32Array;
}

/** Subjects who are analysed together: everybody, or one value of `--by`. */
export interface Group {
  readonly label?: string;
  readonly whole: Subset;
  readonly sample: Subset;
  /** Under a design, the positions in `whole` of the subjects of `sample`. */
  readonly sampleInWhole?: Int32Array;
  /** The sampled subjects under some weights. The next call with the same `buffers` overwrites what this one gave. */
  weigh(weighting: Weighting, buffers: Buffers): Subjects;
}

/** The groups of a study. Without `by` there is one. Terms for censoring cover the whole cohort, and serve up to `horizons`. */
export function groupsOf(study: Study, by?: string, terms?: Covariates, horizons: readonly number[] = []): Group[] {
  const model = terms && { terms, before: horizons.length > 0 ? Math.max(...horizons) : Infinity };
  const sampled = study.design?.twoPhase.sampled;
  if (by === undefined) return [makeGroup(undefined, study.whole, study.sample, sampled, model)];

  const { levels, codes } = cohortCategories(study, by);
  const inWhole = positionsByCode(codes, levels.length);
  const inSample =
    sampled &&
    positionsByCode(
      sampled.map((position) => codes[position]),
      levels.length,
    );
  const place = new Int32Array(codes.length);
  for (const positions of inWhole) positions.forEach((position, index) => (place[position] = index));
  return levels.flatMap((label, code) => {
    if (inWhole[code].length === 0) return [];
    const whole = subsetOf(study.whole, inWhole[code]);
    const sample = inSample ? subsetOf(study.sample, inSample[code]) : whole;
    const sampleInWhole = sampled && inSample?.[code].map((j) => place[sampled[j]]);
    return makeGroup(
      label,
      whole,
      sample,
      sampleInWhole,
      model && { ...model, terms: pickSubjects(model.terms, inWhole[code]) },
    );
  });
}

/** A column as categories, in the order of the whole cohort. */
export function cohortCategories({ table, whole }: Study, name: string): Categories {
  const { levels, codes } = categoriesOf(table, name, { most: LIMITS.categories });
  if (codes.includes(-1)) throw badCell(table, name, codes.indexOf(-1), "Under a design, every subject needs one.");
  return { levels, codes: whole.cohort.rows.map((row) => codes[row]) };
}

/** The fold of subjects at `positions`, still with the censoring curves of them all. */
export function subsetSubjects(subjects: Subjects, positions: Int32Array, buffers: Buffers): Subjects {
  const { cohort, weights } = subsetOf(subjects, positions);
  const censoring = lazy(() => subsetCensoring(subjects.censoring(), positions));
  const [{ group }, within] = [subjects, { subjects, positions }];
  return { cohort, weights, originalWeights: weights, censoring, group, within, isFold: true, buffers };
}

function subsetOf({ cohort, weights }: WeightedCohort, positions: Int32Array): Subset {
  return { cohort: subsetCohort(cohort, positions), weights: gather(weights, positions), positions };
}

function makeGroup(
  label: string | undefined,
  whole: Subset,
  sample: Subset,
  sampleInWhole?: Int32Array,
  model?: CensoringModel,
): Group {
  const hazardsOf = model && lazy(() => censoringHazards(whole.cohort, model.terms, model.before));
  const inGroup = (fit: () => Censoring) => (label === undefined ? fit() : blaming(`Group ${label}`, fit));
  const forSample = (censoring: Censoring) => (sampleInWhole ? subsetCensoring(censoring, sampleInWhole) : censoring);
  const curveOf = (everybody: WeightedCohort, buffers: Buffers) => {
    if (!hazardsOf) return kaplanMeierCensoring(everybody, buffers);
    return inGroup(() => {
      const { hazards, pullBack } = hazardsOf()(everybody.weights);
      return coxCensoring(everybody, hazards, pullBack);
    });
  };
  const group: Group = {
    label,
    whole,
    sample,
    sampleInWhole,
    weigh(weighting, buffers) {
      const pick = ({ positions }: Subset, weights: Float64Array, name: string) =>
        positions ? gather(weights, positions, buffers.get(name, positions.length)) : weights;
      const everybody = { cohort: whole.cohort, weights: pick(whole, weighting.whole, "whole") };
      return {
        cohort: sample.cohort,
        weights: sampleInWhole ? pick(sample, weighting.sample, "sample") : everybody.weights,
        originalWeights: sample.weights,
        censoring: lazy(() => forSample(curveOf(everybody, buffers))),
        group,
        buffers,
      };
    },
  };
  return group;
}
