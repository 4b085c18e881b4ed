import { lagrangeFactors } from "../lagrange.js";

/** Nodes per unit, nodes in an interpolation, and nodes on each side of a centre beyond which its sigmoid is 0 or 1. */
const [DENSITY, ORDER, REACH] = [3, 14, 60];
/** e^−d at each distance d between nodes. */
const DECAY = Float64Array.from({ length: REACH }, (_, nodes) => Math.exp(-nodes / DENSITY));
const LAGRANGE_FACTORS = lagrangeFactors(ORDER);

/**
 * The function F(x) = Σ w·expit(x − centre), to which terms are added one by one. It is held on an even grid, so adding
 * a term and reading F cost the same however many terms there are. The error is about 1e-8 of the total weight.
 */
export class SigmoidSum {
  /** F at the point that was last read. */
  value = 0;
  /** The derivative of F there. */
  slope = 0;
  #origin = 0;
  #size = 0;
  /** Each sigmoid is a step plus a remainder that dies away. These are the steps taken just after each node… */
  #steps = new Float64Array(0);
  /** …their running sums, as a Fenwick tree… */
  #tree = new Float64Array(0);
  /** …and the remainders at each node. */
  #remainders = new Float64Array(0);

  /** Removes all terms, and makes room for centres and points from `least` to `most`. */
  reset(least: number, most: number): void {
    this.#origin = Math.floor(least * DENSITY) - REACH;
    const size = (this.#size = Math.ceil(most * DENSITY) + REACH + 2 - this.#origin);
    if (size > this.#steps.length) {
      [this.#steps, this.#tree, this.#remainders] = [0, 1, 2].map(() => new Float64Array(2 * size));
    }
    for (const array of [this.#steps, this.#tree, this.#remainders]) array.fill(0, 0, size);
  }

  /** Adds the term `weight`·expit(x − `centre`). */
  add(centre: number, weight: number): void {
    const place = centre * DENSITY - this.#origin;
    const node = place | 0;
    const remainders = this.#remainders;
    const below = Math.exp((node - place) / DENSITY);
    const above = DECAY[1] / below;
    for (let k = 0; k < REACH; k++) {
      const left = below * DECAY[k];
      const right = above * DECAY[k];
      const shared = weight / ((1 + left) * (1 + right));
      remainders[node - k] += shared * left * (1 + right);
      remainders[node + 1 + k] -= shared * right * (1 + left);
    }
    this.#steps[node] += weight;
    for (let k = node + 1; k < this.#size; k += k & -k) this.#tree[k] += weight;
  }

  /** Sets `value` and `slope` to those at `x`, by Lagrange interpolation between the nearest nodes. */
  read(x: number): void {
    const place = x * DENSITY - this.#origin;
    const first = (place | 0) - ORDER / 2 + 1;
    // prettier-ignore
    let value = 0, slope = 0, product = 1, productSlope = 0, stepped = 0;
    for (let k = 0; k < ORDER; k++) {
      const term = LAGRANGE_FACTORS[k] * (stepped + this.#remainders[first + k]);
      const distance = place - first - k;
      slope = slope * distance + value + term * productSlope;
      value = value * distance + term * product;
      productSlope = productSlope * distance + product;
      product *= distance;
      stepped += this.#steps[first + k];
    }
    for (let k = first; k > 0; k -= k & -k) value += this.#tree[k];
    this.value = value;
    this.slope = slope * DENSITY;
  }
}
