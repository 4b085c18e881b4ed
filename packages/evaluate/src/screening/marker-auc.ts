import { lazy, rankScores, sum, type Buffers, type Ranking } from "@tdroc/core/internal";
import { assessor, effectiveSizes, parseMeasure, pullBack } from "@tdroc/roc/internal";
import type { Assessment, Measure, Quantity, ScoredCohort } from "@tdroc/roc/internal";
import { chooseCensoring } from "@tdroc/survival/internal";
import { subjectDerivatives } from "../accuracy/derivatives.js";
import { rowOf } from "../inference/finding.js";
import type { Plan } from "../plan/plan.js";
import { usage } from "../plan/usage.js";
import type { Row } from "../results/result.js";
import type { Subjects } from "../study/groups.js";
import type { Screening } from "./screening.js";
import { nullP } from "./tail-p.js";

const AUC = lazy(() => parseMeasure("auc")[0] as Measure);

/** Gives one marker's AUC at each horizon in turn, as `evaluate` would. The masses are shared with other markers. */
export function markerAuc(screening: Screening, subjects: Subjects, marker: Float64Array) {
  const { plan, horizons, everybody, units, level, rule } = screening;
  const ranking = lazy(() => rankScores(marker));
  const buffers = subjects.buffers.child("marker");
  const censoring = chooseCensoring(subjects, ranking, rule, horizons)(subjects.weights, subjects.censoring, buffers);
  const scored = { ...subjects, score: marker, ranking, censoring, buffers, commonBuffers: subjects.buffers };
  const assess = assessor(
    scored as Partial<ScoredCohort> as ScoredCohort,
    { competing: (plan as Partial<Plan>).competing },
    horizons,
  );

  return (time: number): { row: Row; isByScore: boolean } => {
    const assessment = assess(time);
    const found = AUC().compute(assessment, assessment) as Quantity;
    const pulled = pullBack(found, assessment, { buffers });
    if (!pulled) throw usage("screen needs a closed form, which --censoring with terms lacks. Use --censoring auto.");
    const variance = units.variance(subjectDerivatives(pulled, everybody));
    const sizes = { ...effectiveSizes(AUC(), assessment), ...screening.sizes };
    const target = { fields: { measure: "auc", time }, range: AUC().range };
    const row = rowOf({ target, estimate: found.value, sizes, error: { ci: "influence", variance } }, level);
    const p = row.se === undefined ? NaN : againstOneHalf(screening, assessment, found.value, ranking(), buffers);
    return { row: Number.isNaN(p) ? row : { ...row, p }, isByScore: censoring(time).byScore !== undefined };
  };
}

/** The AUC less ½ is close to Σ (share of the cases − share of the controls) × rank, and equal to it without weights. */
function againstOneHalf(screening: Screening, assessment: Assessment, auc: number, ranking: Ranking, buffers: Buffers) {
  const { cases, controls } = assessment;
  const { order, starts, values } = ranking;
  const [outcome, ranks] = [buffers.get("contrast", cases.length), buffers.get("rank", cases.length)];
  const [perCase, perControl] = [1 / sum(cases), 1 / sum(controls)];
  let count = 0;
  for (let i = 0; i < outcome.length; i++) {
    outcome[i] = cases[i] * perCase - controls[i] * perControl;
    count += +(outcome[i] !== 0);
  }
  for (let k = 0, below = 0; k < values.length; k++) {
    let tied = 0;
    for (let j = starts[k]; j < starts[k + 1]; j++) tied += +(outcome[order[j]] !== 0);
    for (let j = starts[k]; j < starts[k + 1]; j++) ranks[order[j]] = (below + tied / 2) / count;
    below += tied;
  }
  return nullP({ statistic: auc - 0.5, outcome, marker: ranks, present: outcome, varianceOf: screening.varianceOf });
}
