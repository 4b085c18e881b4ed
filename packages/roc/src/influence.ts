import { Buffers, type WeightedCohort } from "@tdroc/core/internal";
import type { Assessment } from "./assessment.js";
import { massPullBackOf } from "./estimation.js";
import type { Stages } from "./masses.js";
import type { Influence, Quantity } from "./quantity.js";

/** An estimate's derivatives by all that went into it. The next use of the same buffers overwrites them. */
export interface PulledBack {
  /** By the case weight of each subject that was assessed. It is 0 for those of weight 0. */
  readonly byWeights: Float64Array;
  /** By the weights of others from whom a censoring curve was estimated, such as the cohort of a sample or a fold. */
  readonly byOthers: readonly { readonly subjects: WeightedCohort; readonly byWeights: Float64Array }[];
  /** By each subject's predicted risk, if that was asked for. */
  readonly byRisk?: Float64Array;
  /** By each subject's risk under the reference score, if that was asked for. */
  readonly byReferenceRisk?: Float64Array;
}

/** The options of {@link pullBack}. */
export interface PullBackOptions {
  /** The assessment of the reference score, on the same subjects and weights, if the quantity reads it too. */
  readonly reference?: Assessment;
  /** Whether the derivatives by the risks are wanted, in order to carry them on through a fit. */
  readonly risks?: boolean;
  /** Work arrays. */
  readonly buffers?: Buffers;
}

/**
 * Carries a quantity's derivatives back through the masses, the censoring curve and the population weights. Returns
 * undefined if one of those stages has no derivative. The assessments must still be the latest of their assessors.
 */
export function pullBack(
  quantity: Quantity,
  assessment: Assessment,
  { reference, risks = false, buffers = new Buffers() }: PullBackOptions = {},
): PulledBack | undefined {
  const { cohort, weights } = assessment.basis.scored;
  const other =
    reference && reference !== assessment
      ? { assessment: reference, influence: emptyInfluence(reference, risks, buffers.child("reference")) }
      : undefined;
  const influence = spread(quantity, { ...emptyInfluence(assessment, risks, buffers), reference: other });

  const byWeights = buffers.get("byWeights", cohort.size).fill(0);
  const byOthers: PulledBack["byOthers"][number][] = [];
  const derivativesFor = (subjects: WeightedCohort) => {
    if (subjects.cohort === cohort && subjects.weights === weights) return byWeights;
    const known = byOthers.find((others) => others.subjects.weights === subjects.weights);
    if (known) return known.byWeights;
    const fresh = buffers.get(`by others ${byOthers.length}`, subjects.cohort.size).fill(0);
    byOthers.push({ subjects, byWeights: fresh });
    return fresh;
  };
  const sides = [{ assessment, influence }, ...(other ? [other] : [])];
  if (!sides.every((side) => pullBackStages(side.assessment, side.influence, derivativesFor))) return undefined;
  return { byWeights, byOthers, byRisk: influence.byRisk, byReferenceRisk: other?.influence.byRisk };
}

function emptyInfluence({ basis: { scored, estimation } }: Assessment, risks: boolean, buffers: Buffers): Influence {
  const zeros = (name: string) => buffers.get(name, scored.cohort.size).fill(0);
  const byRisk = risks ? zeros("byRisk") : undefined;
  const viaCases = estimation.method === "model" ? zeros("viaCases") : undefined;
  return { viaMasses: zeros("viaMasses"), viaCases, byRisk, buffers };
}

function spread(quantity: Quantity, empty: Influence): Influence {
  const influence = { ...empty, pending: new Map<Quantity["addInfluence"], number>() };
  quantity.addInfluence(influence, 1);
  for (const [apply, factor] of influence.pending) apply(influence, factor);
  return influence;
}

function pullBackStages(
  assessment: Assessment,
  influence: Influence,
  derivativesFor: (subjects: WeightedCohort) => Float64Array,
): boolean {
  const { basis, horizon } = assessment;
  const { scored } = basis;
  const byWeights = derivativesFor(scored);
  const stages: Stages = {
    weights(via) {
      const { weights } = scored;
      for (let i = 0; i < via.length; i++) if (weights[i] > 0) byWeights[i] += via[i] / weights[i];
    },
    population: (via) => (scored.cohort.entry ? basis.population().pullBack(via, byWeights) : stages.weights(via)),
    censoring({ pullBack, source }, via, through) {
      pullBack?.(via, through, derivativesFor(source));
      return pullBack !== undefined;
    },
  };
  const { viaMasses, viaCases, viaWeights, viaPopulation, viaPairs } = influence;
  if (viaWeights) stages.weights(viaWeights);
  if (viaPopulation) stages.population(viaPopulation);
  if (viaPairs && !stages.censoring(scored.censoring(horizon), viaPairs, horizon)) return false;
  if (isZero(viaMasses) && (!viaCases || isZero(viaCases))) return true;
  return massPullBackOf(basis.estimation)?.(assessment, influence, stages) ?? false;
}

function isZero(values: Float64Array): boolean {
  for (let i = 0; i < values.length; i++) if (values[i] !== 0) return false;
  return true;
}
