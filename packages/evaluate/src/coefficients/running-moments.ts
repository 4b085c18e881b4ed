/** The spread of a stream of vectors by Welford's (1962) recurrence, in memory that does not grow with their number. */
export class RunningMoments {
  count = 0;
  #mean = new Float64Array(0);
  #products = new Float64Array(0);

  /** With `keepsCovariance`, all cross-products are kept, and otherwise only the squares. */
  constructor(private readonly keepsCovariance: boolean) {}

  add(values: ArrayLike<number>): void {
    const size = values.length;
    if (this.count++ === 0) {
      this.#mean = new Float64Array(size);
      this.#products = new Float64Array(this.keepsCovariance ? size * size : size);
    }
    const [mean, products] = [this.#mean, this.#products];
    const share = (this.count - 1) / this.count;
    for (let j = 0; j < size; j++) {
      const step = share * (values[j] - mean[j]);
      if (this.keepsCovariance) for (let k = 0; k < size; k++) products[j * size + k] += step * (values[k] - mean[k]);
      else products[j] += step * (values[j] - mean[j]);
    }
    for (let j = 0; j < size; j++) mean[j] += (values[j] - mean[j]) / this.count;
  }

  /** The covariance of two entries, which must be one and the same unless all cross-products are kept. */
  between(j: number, k: number): number {
    return this.#products[this.keepsCovariance ? j * this.#mean.length + k : j] / (this.count - 1);
  }
}
