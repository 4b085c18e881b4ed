import type { Warning } from "@tdroc/core";
import { sum } from "@tdroc/core/internal";
import { Replicates, standardDeviation } from "@tdroc/resample/internal";
import type { Repeat } from "./cross-validation.js";
import type { ClosedForm, Schedule, Target } from "./estimand.js";
import type { SamplingError } from "./finding.js";
import { resampledErrors, type Replicate } from "./replicates.js";
import type { Sheet } from "./sheet.js";

/** What a validation found of its targets, by their indexes. */
export interface Validated {
  /** The corrected estimates. `between` is the variance between repeats, which adds to that of the error. */
  readonly values: ReadonlyMap<number, { estimate: number; reason?: string; between?: number }>;
  readonly closed: ReadonlyMap<number, ClosedForm>;
  readonly resampled: ReadonlyMap<number, SamplingError>;
  /** The targets whose held-out predictions had to be resampled. */
  readonly open: readonly number[];
  readonly warnings: readonly Warning[];
}

/**
 * The mean over the repeats. Its variance is that of the held-out predictions, taken as fixed (LeDell, Petersen and van
 * der Laan 2015; Bayle et al. 2020), plus that between the repeats.
 */
export function crossValidated(
  targets: readonly Target[],
  { validated, uncertain }: Schedule,
  repeats: readonly Repeat[],
  original: Sheet,
): Validated {
  const byRepeat = (index: number) =>
    Float64Array.from(repeats, ({ numbers }) => (targets[index].validation ? numbers : original.numbers)[index]);
  const reasonOf = (index: number) => repeats.find(({ reasons }) => reasons.has(index))?.reasons.get(index);
  const values = validated.map((index) => {
    const { contrast = [index] } = targets[index];
    const [own, reference] = contrast.map(byRepeat);
    const between = standardDeviation(own.map((value, r) => value - (reference?.[r] ?? 0))).sd ** 2 || 0;
    const estimate = meanOfMost(own) - (reference ? meanOfMost(reference) : 0);
    const reason = Number.isNaN(estimate) ? contrast.map(reasonOf).find(Boolean) : undefined;
    return [index, { estimate, between, reason }] as const;
  });
  const closed = uncertain.flatMap((index) => {
    const forms = repeats.flatMap(({ errors }) => errors.get(index) ?? []);
    const variance = meanOfMost(Float64Array.from(forms, (form) => form.variance));
    return forms.length > 0 ? [[index, { ...forms[0], variance }] as const] : [];
  });

  const open = [...new Set(repeats.flatMap((repeat) => repeat.open))];
  const shares = repeats.flatMap((repeat) => {
    const places = new Map(repeat.open.map((index, k) => [index, k]));
    const order = open.map((index) => places.get(index) ?? -1);
    return repeat.replicates.map(({ values, reason }) => ({ values: order.map((k) => values[k]), reason }));
  });
  const drawn = collect(open, shares);
  const resampled = resampledErrors(
    targets,
    open,
    drawn,
    (repeats.find(({ open }) => open.length > 0) ?? repeats[0]).drawing,
    new Float64Array(targets.length),
  );
  const warnings = [...repeats.flatMap((repeat) => repeat.warnings).slice(0, 1), ...drawn.warnings()];
  return { values: new Map(values), closed: new Map(closed), resampled, open, warnings };
}

/** The apparent values less their mean optimism, whose spread over the samples is their error. */
export function lessOptimism(
  targets: readonly Target[],
  { validated, uncertain }: Schedule,
  samples: readonly Replicate[],
  original: Sheet,
): Validated {
  const drawn = collect(validated, samples);
  const optimism = new Map(validated.map((index, k) => [index, meanOfMost(drawn.spreadOf(k).values)]));
  const corrected = (index: number) => {
    const { range: [least, most] = [-Infinity, Infinity] } = targets[index];
    return Math.min(Math.max(original.numbers[index] - (optimism.get(index) ?? 0), least), most);
  };
  const values = validated.map((index) => {
    const { contrast } = targets[index];
    const estimate = contrast ? corrected(contrast[0]) - corrected(contrast[1]) : corrected(index);
    const failure = () => `Most bootstrap samples gave it no value. ${samples.find(({ reason }) => reason)?.reason}`;
    return [index, { estimate, reason: Number.isNaN(estimate) ? failure() : undefined }] as const;
  });
  const [errors, wanted] = [
    resampledErrors(targets, validated, drawn, { ci: "bootstrap", count: samples.length }, original.numbers),
    new Set(uncertain),
  ];
  const resampled = new Map([...errors].filter(([index]) => wanted.has(index)));
  return { values: new Map(values), closed: new Map(), resampled, open: [], warnings: drawn.warnings() };
}

function collect(indexes: readonly number[], all: readonly { values: ArrayLike<number>; reason?: string }[]) {
  const replicates = new Replicates(indexes.length, all.length);
  all.forEach(({ values, reason }, index) => replicates.add(index, values, reason));
  return replicates;
}

/** The mean of the values that are known, if those are half or more. */
function meanOfMost(values: Float64Array): number {
  const kept = values.filter(Number.isFinite);
  return kept.length >= values.length / 2 ? sum(kept) / kept.length : NaN;
}
