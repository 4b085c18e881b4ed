import { TdrocError, type Buffers } from "@tdroc/core/internal";
import type { Assessment } from "./assessment.js";

/**
 * The derivatives of an estimate by what it reads of each subject. Each `via` is a derivative by a logarithm, that is,
 * the thing itself times the derivative by it. Those that few measures need are made on demand.
 */
export interface Influence {
  /** By the subject's masses, which the censoring curve scales. */
  readonly viaMasses: Float64Array;
  /** By its case weight alone. */
  viaWeights?: Float64Array;
  /** By its weight in the population, where delayed entry sets that apart from the case weight. @internal */
  viaPopulation?: Float64Array;
  /** By 1/G at its exit, in the weights of pairs. @internal */
  viaPairs?: Float64Array;
  /** By its mass as a case, if that is to be kept apart from its other masses. @internal */
  readonly viaCases?: Float64Array;
  /** By its predicted risk, and not by the logarithm. It is there only if somebody wants it. @internal */
  readonly byRisk?: Float64Array;
  /** The same for the score that this one is compared with, whose masses may have another censoring curve. @internal */
  readonly reference?: { readonly assessment: Assessment; readonly influence: Influence };
  /** The factors of the sums that are still to be spread over the subjects. @internal */
  readonly pending?: Map<Spreader, number>;
  /** Work arrays. */
  readonly buffers: Buffers;
}

/**
 * A number that knows its own derivatives. A measure built from these gets its closed-form standard error by the chain
 * rule, so its formula is written once.
 */
export interface Quantity {
  /** The number. */
  readonly value: number;
  /** Adds `factor` times this quantity's influence to `into`. */
  addInfluence(into: Influence, factor: number): void;
}

type Spreader = Quantity["addInfluence"];

/** A quantity that reads the subjects of an assessment. However often a formula uses it, `spread` runs once. */
export function ofSubjects(assessment: Assessment, value: number, spread: Spreader): Quantity {
  const apply: Spreader = (into, factor) =>
    spread(into.reference?.assessment === assessment ? into.reference.influence : into, factor);
  return {
    value,
    addInfluence(into, factor) {
      if (into.pending) into.pending.set(apply, (into.pending.get(apply) ?? 0) + factor);
      else apply(into, factor);
    },
  };
}

/** One of the parts of an influence that are made on demand. */
export function partOf(influence: Influence, name: "viaWeights" | "viaPopulation" | "viaPairs"): Float64Array {
  return (influence[name] ??= influence.buffers.get(name, influence.viaMasses.length).fill(0));
}

export function constant(value: number): Quantity {
  return { value, addInfluence() {} };
}

export function plus(a: Quantity, b: Quantity): Quantity {
  return chain(a.value + b.value, [a, 1], [b, 1]);
}

export function minus(a: Quantity, b: Quantity): Quantity {
  return chain(a.value - b.value, [a, 1], [b, -1]);
}

export function times(a: Quantity, b: Quantity): Quantity {
  return chain(a.value * b.value, [a, b.value], [b, a.value]);
}

/** a / b. If b is 0 the result is undefined, and `whyZero` is the reason. */
export function ratio(a: Quantity, b: Quantity, whyZero = "Its denominator is 0."): Quantity {
  if (b.value === 0) throw new TdrocError("undefined-result", whyZero);
  const value = a.value / b.value;
  return chain(value, [a, 1 / b.value], [b, -value / b.value]);
}

/** A function of other quantities, given its value and its slope in each. */
export function chain(value: number, ...slopes: (readonly [Quantity, number])[]): Quantity {
  return {
    value,
    addInfluence(into, factor) {
      for (const [quantity, slope] of slopes) if (slope !== 0) quantity.addInfluence(into, factor * slope);
    },
  };
}
