/** Work arrays kept by name, so that a further horizon or replicate allocates nothing. */
export class Buffers {
  readonly #arrays = new Map<string, Float64Array>();
  readonly #children = new Map<string | number, Buffers>();

  /** The array of that name, with `length` entries. It still holds whatever was last written to it. */
  get(name: string, length: number): Float64Array {
    let array = this.#arrays.get(name);
    if (!array || array.length < length) this.#arrays.set(name, (array = new Float64Array(length)));
    return array.length === length ? array : array.subarray(0, length);
  }

  /** A separate set of arrays, for work whose names would clash with these. */
  child(name: string | number): Buffers {
    let child = this.#children.get(name);
    if (!child) this.#children.set(name, (child = new Buffers()));
    return child;
  }
}

/** A function that runs `compute` on its first call, and from then on gives the same result or throws the same error. */
export function lazy<Value>(compute: () => Value): () => Value {
  let outcome: { value: Value } | { error: unknown } | undefined;
  return () => {
    try {
      outcome ??= { value: compute() };
    } catch (error) {
      outcome = { error };
    }
    if ("error" in outcome) throw outcome.error;
    return outcome.value;
  };
}
