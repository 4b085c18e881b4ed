import { dot, sum, TdrocError, type Buffers } from "@tdroc/core/internal";

/** For each subject, its weight times the derivative of an estimate by that weight, with the censoring curve fixed. */
export interface Influence {
  /** The part that passes through the subject's own masses, which the censoring curve scales. */
  readonly viaMasses: Float64Array;
  /** The part that passes through its weight alone. Few measures have one, so it is made on demand. */
  viaWeights?: Float64Array;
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

/** Σ mass, or Σ mass × values. `via` says whether `mass` holds masses or plain weights. */
export function total(
  mass: Float64Array,
  values?: Float64Array,
  via: "viaMasses" | "viaWeights" = "viaMasses",
): Quantity {
  return {
    value: values ? dot(mass, values) : sum(mass),
    addInfluence(influence, factor) {
      const into = via === "viaMasses" ? influence.viaMasses : viaWeightsOf(influence);
      if (values) for (let i = 0; i < mass.length; i++) into[i] += factor * mass[i] * values[i];
      else for (let i = 0; i < mass.length; i++) into[i] += factor * mass[i];
    },
  };
}

export function viaWeightsOf(influence: Influence): Float64Array {
  return (influence.viaWeights ??= influence.buffers.get("viaWeights", influence.viaMasses.length).fill(0));
}

export function constant(value: number): Quantity {
  return { value, addInfluence() {} };
}

export function plus(a: Quantity, b: Quantity): Quantity {
  return chain(a.value + b.value, a, 1, b, 1);
}

export function minus(a: Quantity, b: Quantity): Quantity {
  return chain(a.value - b.value, a, 1, b, -1);
}

export function times(a: Quantity, b: Quantity): Quantity {
  return chain(a.value * b.value, a, b.value, b, a.value);
}

/** a / b. If b is 0 the result is undefined, and `whyZero` is the reason. */
export function ratio(a: Quantity, b: Quantity, whyZero = "Its denominator is 0."): Quantity {
  if (b.value === 0) throw new TdrocError("undefined-result", whyZero);
  const value = a.value / b.value;
  return chain(value, a, 1 / b.value, b, -value / b.value);
}

function chain(value: number, a: Quantity, slopeA: number, b: Quantity, slopeB: number): Quantity {
  return {
    value,
    addInfluence(into, factor) {
      a.addInfluence(into, factor * slopeA);
      b.addInfluence(into, factor * slopeB);
    },
  };
}
