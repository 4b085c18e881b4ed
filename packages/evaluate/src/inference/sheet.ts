import type { Warning } from "@tdroc/core";
import { leastSize, type EffectiveSizes } from "@tdroc/core/distributions";
import { combineDerivatives, type Derivatives } from "../study/derivatives.js";
import {
  inputsOf,
  type ClosedForm,
  type CurveGap,
  type Estimand,
  type Reading,
  type Slate,
  type Split,
} from "./estimand.js";

/** What is to be read. Targets are named by their indexes. */
export interface Wanted {
  readonly values: readonly number[];
  /** Those of them whose closed forms are wanted too. */
  readonly errors?: readonly number[];
  /** Tells which of those to pass over after all, given the scarcest kind of subject that each rests on. */
  readonly isSpared?: (index: number, size: number) => boolean;
  /** Whether those of targets that give rows need sketches. Those of hidden ones always do. */
  readonly sketches?: boolean;
  /** Whether what any interval needs is wanted: sizes, and the gaps of distances. */
  readonly sizes?: boolean;
  readonly isOriginal?: boolean;
}

const [VALUE, DERIVATIVES, ERROR] = [1, 2, 4];

/** The function that reads what is `wanted` of an estimand under any split. */
export function readerOf(estimand: Estimand, wanted: Wanted): (split: Split) => Sheet {
  const { targets } = estimand;
  const needs = new Uint8Array(targets.length);
  const dependents = new Map<number, number[]>();
  const need = (index: number, what: number) => {
    const isNew = needs[index] === 0;
    needs[index] |= what;
    for (const input of inputsOf(targets[index])) {
      if (isNew) (dependents.get(input) ?? dependents.set(input, []).get(input))?.push(index);
      need(input, what & ~ERROR);
    }
  };
  for (const index of wanted.values) need(index, VALUE);
  for (const index of wanted.errors ?? []) need(index, VALUE | DERIVATIVES | ERROR);
  return (split) => {
    const sheet = new Sheet(estimand, wanted, needs, dependents);
    estimand.read(split, sheet);
    return sheet;
  };
}

/** The numbers of an estimand under one split. It derives differences and summaries as soon as their inputs are in. */
export class Sheet implements Slate {
  /** `NaN` where a number was not read, or is undefined. */
  readonly numbers: Float64Array;
  readonly reasons = new Map<number, string>();
  readonly errors = new Map<number, ClosedForm>();
  readonly sizes = new Map<number, EffectiveSizes>();
  readonly gaps = new Map<number, CurveGap>();
  readonly warnings: Warning[] = [];
  readonly #arrived = new Map<number, number>();
  readonly #kept = new Map<number, { derivatives: Derivatives; readers: number }>();

  constructor(
    private readonly estimand: Estimand,
    private readonly wanted: Wanted,
    private readonly needs: Uint8Array,
    private readonly dependents: ReadonlyMap<number, readonly number[]>,
  ) {
    this.numbers = new Float64Array(needs.length).fill(NaN);
  }

  get isOriginal(): boolean {
    return this.wanted.isOriginal === true;
  }

  wants(index: number): boolean {
    return this.needs[index] > 0;
  }

  write(index: number, value: number, reading?: Reading): void {
    this.numbers[index] = value;
    if (this.wanted.sizes && reading?.sizes) this.sizes.set(index, reading.sizes());
    if (this.wanted.sizes && reading?.gap) this.gaps.set(index, reading.gap());
    const isWanted = this.needs[index] & DERIVATIVES && reading;
    if (isWanted && !this.wanted.isSpared?.(index, leastSize(this.sizes.get(index) ?? {})))
      this.#differentiate(index, reading);
    this.#announce(index);
  }

  fail(index: number, reason: string): void {
    this.reasons.set(index, reason);
    this.#announce(index);
  }

  #differentiate(index: number, reading: Reading): void {
    const { units, targets } = this.estimand;
    const isSketched = this.wanted.sketches || targets[index].isHidden;
    const readers = this.dependents.get(index)?.filter((other) => this.needs[other] & DERIVATIVES).length ?? 0;
    const isShort = readers === 0 && !(isSketched && reading.derivatives);
    const given = isShort ? reading.closedForm?.() : undefined;
    if (given) return void this.errors.set(index, given);
    const derivatives = reading.derivatives?.();
    if (!derivatives) return;
    if (this.needs[index] & ERROR) {
      const sketch = isSketched ? units.sketch(derivatives) : undefined;
      this.errors.set(index, {
        ci: "influence",
        variance: units.variance(derivatives),
        degrees: units.degrees(derivatives, targets[index].range?.[1] === 1),
        sketch,
      });
    }
    // The estimand will write the next derivatives over these, so they are copied.
    if (readers > 0) this.#kept.set(index, { derivatives: combineDerivatives([derivatives], [1]), readers });
  }

  #announce(index: number): void {
    for (const dependent of this.dependents.get(index) ?? []) {
      const arrived = (this.#arrived.get(dependent) ?? 0) + 1;
      this.#arrived.set(dependent, arrived);
      if (arrived === inputsOf(this.estimand.targets[dependent]).length) this.#derive(dependent);
    }
  }

  #derive(index: number): void {
    const target = this.estimand.targets[index];
    const { summary } = target;
    const inputs = inputsOf(target);
    const parts = this.needs[index] & DERIVATIVES ? inputs.flatMap((input) => this.#take(input) ?? []) : [];
    const gap = inputs.find((input) => this.reasons.has(input));
    if (gap !== undefined) return this.fail(index, this.reasons.get(gap) ?? "");
    const values = inputs.map((input) => this.numbers[input]);
    this.write(index, summary ? summary.combine(values) : values[0] - values[1], {
      // A difference is as weak as either side, and a summary draws on the subjects of all its inputs.
      sizes: () =>
        mergeSizes(
          inputs.map((input) => this.sizes.get(input) ?? {}),
          summary ? Math.max : Math.min,
        ),
      derivatives: () =>
        parts.length < inputs.length
          ? undefined
          : combineDerivatives(parts, summary ? gradient(summary.combine, values) : [1, -1]),
    });
  }

  #take(index: number): Derivatives | undefined {
    const kept = this.#kept.get(index);
    if (kept && --kept.readers === 0) this.#kept.delete(index);
    return kept?.derivatives;
  }
}

/** The least or the most of each kind of size. */
export function mergeSizes(all: readonly EffectiveSizes[], pick: (a: number, b: number) => number): EffectiveSizes {
  const merged: Record<string, number> = {};
  for (const [kind, size] of all.flatMap(Object.entries)) merged[kind] = pick(merged[kind] ?? size, size);
  return merged;
}

function gradient(combine: (values: readonly number[]) => number, values: readonly number[]): number[] {
  return values.map((value, k) => {
    const step = 1e-5 * (Math.abs(value) || 1);
    return (combine(values.with(k, value + step)) - combine(values.with(k, value - step))) / (2 * step);
  });
}
