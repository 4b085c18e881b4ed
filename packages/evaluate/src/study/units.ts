import { CAUSE, dot, gather, lazy } from "@tdroc/core/internal";
import type { EffectiveSizes } from "@tdroc/core/distributions";
import type { Random } from "@tdroc/core/random";
import { makeFolds, sketchInfluence } from "@tdroc/resample";
import { canonicalRanks } from "./canonical-order.js";
import { addAt, type Derivatives } from "./derivatives.js";
import { hasPeriods, type Study } from "./study.js";
import { originalWeighting, type Weighting } from "./weighting.js";

/** What is independent in a study. Rows, clusters and two-phase samples differ here, and nowhere else. */
export interface Units {
  /** How many multipliers a replicate draws. */
  readonly count: number;
  /** Whether the subjects of a cohort are independent, as a model's own variance assumes. */
  readonly areRows: boolean;
  /** Whether a bootstrap of the units would mimic how they were sampled. */
  readonly canBootstrap: boolean;
  readonly original: Weighting;
  /** The weights of a replicate. The next call overwrites them. */
  replicate(multipliers: Float64Array, random: Random): Weighting;
  /** The fold of each subject of the whole cohort. A unit stays together, and by default events are spread evenly. */
  deal(folds: number, random: Random, isBalanced?: boolean): Int32Array;
  /** The variance of an estimate. */
  variance(derivatives: Derivatives): number;
  /**
   * The degrees of freedom of that variance, where unequal sampling weights leave it few. In a cohort the variance of a
   * share follows from its value, so there only the sampling's part counts.
   */
  degrees(derivatives: Derivatives, isShare?: boolean): number | undefined;
  /** A short stand-in for the influence values, which keeps their correlations with those of other estimates. */
  sketch(derivatives: Derivatives): Float64Array;
  /** The effective number of clusters among the sampled subjects at `positions`, or among them all. */
  sizes(positions?: Int32Array): EffectiveSizes;
}

export function unitsOf(study: Study): Units {
  const { whole, sample, design, clusters } = study;
  const count = clusters?.count ?? whole.cohort.size;
  const unitOf = lazy(() => clusters?.codes ?? canonicalRanks(whole.cohort, study.table));
  const sampledUnits = lazy(() => design?.twoPhase.sampled.map((position) => unitOf()[position]) ?? unitOf());
  const unitsAt = (positions?: Int32Array) => positions?.map((j) => sampledUnits()[j]) ?? sampledUnits();
  const areRows = !clusters || clusters.areSubjects === true || count === whole.cohort.size;
  // The periods of a subject are all that shares a unit there.
  const areSingle = areRows && !hasPeriods(study);
  const sumByUnit = (values: Float64Array, positions?: Int32Array) =>
    addAt(new Float64Array(count), values, 1, unitsAt(positions));
  const sumBySubject = (values: Float64Array, positions?: Int32Array) => {
    const { subjects } = study;
    if (!subjects || !design) return values;
    const { sampled } = design.twoPhase;
    const places = (positions?.map((j) => sampled[j]) ?? sampled).map((position) => subjects.positions[position]);
    return addAt(new Float64Array(subjects.of.whole.cohort.size), values, 1, places);
  };
  const squares = (values: Float64Array) => dot(values, values);
  const weights = lazy(() => new Float64Array(whole.cohort.size));

  /** The influence values, with those through the cohort weights scaled by `scale` of the sampling weight. */
  const total = ({ influence, byCohort, positions }: Derivatives, scale: (weight: number) => number) =>
    byCohort ? influence.map((own, j) => own + scale(sample.weights[positions?.[j] ?? j]) * byCohort[j]) : influence;

  function variance(derivatives: Derivatives): number {
    const { influence, positions } = derivatives;
    if (!design) return squares(areSingle ? influence : sumByUnit(influence, positions));
    const amongRows = design.variance(...bySamplingWeight(study, derivatives));
    if (areRows) return amongRows;
    // The products of two subjects of one cluster, each standing for as many as it does in the cohort.
    const values = total(derivatives, (weight) => weight);
    return Math.max(amongRows + squares(sumByUnit(values, positions)) - squares(sumBySubject(values, positions)), 0);
  }

  return {
    count,
    areRows,
    canBootstrap: !design,
    original: originalWeighting(study),
    variance,
    degrees({ influence, positions }, isShare) {
      if (!design) return undefined;
      const own = positions ? gather(sample.weights, positions) : sample.weights;
      return satterthwaite(influence, isShare ? own : undefined);
    },
    replicate(multipliers, random) {
      const own = gather(multipliers, unitOf(), weights());
      if (design) {
        const drawn = design.replicateWeights(own, random);
        return { whole: design.twoPhase.represents ? drawn : own, sample: drawn };
      }
      for (let i = 0; i < own.length; i++) own[i] *= whole.weights[i];
      return { whole: own, sample: own };
    },
    deal(folds, random, isBalanced = true) {
      const [units, { status }] = [unitOf(), whole.cohort];
      const kinds = new Uint8ClampedArray(count);
      for (let i = 0; isBalanced && i < units.length; i++)
        kinds[units[i]] += areRows ? status[i] : +(status[i] === CAUSE);
      const foldOf = makeFolds(new Uint8Array(kinds.buffer), folds, random);
      return units.map((unit) => foldOf[unit]);
    },
    sketch: (derivatives) => sketchInfluence(total(derivatives, Math.sqrt), unitsAt(derivatives.positions)),
    sizes(positions) {
      if (areRows) return {};
      const members = new Float64Array(positions?.length ?? sample.cohort.size).fill(1);
      return { clusters: members.length ** 2 / squares(sumByUnit(members, positions)) };
    },
  };
}

/** Those of the five subjects that any interval needs. */
const LEAST_DEGREES = 4;

/** The degrees of freedom of a sum of squares (Satterthwaite 1946). With `weights`, only 1 − 1/w of each is in doubt. */
function satterthwaite(values: Float64Array, weights?: Float64Array): number {
  let squares = 0;
  let fourths = 0;
  for (let i = 0; i < values.length; i++) {
    const square = values[i] * values[i];
    squares += square;
    const doubtful = weights ? square * Math.max(1 - 1 / weights[i], 0) : square;
    fourths += doubtful * doubtful;
  }
  return fourths > 0 ? Math.max(squares ** 2 / fourths, LEAST_DEGREES) : Infinity;
}

/** The derivatives as a design takes them: for all the sampled, by the sampling weight and by the cohort weight. */
export function bySamplingWeight({ sample }: Study, derivatives: Derivatives): [Float64Array, Float64Array?] {
  const { influence, byCohort, positions } = derivatives;
  const { weights } = sample;
  const inSample = (values: Float64Array) =>
    positions ? addAt(new Float64Array(weights.length), values, 1, positions) : values;
  const bySampling = inSample(influence).slice();
  for (let j = 0; j < bySampling.length; j++) bySampling[j] /= weights[j];
  return [bySampling, byCohort && inSample(byCohort)];
}
