import { gather } from "@tdroc/core/internal";
import { hasClosedForm, pullBack, type Assessment, type Measure, type Quantity } from "@tdroc/roc/internal";
import { addAt, combineDerivatives, type Derivatives } from "../study/derivatives.js";
import type { Group, Subset } from "../study/groups.js";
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
  const paths = scores.map((score) => pathThroughFit(analysis, score, measure, panel, estimation));
  const risks = paths.includes("risks");
  if (paths.includes("unknown") || !hasClosedForm(measure, estimation, risks)) return undefined;

  const { scored } = assessment.basis;
  // The derivatives are used up before the next are taken, so all scores share their arrays.
  const buffers = (scored.commonBuffers ?? scored.buffers).child("derivatives");
  const pulled = pullBack(found, assessment, { reference, risks, buffers });
  if (!pulled) return undefined;
  const group = analysis.groups[cell.group];
  const parts = [subjectDerivatives(pulled, group)];
  for (const [k, byRisk] of [pulled.byRisk, pulled.byReferenceRisk].entries()) {
    if (paths[k] !== "risks" || !byRisk) continue;
    const fitted = panel.prediction(scores[k], estimation.method).pullback(assessment.horizon, byRisk);
    if (!fitted) return undefined;
    const { weights, positions }: Subset = fitted.covers === "sample" ? analysis.study.sample : group.sample;
    parts.push({ influence: fitted.byWeights.map((value, j) => value * weights[j]), positions });
  }
  return parts.length > 1 ? combineDerivatives(parts, [1, 1, 1]) : parts[0];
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

/** How a measure of a score changes when the score is fitted again: not at all, through its risks, or in some other way. */
function pathThroughFit(
  { scorers, plan: { markerFit } }: Analysis,
  score: number,
  measure: Measure,
  panel: Panel,
  { method, cases, competing }: Analysis["estimations"][number],
): "none" | "risks" | "unknown" {
  const { plan, model } = scorers[score];
  const isModelled = method === "model" && measure.reads !== "pairs";
  if ((!model && plan.kind !== "marker") || (panel.isFixed && !isModelled)) return "none";
  const readsRisk = measure.needs?.includes("risk") === true;
  if (!model && markerFit === "local" && readsRisk) return "unknown";
  if (isModelled && (cases === "incident" || competing === "exclude")) return "unknown";
  if (model && !panel.isFixed && measure.cutoff !== undefined) return "unknown";
  // Under its own risks a model's order is the best one, so changing that order has no first-order effect.
  if (isModelled || readsRisk) return "risks";
  const isFixedOrder = model?.covariates.names.length === 1 && !model.covariates.offset;
  return !model || (isFixedOrder && !panel.prediction(score, "ipw").varies()) ? "none" : "unknown";
}
