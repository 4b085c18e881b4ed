import type { EffectiveSizes } from "@tdroc/core/distributions";
import { lazy, sum, type Buffers, type Ranking } from "@tdroc/core/internal";
import { assessor, effectiveSizes, parseMeasure, type Measure, type ScoredCohort } from "@tdroc/roc/internal";
import type { Censoring } from "@tdroc/survival";
import { chooseCensoring } from "@tdroc/survival/internal";
import { subjectDerivatives } from "../accuracy/derivatives.js";
import { usage } from "../plan/usage.js";
import type { Subjects } from "../study/groups.js";
import { estimated, type MarkerEstimate } from "./marker-estimate.js";
import type { Screening } from "./screening.js";
import { nullP } from "./tail-p.js";

const AUC = lazy(() => parseMeasure("auc")[0] as Measure);

/** The masses at one horizon under one censoring curve. */
interface Shares {
  /** Each subject's share of the cases, or minus its share of the controls. Nobody is both. */
  readonly contrast: Float64Array;
  readonly sizes: EffectiveSizes;
}

/** A marker's row, and whether its censoring weights came from groups of its own values. */
export interface MarkerAuc {
  readonly row: MarkerEstimate;
  readonly isByScore: boolean;
}

/**
 * Prepares the AUC of one marker after another, each as `evaluate` would give it. The masses under the marginal
 * censoring curve are made once, so a marker costs its sorting and a few passes for each horizon.
 */
export function aucScreener(screening: Screening, subjects: Subjects, clusters: EffectiveSizes) {
  const { plan, horizons, everybody, units, level, rule, varianceOf } = screening;
  const { cohort, weights } = subjects;
  const buffers = subjects.buffers.child("marker");
  const [viaMasses, ranks] = [buffers.get("via masses", cohort.size), buffers.get("ranks", cohort.size)];
  const shared = new Map<number, Shares>();

  function sharesOf(censoring: Censoring, time: number): Shares {
    // No score enters these masses, but through the curve.
    const scored = { cohort, weights, censoring: () => censoring, buffers: buffers.child("masses") };
    const assessment = assessor(scored as Partial<ScoredCohort> as ScoredCohort, { competing: plan.competing }, [time])(
      time,
    );
    const { cases, controls } = assessment;
    const [perCase, perControl] = [1 / sum(cases), 1 / sum(controls)];
    const contrast = new Float64Array(cohort.size);
    for (let i = 0; i < contrast.length; i++) contrast[i] = cases[i] * perCase - controls[i] * perControl;
    const shares = { contrast, sizes: { ...effectiveSizes(AUC(), assessment), ...clusters } };
    if (!censoring.byScore) shared.set(time, shares);
    return shares;
  }

  return (ranking: Ranking) => {
    const censoringAt = chooseCensoring(subjects, () => ranking, rule, horizons)(weights, subjects.censoring, buffers);
    return (time: number): MarkerAuc => {
      const censoring = censoringAt(time);
      const isByScore = censoring.byScore !== undefined;
      const { contrast, sizes } = (isByScore ? undefined : shared.get(time)) ?? sharesOf(censoring, time);
      const estimate = placeSubjects(ranking, contrast, viaMasses, ranks);
      const derivatives = subjectDerivatives(pulledBack(subjects, censoring, time, viaMasses, buffers), everybody);
      const [se, degrees] = [Math.sqrt(units.variance(derivatives)), units.degrees(derivatives, true)];
      const row = estimated({ estimate, se, range: AUC().range, sizes, degrees }, level, "influence");
      if (row.se === undefined) return { row, isByScore };
      // The AUC less ½ is close to Σ contrast × rank, and equal to it if all cases, and all controls, weigh the same.
      const p = nullP({ statistic: estimate - 0.5, outcome: contrast, marker: ranks, present: contrast, varianceOf });
      return { row: Number.isNaN(p) ? row : Object.assign(row, { p }), isByScore };
    };
  };
}

/**
 * Returns the AUC. It writes each subject's influence through its mass, which is its share times how far the share of
 * the other group that it beats exceeds the AUC, and its mid-rank among the cases and controls.
 */
function placeSubjects(
  { order, starts, values }: Ranking,
  contrast: Float64Array,
  via: Float64Array,
  ranks: Float64Array,
) {
  let casesBelow = 0;
  let controlsBelow = 0;
  let below = 0;
  let twice = 0;
  for (let k = 0; k < values.length; k++) {
    const start = starts[k];
    const end = starts[k + 1];
    let net = 0;
    let gross = 0;
    let tied = 0;
    for (let j = start; j < end; j++) {
      const share = contrast[order[j]];
      net += share;
      gross += Math.abs(share);
      tied += +(share !== 0);
    }
    const cases = (gross + net) / 2;
    const controls = (gross - net) / 2;
    const ofCase = controlsBelow + controls / 2;
    const ofControl = 1 - casesBelow - cases / 2;
    for (let j = start; j < end; j++) {
      const i = order[j];
      const share = contrast[i];
      const size = Math.abs(contrast[i]);
      twice += via[i] = ((size + share) * ofCase + (size - share) * ofControl) / 2;
      ranks[i] = below + tied / 2;
    }
    casesBelow += cases;
    controlsBelow += controls;
    below += tied;
  }
  const auc = Math.min(Math.max(twice / 2, 0), 1);
  for (let i = 0, unit = 1 / below; i < via.length; i++) {
    via[i] -= Math.abs(contrast[i]) * auc;
    ranks[i] *= unit;
  }
  return auc;
}

/** A mass is a subject's weight over the censoring curve, so its influence goes to both. */
function pulledBack(
  { cohort, weights }: Subjects,
  censoring: Censoring,
  time: number,
  via: Float64Array,
  buffers: Buffers,
) {
  const { pullBack, source } = censoring;
  if (!pullBack) throw usage("screen cannot resample, as --censoring with terms needs. Use --censoring auto.");
  const byWeights = buffers.get("by weights", cohort.size);
  for (let i = 0; i < via.length; i++) byWeights[i] = weights[i] > 0 ? via[i] / weights[i] : 0;
  const ofSource = source.cohort === cohort ? byWeights : buffers.get("by cohort", source.cohort.size).fill(0);
  pullBack(via, time, ofSource);
  for (let i = 0; i < via.length; i++) if (weights[i] === 0) byWeights[i] = 0;
  return { byWeights, byOthers: ofSource === byWeights ? [] : [{ subjects: source, byWeights: ofSource }] };
}
