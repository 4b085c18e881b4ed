import type { Buffers } from "@tdroc/core/internal";
import { evaluatePolynomial } from "./polynomial.js";

/** The part of a batch that shared steps read and write. */
interface Curves {
  readonly size: number;
  readonly atRisk: Float64Array;
  readonly survival: Float64Array;
  readonly incidence: Float64Array;
}

const CAPACITY = 2048;
/** A series stops where its terms fall below this, so it is as exact as the product that it stands for. */
const LOG_PRECISION = Math.log(1e-15);
const MOST_TERMS = 24;
/** With fewer steps or windows than this, a series cannot pay for itself. */
const FEWEST = 8;

/**
 * A run of product-limit steps, latest first, whose events are in every window of a batch. The windows then differ only
 * in their own weight at risk, x, so the effect of the whole run is a smooth function of x. Its power series costs
 * O(steps + windows), where taking each step in each window costs O(steps × windows).
 */
export class SharedSteps {
  /** The number of steps that wait. */
  count = 0;
  readonly #hasCompeting: boolean;
  readonly #atRisk: Float64Array;
  readonly #events: Float64Array;
  readonly #cause: Float64Array;
  readonly #series: Float64Array;
  readonly #offsets: Float64Array;
  readonly #staying: Float64Array;

  constructor(mostWindows: number, hasCompeting: boolean, buffers: Buffers) {
    this.#hasCompeting = hasCompeting;
    this.#atRisk = buffers.get("sharedAtRisk", CAPACITY);
    this.#events = buffers.get("sharedEvents", CAPACITY);
    this.#cause = buffers.get("sharedCause", CAPACITY);
    this.#series = buffers.get("sharedSeries", MOST_TERMS);
    this.#offsets = buffers.get("sharedOffsets", mostWindows);
    this.#staying = buffers.get("sharedStaying", mostWindows);
  }

  /** Adds an earlier step, and returns whether the run is now full. */
  add(atRisk: number, events: number, cause: number): boolean {
    this.#atRisk[this.count] = atRisk;
    this.#events[this.count] = events;
    this.#cause[this.count] = cause;
    return ++this.count === CAPACITY;
  }

  /** Takes the steps in every window, and empties the run. */
  applyTo(curves: Curves): void {
    if (this.count < FEWEST || curves.size < FEWEST || !this.#applySeries(curves)) this.#applyEach(curves);
    this.count = 0;
  }

  #applyEach({ size, atRisk, survival, incidence }: Curves): void {
    for (let j = 0; j < this.count; j++) {
      const shared = this.#atRisk[j];
      const events = this.#events[j];
      if (!this.#hasCompeting) {
        for (let b = 0; b < size; b++) survival[b] *= 1 - events / (shared + atRisk[b]);
        continue;
      }
      const causeShare = this.#cause[j] / events;
      for (let b = 0; b < size; b++) {
        const exposed = shared + atRisk[b];
        const hazard = exposed > events ? events / exposed : 1;
        survival[b] *= 1 - hazard;
        incidence[b] += hazard * (causeShare - incidence[b]);
      }
    }
  }

  /** Returns false, having done nothing, if the series would converge too slowly to be worth it. */
  #applySeries({ size, atRisk, survival, incidence }: Curves): boolean {
    let least = atRisk[0];
    let most = least;
    for (let b = 1; b < size; b++) {
      if (atRisk[b] < least) least = atRisk[b];
      if (atRisk[b] > most) most = atRisk[b];
    }
    let fewest = Infinity;
    for (let j = 0; j < this.count; j++) if (this.#atRisk[j] < fewest) fewest = this.#atRisk[j];
    const centre = (least + most) / 2;
    const scale = fewest + centre;
    const terms = Math.max(Math.ceil(LOG_PRECISION / Math.log((most - centre) / scale)), 1);
    if (!(most - centre < scale) || terms > MOST_TERMS) return false;
    if (terms * (2 * this.count + size) > this.count * size) return false;

    const offsets = this.#offsets;
    const inverse = 1 / scale;
    for (let b = 0; b < size; b++) offsets[b] = (atRisk[b] - centre) * inverse;
    const staying = evaluatePolynomial(this.#expand(terms, centre, scale, false), terms, offsets, size, this.#staying);
    for (let b = 0; b < size; b++) survival[b] *= staying[b];
    if (this.#hasCompeting) {
      const gained = evaluatePolynomial(this.#expand(terms, centre, scale, true), terms, offsets, size, offsets);
      for (let b = 0; b < size; b++) incidence[b] = gained[b] + staying[b] * incidence[b];
    }
    return true;
  }

  /** The series in (x − centre)/scale of V, where each step makes V += (gain − events·V)/(atRisk + x). */
  #expand(terms: number, centre: number, scale: number, isIncidence: boolean): Float64Array {
    const series = this.#series;
    for (let k = 0; k < terms; k++) series[k] = 0;
    if (!isIncidence) series[0] = 1;
    for (let j = 0; j < this.count; j++) {
      const inverse = 1 / (this.#atRisk[j] + centre);
      const hazard = this.#events[j] * inverse;
      const ratio = scale * inverse;
      let carried = isIncidence ? this.#cause[j] * inverse : 0;
      for (let k = 0; k < terms; k++) {
        const change = carried - hazard * series[k];
        series[k] += change;
        carried = -ratio * change;
      }
    }
    return series;
  }
}
