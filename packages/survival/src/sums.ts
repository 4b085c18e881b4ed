/** Running sums. If late entries will be subtracted they carry their rounding errors, or faint weights would be lost. */
export class Sums {
  readonly values: Float64Array;
  readonly #errors?: Float64Array;

  constructor(length: number, subtracts: boolean) {
    this.values = new Float64Array(length);
    if (subtracts) this.#errors = new Float64Array(length);
  }

  add(index: number, value: number): void {
    const { values } = this;
    const total = values[index] + value;
    if (!this.#errors) values[index] = total;
    else {
      // Knuth's two-sum.
      const added = total - values[index];
      const error = values[index] - (total - added) + (value - added) + this.#errors[index];
      values[index] = total + error;
      this.#errors[index] = error - (values[index] - total);
    }
  }

  clear(): void {
    this.values.fill(0);
    this.#errors?.fill(0);
  }
}
