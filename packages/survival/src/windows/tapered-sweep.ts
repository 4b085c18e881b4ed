import { CAUSE, CENSORED, countAtMost, type Buffers } from "@tdroc/core/internal";
import { Sums } from "../sums.js";
import type { Batch } from "./batch.js";
import { evaluatePolynomial } from "./polynomial.js";
import { Sweep } from "./sweep.js";
import type { Timeline } from "./timeline.js";
import { GAUSSIAN_REACH, type Taper, type Windows } from "./windows.js";

const MOST_WINDOWS = 128;
/** The scores of a batch span at most this many bandwidths, which keeps a Gaussian's series within `MOST_TERMS`. */
const WIDEST_BATCH = 1 / 4;
const MOST_TERMS = 20;
const PRECISION = 1e-14;

/**
 * The sweep under a kernel. Let u be a subject's distance from the middle of the batch and δ that of a window, both in
 * bandwidths. The subject's weight in the window is a polynomial in δ: 1 − (u − δ)² for Epanechnikov's kernel, and for
 * a Gaussian exp(−u²/2)·exp(uδ), whose series is exact to rounding. (The factor exp(−δ²/2) cancels in every hazard.)
 * So what a batch shares is a sum of polynomials, and no subject is weighed once for each window.
 */
export class TaperedSweep extends Sweep {
  readonly #isGaussian: boolean;
  readonly #bandwidth: number;
  readonly #offsets = new Float64Array(MOST_WINDOWS);
  readonly #events = new Float64Array(MOST_WINDOWS);
  readonly #ownAtRisk: Sums;
  readonly #sharedAtRisk: Sums;
  readonly #sharedCause = new Float64Array(MOST_TERMS);
  readonly #sharedCompeting = new Float64Array(MOST_TERMS);
  readonly #series = new Float64Array(MOST_TERMS);
  #middle = 0;
  #terms = 0;

  constructor(windows: Windows, timeline: Timeline, batch: Batch, buffers: Buffers, taper: Taper, hasEntry: boolean) {
    super(windows, timeline, batch, buffers);
    this.#isGaussian = taper.kernel === "gaussian";
    this.#bandwidth = taper.bandwidth;
    this.#ownAtRisk = new Sums(MOST_WINDOWS, hasEntry);
    this.#sharedAtRisk = new Sums(MOST_TERMS, hasEntry);
  }

  protected mostWindows(): number {
    const { values } = this.windows.levels;
    const near = countAtMost(values, values[this.first] + WIDEST_BATCH * this.#bandwidth) - this.first;
    return Math.min(near, MOST_WINDOWS);
  }

  protected addSurvivors(): void {
    const { values } = this.windows.levels;
    const { survivors } = this.timeline;
    const { first, members, batch } = this;
    this.#middle = values[first] + (values[first + batch.size - 1] - values[first]) / 2;
    for (let b = 0; b < batch.size; b++) this.#offsets[b] = (values[first + b] - this.#middle) / this.#bandwidth;
    this.#terms = this.#isGaussian ? exponentialTerms(-this.#offsets[0] * GAUSSIAN_REACH) : 3;
    this.#ownAtRisk.clear();
    this.#sharedAtRisk.clear();
    for (let level = members.from; level < members.to; level++) {
      if (survivors[level] > 0) this.#add(level, survivors[level], CENSORED);
    }
  }

  protected takeStep(start: number): number {
    const { step, status, level, weight } = this.timeline;
    const { list, count } = this.members;
    const current = step[list[start]];
    let hasEvents = false;
    let j = start;
    do {
      this.#add(level[list[j]], weight[list[j]], status[list[j]]);
      hasEvents ||= status[list[j]] !== CENSORED;
    } while (++j < count && step[list[j]] === current);
    if (!hasEvents) return j;

    const { atRisk, cause, competing, size } = this.batch;
    const own = this.#ownAtRisk.values;
    evaluatePolynomial(this.#sharedAtRisk.values, this.#terms, this.#offsets, size, atRisk);
    for (let b = 0; b < size; b++) atRisk[b] += own[b];
    this.#handOut(this.#sharedCause, cause);
    this.#handOut(this.#sharedCompeting, competing);
    this.batch.step(0, 0, 0);
    return j;
  }

  #add(level: number, weight: number, status: number): void {
    // The outermost levels are not shared: there a weight can be exactly 0, which a polynomial would only come near.
    if (level <= this.sharedFrom || level >= this.sharedTo - 1) return this.#addOwn(level, weight, status);
    const u = (this.windows.levels.values[level] - this.#middle) / this.#bandwidth;
    const series = this.#series;
    const terms = this.#terms;
    if (this.#isGaussian) {
      for (let k = 0, term = weight * Math.exp(-0.5 * u * u); k < terms; term *= u / ++k) series[k] = term;
    } else {
      series[0] = weight * (1 - u * u);
      series[1] = weight * 2 * u;
      series[2] = -weight;
    }
    for (let k = 0; k < terms; k++) this.#sharedAtRisk.add(k, series[k]);
    if (status === CENSORED) return;
    const events = status === CAUSE ? this.#sharedCause : this.#sharedCompeting;
    for (let k = 0; k < terms; k++) events[k] += series[k];
  }

  #addOwn(level: number, weight: number, status: number): void {
    const { from, to, levels } = this.windows;
    const { batch } = this;
    const events = status === CAUSE ? batch.cause : batch.competing;
    for (let b = 0, k = this.first; b < batch.size; b++, k++) {
      if (level < from[k] || level >= to[k]) continue;
      const distance = (levels.values[level] - levels.values[k]) / this.#bandwidth;
      const square = distance * distance;
      const share = weight * (this.#isGaussian ? Math.exp((this.#offsets[b] ** 2 - square) / 2) : 1 - square);
      this.#ownAtRisk.add(b, share);
      if (status !== CENSORED) events[b] += share;
    }
  }

  /** Moves the shared events of one kind into each window. */
  #handOut(shared: Float64Array, into: Float64Array): void {
    if (shared[0] === 0) return;
    const terms = this.#terms;
    const { size } = this.batch;
    const events = evaluatePolynomial(shared, terms, this.#offsets, size, this.#events);
    for (let b = 0; b < size; b++) into[b] += events[b];
    for (let k = 0; k < terms; k++) shared[k] = 0;
  }
}

/** How many terms of the series of exp(x) reach `PRECISION`. */
function exponentialTerms(x: number): number {
  let terms = 1;
  for (let next = x; next > PRECISION && terms < MOST_TERMS; next *= x / terms) terms++;
  return terms;
}
