import { quickExp } from "../quick-exp.js";

/** A block of levels may be this many times 1/rate wide, for the highest rate, before it is better split. */
const REACH = 8;
/** Past this exponent a rate has decayed to nothing beside the lowest one. */
const DECAYED = 50;
const SERIES_PRECISION = 1e-14;
/** Enough terms for an exponent of {@link DECAYED}. */
const MOST_TERMS = 160;

const series = new Float64Array(MOST_TERMS);

/** The levels from `start` up to `end` share one series, whose longest expansion has `degree` terms. */
interface Block {
  readonly start: number;
  readonly end: number;
  readonly degree: number;
}

/**
 * Multiplies by the matrix exp(−level·(rate − lowest rate)) in time linear in its two sides, not in their product.
 * Within a block of levels each entry is a power series about the block's top. All its terms are positive, so nothing
 * cancels and sums keep about 13 digits.
 */
export class DecayKernel {
  /** The lowest rate, which is taken from all so that no sum underflows. */
  lowestRate = 0;
  private blocks: Block[] = [];
  /** How far each level is below the top of its block, from 0 to 1. */
  private readonly depths: Float64Array;
  /** The terms of each block's series for each rate in turn, and how many each has. */
  private terms = new Float64Array(0);
  private lengths = new Uint8Array(0);

  constructor(
    private readonly levelCount: number,
    private readonly rateCount: number,
  ) {
    this.depths = new Float64Array(levelCount);
  }

  /** Sets the ascending `levels` and the `rates`. A rate whose entry of `present` is 0 is left out. */
  set(levels: Float64Array, rates: Float64Array, present: Float64Array): void {
    let lowest = Infinity;
    let highest = 0;
    for (let k = 0; k < rates.length; k++) {
      if (present[k] === 0) continue;
      if (rates[k] < lowest) lowest = rates[k];
      if (rates[k] > highest) highest = rates[k];
    }
    this.lowestRate = lowest;
    this.blocks = [];
    for (let end = this.levelCount, used = 0; end > 0;) {
      const top = levels[end - 1];
      const bottom = top - Math.max(top / 2, REACH / (highest - lowest));
      let start = end - 1;
      while (start > 0 && levels[start - 1] >= bottom) start--;
      const width = top - levels[start];
      for (let c = start; c < end; c++) this.depths[c] = width > 0 ? (top - levels[c]) / width : 0;

      const first = this.blocks.length * rates.length;
      if (this.lengths.length < first + rates.length)
        this.lengths = grown(this.lengths, new Uint8Array(2 * first + rates.length));
      let degree = 0;
      for (let k = 0; k < rates.length; k++) {
        const rate = rates[k] - lowest;
        const length =
          present[k] > 0 && levels[start] * rate <= DECAYED ? this.expand(top * rate, width * rate, used) : 0;
        this.lengths[first + k] = length;
        used += length;
        if (length > degree) degree = length;
      }
      this.blocks.push({ start, end, degree });
      end = start;
    }
  }

  /** Writes, for each level, the sum over rates of the kernel times `values`. */
  sumOverRates(values: Float64Array, into: Float64Array): void {
    const { terms, lengths, depths, rateCount } = this;
    let at = 0;
    let cell = 0;
    for (const { start, end, degree } of this.blocks) {
      series.fill(0, 0, degree);
      for (let k = 0; k < rateCount; k++) {
        const value = values[k];
        for (let m = 0, length = lengths[cell++]; m < length; m++) series[m] += value * terms[at++];
      }
      into.fill(0, start, end);
      for (let m = degree - 1; m >= 0; m--) {
        const coefficient = series[m];
        for (let c = start; c < end; c++) into[c] = into[c] * depths[c] + coefficient;
      }
    }
  }

  /** Writes, for each rate, the sum over levels of the kernel times `values`, which are used up. */
  sumOverLevels(values: Float64Array, into: Float64Array): void {
    const { terms, lengths, depths, rateCount } = this;
    into.fill(0);
    let at = 0;
    let cell = 0;
    for (const { start, end, degree } of this.blocks) {
      for (let m = 0; m < degree; m++) {
        let moment = 0;
        for (let c = start; c < end; c++) {
          moment += values[c];
          values[c] *= depths[c];
        }
        series[m] = moment;
      }
      for (let k = 0; k < rateCount; k++) {
        let total = 0;
        for (let m = 0, length = lengths[cell++]; m < length; m++) total += series[m] * terms[at++];
        into[k] += total;
      }
    }
  }

  /** Stores the terms e^−exponent · spanᵐ/m! from `at` on, and returns how many matter. */
  private expand(exponent: number, span: number, at: number): number {
    if (this.terms.length < at + MOST_TERMS) this.terms = grown(this.terms, new Float64Array(2 * at + MOST_TERMS));
    const { terms } = this;
    let length = 0;
    for (let term = quickExp(-exponent), total = 0; term > SERIES_PRECISION * total && length < MOST_TERMS;) {
      terms[at + length++] = term;
      total += term;
      term *= span / length;
    }
    return length;
  }
}

function grown<Values extends Float64Array | Uint8Array>(values: Values, larger: Values): Values {
  larger.set(values);
  return larger;
}
