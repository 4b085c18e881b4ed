import { CAUSE, CENSORED, countAtMost, firstBeyond, gather, isConstant } from "@tdroc/core/internal";
import { controlsAt, type SharedCensoring } from "@tdroc/survival/internal";
import type { ScoredCohort } from "../masses.js";

/**
 * The `ipw` AUC at all the ascending `horizons` from one pass up the scores, where masses take a pass for each. It needs
 * the marginal censoring curve, and no delayed entry.
 */
export function ipwAreas(
  scored: ScoredCohort,
  horizons: readonly number[],
  competingAreControls: boolean,
  { beforeExit, ofControls }: Pick<SharedCensoring, "beforeExit" | "ofControls">,
) {
  const { starts, values } = scored.ranking();
  const sweep = new Sweep(scored, horizons, beforeExit, competingAreControls && scored.cohort.hasCompeting);
  if (values.length === scored.cohort.size) sweep.takeUntied();
  else for (let k = 0; k < values.length; k++) sweep.takeTied(starts[k], starts[k + 1]);

  const { passed, competing, cases, overEventFree, overCompeting } = sweep;
  for (let h = horizons.length - 1; h > 0; h--) passed[h] += passed[h + 1];
  for (let h = 1; h < horizons.length; h++) {
    cases[h] += cases[h - 1];
    competing[h] += competing[h - 1];
  }
  return (horizon: number): number => {
    const h = countAtMost(horizons, horizon) - 1;
    const uncensored = ofControls(horizon);
    const pairs = cases[h] * (passed[h + 1] + competing[h] * uncensored);
    return Math.min((overEventFree[h] + overCompeting[h] * uncensored) / pairs, 1);
  };
}

/** A subject's code is four times its *stage*, the first horizon that it does not outlast, plus one of these. */
const IS_CASE = 1;
const IS_COMPETING = 2;

/** The sums over the subjects passed so far, from the lowest score up. */
class Sweep {
  /** The weight of each stage. */
  readonly passed: Float64Array;
  /** The mass of each stage's competing events that are controls. */
  readonly competing: Float64Array;
  /** The mass of each stage's cases. */
  readonly cases: Float64Array;
  /** At each horizon, the pairs that cases win against either kind of control. */
  readonly overEventFree: Float64Array;
  readonly overCompeting: Float64Array;
  // These two are gathered in order of score beforehand: amid the branches of the sweep, each read would wait for memory.
  private readonly codes: Uint16Array;
  private readonly weights: Float64Array;
  private readonly order: Int32Array;

  constructor(
    scored: ScoredCohort,
    horizons: readonly number[],
    private readonly beforeExit: Float64Array,
    private readonly withCompeting: boolean,
  ) {
    const { order } = scored.ranking();
    const { commonBuffers: buffers = scored.buffers } = scored;
    const zeros = () => new Float64Array(horizons.length + 1);
    [this.passed, this.competing, this.cases, this.overEventFree, this.overCompeting] = Array.from(
      { length: 5 },
      zeros,
    );
    this.codes = sortedCodes(scored, horizons, withCompeting);
    const { weights } = scored;
    this.weights = isConstant(weights) ? weights : gather(weights, order, buffers.get("sorted weights", order.length));
    this.order = order;
  }

  takeUntied(): void {
    for (let j = 0; j < this.codes.length; j++) {
      if (this.codes[j] & IS_CASE) this.compare(j);
      this.pass(j, 1);
    }
  }

  /** Half of a tied group is passed before its cases are compared, so that a tie counts one half. */
  takeTied(start: number, end: number): void {
    for (let j = start; j < end; j++) this.pass(j, 0.5);
    for (let j = start; j < end; j++) if (this.codes[j] & IS_CASE) this.compare(j);
    for (let j = start; j < end; j++) this.pass(j, 0.5);
  }

  private pass(j: number, share: number): void {
    const code = this.codes[j];
    const weight = share * this.weights[j];
    this.passed[code >> 2] += weight;
    if (code & IS_COMPETING && weight > 0) this.competing[code >> 2] += weight / this.beforeExit[this.order[j]];
  }

  private compare(j: number): void {
    if (this.weights[j] === 0) return;
    const { passed, competing, overEventFree, overCompeting } = this;
    const stage = this.codes[j] >> 2;
    const mass = this.weights[j] / this.beforeExit[this.order[j]];
    this.cases[stage] += mass;
    for (let h = passed.length - 2, later = 0; h >= stage; h--) overEventFree[h] += mass * (later += passed[h + 1]);
    for (let h = 0, earlier = 0; this.withCompeting && h < passed.length - 1; h++) {
      earlier += competing[h];
      if (h >= stage) overCompeting[h] += mass * earlier;
    }
  }
}

function sortedCodes(scored: ScoredCohort, horizons: readonly number[], withCompeting: boolean): Uint16Array {
  const { status, size } = scored.cohort;
  const { order } = scored.ranking();
  const codes = new Uint16Array(size).fill(4 * horizons.length);
  const competing = withCompeting ? IS_COMPETING : 0;
  for (let stage = 0, i = 0, lastFirst = 0; stage < horizons.length; stage++) {
    const { first } = controlsAt(scored.cohort, horizons[stage]);
    // One who is censored at a horizon outlasts it, and so it does any other that differs only by rounding.
    for (let j = lastFirst; j < Math.min(first, i); j++) if (status[j] === CENSORED) codes[j] = 4 * stage;
    const end = firstBeyond(scored.cohort, horizons[stage]);
    codeStage(status, i, first, end, 4 * stage, competing, codes);
    i = end;
    lastFirst = first;
  }
  return gatherCodes(codes, order, new Uint16Array(size));
}

/** Codes the positions from `start` to `end`, but for those censored from `first` on. */
function codeStage(
  status: Uint8Array,
  start: number,
  first: number,
  end: number,
  base: number,
  competing: number,
  codes: Uint16Array,
) {
  for (let i = start; i < end; i++) {
    if (i < first || status[i] !== CENSORED)
      codes[i] = base + IS_CASE * +(status[i] === CAUSE) + competing * +(status[i] > CAUSE);
  }
}

function gatherCodes(codes: Uint16Array, order: Int32Array, into: Uint16Array): Uint16Array {
  for (let j = 0; j < order.length; j++) into[j] = codes[order[j]];
  return into;
}
