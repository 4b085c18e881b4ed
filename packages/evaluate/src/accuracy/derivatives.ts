import { gather } from "@tdroc/core/internal";
import { hasClosedForm, pullBack, type Assessment, type Measure, type Quantity } from "@tdroc/roc/internal";
import { addAt, type Derivatives } from "../study/derivatives.js";
import type { Group } from "../study/groups.js";
import type { Analysis } from "./analysis.js";
import type { LayoutCell } from "./layout.js";
import type { Panel } from "./panel.js";

/** Pulls a measure back to the subjects' weights, if every stage that was estimated hands a derivative back. */
export function derivativesOf(
  analysis: Analysis,
  cell: LayoutCell,
  panel: Panel,
  [assessment, reference]: readonly Assessment[],
  found: number | Quantity,
): Derivatives | undefined {
  const measure = cell.measure as Measure;
  const estimation = analysis.estimations[cell.estimation];
  if (typeof found === "number" || !hasClosedForm(measure, estimation)) return undefined;
  const scores = cell.fields.score === undefined ? [] : measure.compares ? [cell.score, 0] : [cell.score];
  const isModelled = estimation.method === "model" && measure.reads !== "pairs";
  if (scores.some((score) => movesWithFit(analysis, score, measure, panel, isModelled))) return undefined;

  const { buffers } = assessment.basis.scored;
  const pulled = pullBack(found, assessment, { reference, buffers });
  return pulled && subjectDerivatives(pulled, analysis.groups[cell.group]);
}

/** What a measure of a group was pulled back to, as the units take it. It overwrites `pulled`. */
export function subjectDerivatives(pulled: NonNullable<ReturnType<typeof pullBack>>, group: Group): Derivatives {
  const { sample, sampleInWhole } = group;
  const { weights, positions } = sample;
  const influence = pulled.byWeights;
  let byCohort: Float64Array | undefined;
  for (const { subjects, byWeights } of pulled.byOthers) {
    if (!sampleInWhole || subjects.cohort === sample.cohort) addAt(influence, byWeights, 1);
    else byCohort = addAt(byCohort ?? new Float64Array(weights.length), gather(byWeights, sampleInWhole), 1);
  }
  for (let j = 0; j < influence.length; j++) influence[j] *= weights[j];
  return { influence, byCohort, positions };
}

/** Whether a measure of a score changes when the score is fitted again. One coefficient leaves the order as it is. */
function movesWithFit(
  { scorers }: Analysis,
  score: number,
  measure: Measure,
  panel: Panel,
  isModelled: boolean,
): boolean {
  const { plan, model } = scorers[score];
  if (!model && plan.kind !== "marker") return false;
  if (isModelled || panel.isFixed) return isModelled;
  const readsRisk = measure.needs?.includes("risk") === true;
  if (!model) return readsRisk;
  const keepsOrder = model.covariates.names.length === 1 && !panel.prediction(score, "ipw").varies();
  return readsRisk || measure.cutoff !== undefined || !keepsOrder;
}
