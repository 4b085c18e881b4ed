import { Buffers, isTdrocError, lazy, positionsWhere, ranker, TdrocError, withKeys } from "@tdroc/core/internal";
import { expandTerms, learnTerms, markerCox, parseFormula, pickCovariates } from "@tdroc/models/internal";
import type { ScreenRow } from "../results/screen-result.js";
import type { Weighting } from "../study/weighting.js";
import { aucScreener } from "./marker-auc.js";
import type { MarkerEstimate } from "./marker-estimate.js";
import { hazardRow } from "./marker-hazard.js";
import type { Screening } from "./screening.js";

/** The rows of some markers, as yet without q. */
export interface MarkerRows {
  readonly rows: ScreenRow[];
  /** How many of them had censoring weights of their own, from groups of their values. */
  byScore: number;
}

/** Makes the function that screens some markers. */
export function markerScreener(screening: Screening): (names: readonly string[]) => MarkerRows {
  const { plan, study, everybody, units, horizons } = screening;
  const { cohort } = study.sample;
  const terms = learnTerms(parseFormula(plan.adjust ?? "1"), study.measured);
  const adjust = pickCovariates(expandTerms(terms, study.measured), study.measuredOrder);
  const coxUnder = markerCox(study.sample, adjust, plan.ties ?? "efron");
  const weigh = (weighting: Weighting, buffers: Buffers) => {
    const subjects = { ...everybody.weigh(weighting, buffers), originalWeights: weighting.sample };
    const sizes = units.areRows ? {} : units.sizes(positionsWhere(cohort.size, (i) => subjects.weights[i] > 0));
    const cox = lazy(() => coxUnder(subjects.weights));
    const hazard = (name: string) => hazardRow(screening, cox()(name, marker), subjects.weights, sizes);
    return { auc: aucScreener(screening, subjects, sizes), weighting, hazard };
  };
  const complete = weigh(units.original, new Buffers());
  const [marker, gappyBuffers] = [new Float64Array(cohort.size), new Buffers()];
  const rank = ranker(cohort.size);
  // Subjects who were not assayed at all leave the same gaps in every marker.
  let gappy: typeof complete | undefined;
  const weighGappy = (weighting: Weighting) =>
    (gappy = gappy && isSame(gappy.weighting.sample, weighting.sample) ? gappy : weigh(weighting, gappyBuffers));

  function screenMarker(score: string, into: MarkerRows): void {
    let n = 0;
    const own = lazy(() => {
      screening.read(score, marker);
      n = countKnown(marker);
      const known = n === marker.length ? complete : weighGappy(withoutGaps(screening, marker));
      const ranking = rank(marker);
      if (ranking.values.length > 1) return { known, aucAt: known.auc(ranking) };
      throw new TdrocError("undefined-result", n === 0 ? "The marker has no values." : "The marker is constant.");
    });
    const add = (measure: string, time: number | undefined, compute: () => MarkerEstimate) => {
      const head = time === undefined ? { measure, score } : { measure, score, time };
      try {
        into.rows.push(Object.assign(head, compute(), { n }));
      } catch (error) {
        if (!isTdrocError(error) || error.code === "usage") throw error;
        into.rows.push({ ...head, estimate: null, reason: withKeys(error.message), n });
      }
    };
    let isByScore = false;
    for (const time of horizons) {
      add("auc", time, () => {
        const found = own().aucAt(time);
        isByScore ||= found.isByScore;
        return found.row;
      });
    }
    add("coef", undefined, () => own().known.hazard(score));
    into.byScore += +isByScore;
  }

  return (names) => {
    const found: MarkerRows = { rows: [], byScore: 0 };
    for (const name of names) screenMarker(name, found);
    return found;
  };
}

function isSame(a: Float64Array, b: Float64Array): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

function countKnown(values: Float64Array): number {
  let count = 0;
  for (let i = 0; i < values.length; i++) count += +!Number.isNaN(values[i]);
  return count;
}

/** Gives the subjects without a value the weight 0, and another's value. A sample keeps the censoring of its cohort. */
function withoutGaps({ study, units: { original } }: Screening, marker: Float64Array): Weighting {
  const sample = original.sample.slice();
  const filler = marker.find((value) => !Number.isNaN(value)) ?? 0;
  for (let i = 0; i < marker.length; i++) if (Number.isNaN(marker[i])) [sample[i], marker[i]] = [0, filler];
  return { whole: study.design ? original.whole : sample, sample };
}
