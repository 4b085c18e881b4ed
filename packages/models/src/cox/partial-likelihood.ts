import { Buffers, combineColumns, crossProduct, dotColumns } from "@tdroc/core/internal";
import { EventSums } from "./event-sums.js";
import { accrue, hasTies, sumAtRisk, sumOverEvents, type CoxRiskSets } from "./risk-sets.js";
import { quickExp, weightedExp } from "../quick-exp.js";

/** How tied event times are treated. */
export type Ties = "efron" | "breslow";

/**
 * The weighted log partial likelihood of one cause, with its derivatives. It owns its work arrays, so everything but
 * `evaluate` describes the point last evaluated.
 */
export class PartialLikelihood {
  /** The sums over each event time, among them the baseline hazard. */
  readonly sums: EventSums;
  /** Each subject's w·e^η. */
  private readonly hazards: Float64Array;
  private readonly expected: Float64Array;
  private readonly buffers = new Buffers();
  private last?: { weights: Float64Array; coefficients: Float64Array };

  constructor(
    readonly sets: CoxRiskSets,
    private readonly columns: readonly Float64Array[],
    ties: Ties,
    private readonly offset?: Float64Array,
  ) {
    this.sums = new EventSums(sets, ties === "efron" && hasTies(sets));
    this.hazards = new Float64Array(sets.exits.length);
    this.expected = new Float64Array(sets.exits.length);
  }

  /** The log likelihood under `weights`, which must never change. Its gradient is written to `gradient`, if that is given. */
  evaluate(weights: Float64Array, coefficients: Float64Array, gradient?: Float64Array): number {
    const { sets, hazards, columns } = this;
    this.last = undefined;
    const linear = sumAtEvents(sets.events, weights, this.scores(coefficients, hazards));
    const loglik = linear - this.sums.update(weights, weightedExp(hazards, weights));
    this.last = { weights, coefficients: coefficients.slice() };
    if (!gradient) return loglik;

    const excess = subtractAtEvents(sets.events, weights, this.expectedEvents(hazards));
    dotColumns(columns, excess, gradient);
    for (let j = 0; j < gradient.length; j++) gradient[j] *= -1;
    return loglik;
  }

  /** Evaluates a point, unless it was the last. */
  at(weights: Float64Array, coefficients: Float64Array): this {
    const { last } = this;
    const isThere = last?.weights === weights && last.coefficients.every((value, j) => value === coefficients[j]);
    if (!isThere) this.evaluate(weights, coefficients);
    return this;
  }

  /** Writes the information to `into`: Σ expectedᵢ·yᵢyᵢ′, less the weighted squares of the risk sets' means. `factors` weight the event times. */
  information(into: Float64Array, factors?: Float64Array): Float64Array {
    const { sets, hazards, columns } = this;
    const sums = factors ? this.sums.scaled(factors) : this.sums;
    const squares = this.buffers.get("squares", into.length);
    const subtractSquares = (totals: Float64Array[], weights: Float64Array) => {
      crossProduct(totals, weights, squares);
      for (let at = 0; at < into.length; at++) into[at] -= squares[at];
    };

    crossProduct(columns, this.expectedEvents(hazards, sums), into);
    const atRisk = columns.map((column, j) => sumAtRisk(sets, hazards, column, this.byTime(`at risk ${j}`)));
    if (sums.efron) {
      // Completing the square leaves two sums of squares, however many events are tied.
      const { firstMoment, secondMoment } = sums.efron;
      const [lean, spread] = [this.byTime("lean"), this.byTime("spread")];
      for (let k = 1; k < lean.length; k++) {
        lean[k] = firstMoment[k] > 0 ? firstMoment[k] / sums.squares[k] : 0;
        spread[k] = secondMoment[k] - lean[k] * firstMoment[k];
      }
      const tied = columns.map((column, j) => sumOverEvents(sets, hazards, column, this.byTime(`tied ${j}`)));
      atRisk.forEach((totals, j) => subtractProducts(lean, tied[j], totals));
      subtractSquares(tied, spread);
    }
    subtractSquares(atRisk, sums.squares);
    return into;
  }

  /** For each column, every subject's score residual Uᵢ: the gradient's derivative by its weight. `factors` weight the event times. */
  scoreResiduals(coefficients: Float64Array, columns = this.columns, factors?: Float64Array): Float64Array[] {
    const { sets, hazards } = this;
    const sums = factors ? this.sums.scaled(factors) : this.sums;
    const { efron, squares } = sums;
    const ratios = this.ratios(coefficients);
    const expected = this.expectedEvents(ratios, sums);
    const [atRisk, tied, means, cumulative] = ["at risk 0", "tied 0", "means", "cumulative"].map((name) =>
      this.byTime(name),
    );

    return columns.map((column) => {
      sumAtRisk(sets, hazards, column, atRisk);
      if (efron) sumOverEvents(sets, hazards, column, tied);
      riskSetMeans(sums, atRisk, tied, means, cumulative);
      const residuals = accrue(sets, ratios, cumulative, new Float64Array(ratios.length));
      subtractProducts(expected, column, residuals);
      addOwnEvents(sets, column, means, factors, residuals);
      if (efron) spareTiedEvents(sets, efron, ratios, atRisk, tied, residuals);
      sets.lingering?.addInfluence(
        hazards,
        [{ rates: products(sums.steps, -1), values: column }, { rates: products(squares, atRisk) }],
        residuals,
      );
      return residuals;
    });
  }

  /**
   * The derivatives of Σ bySteps[k]·ΔΛₖ, by each weight with the coefficients fixed, and by each coefficient. A step is
   * Σ c/Sₗ, so it grows with the weight of its events, and falls by Σ c/Sₗ² for each unit of hazard at risk.
   */
  pullSteps(coefficients: Float64Array, bySteps: Float64Array): Record<"byWeights" | "byParameters", Float64Array> {
    const { sets, hazards, columns } = this;
    const { events, exits } = sets;
    const { steps, squares, eventWeight, efron } = this.sums;
    const rates = products(products(squares, bySteps), -1);
    const cumulative = this.byTime("cumulative");
    for (let k = 1; k < rates.length; k++) cumulative[k] = cumulative[k - 1] + rates[k];
    const throughHazards = (each: Float64Array) => {
      const slopes = accrue(sets, each, cumulative, new Float64Array(exits.length));
      if (efron) for (const i of events) slopes[i] += each[i] * bySteps[exits[i]] * efron.firstMoment[exits[i]];
      return slopes;
    };
    const byWeights = throughHazards(this.ratios(coefficients));
    for (let e = 0; e < events.length; e++) {
      const k = exits[events[e]];
      if (eventWeight[k] > 0) byWeights[events[e]] += (bySteps[k] * steps[k]) / eventWeight[k];
    }
    sets.lingering?.addInfluence(hazards, [{ rates }], byWeights);
    return { byWeights, byParameters: dotColumns(columns, throughHazards(hazards)) };
  }

  private scores(coefficients: Float64Array, into: Float64Array): Float64Array {
    const { columns, offset } = this;
    combineColumns(columns, coefficients, into);
    for (let i = 0; offset && i < into.length; i++) into[i] += offset[i];
    return into;
  }

  /** Each subject's e^η. Only one of weight 0 can be near the cap, which keeps its derivatives finite. */
  private ratios(coefficients: Float64Array): Float64Array {
    const ratios = this.scores(coefficients, this.buffers.get("ratios", this.hazards.length));
    for (let i = 0; i < ratios.length; i++) ratios[i] = quickExp(Math.min(ratios[i], 300));
    return ratios;
  }

  /**
   * Each subject's part of the information of `count` columns together: Σ w·e^η·ΔΛ·|y − ȳ|² over its time at risk.
   * `columnAt` may write each column over the last.
   */
  informationShares(count: number, columnAt: (j: number) => Float64Array): Float64Array {
    const { sets, hazards, sums, expected } = this;
    const own = accrue(sets, hazards, sums.cumulative, new Float64Array(hazards.length));
    const shares = new Float64Array(hazards.length);
    const [totals, first, second] = [
      this.byTime("at risk 0"),
      this.byTime("means"),
      new Float64Array(sets.ends.length),
    ];
    for (let j = 0; j < count; j++) {
      const column = columnAt(j);
      cumulateMeans(sums, sumAtRisk(sets, hazards, column, totals), first, second);
      addSquares(column, own, accrue(sets, hazards, first, expected), shares);
    }
    return combineColumns([shares, accrue(sets, hazards, second, expected)], [1, 1], own);
  }

  /** Each subject's weighted expected events. The next call overwrites them. */
  fittedEvents(): Float64Array {
    return this.expectedEvents(this.hazards);
  }

  /** Each subject's cumulative hazard over its time at risk, given its relative `hazards`. */
  private expectedEvents(hazards: Float64Array, sums = this.sums): Float64Array {
    const { events, exits } = this.sets;
    const expected = accrue(this.sets, hazards, sums.cumulative, this.expected);
    const spared = sums.efron?.spared;
    for (let e = 0; spared && e < events.length; e++) {
      const i = events[e];
      expected[i] -= hazards[i] * spared[exits[i]];
    }
    return expected;
  }

  private byTime(name: string): Float64Array {
    return this.buffers.get(name, this.sets.ends.length);
  }
}

function products(values: Float64Array, by: Float64Array | number): Float64Array {
  const result = new Float64Array(values.length);
  for (let k = 0; k < values.length; k++) result[k] = values[k] * (typeof by === "number" ? by : by[k]);
  return result;
}

/** Writes the running Σ ΔΛ·ȳ to `first`, and adds that of ΔΛ·ȳ² to `second`. */
function cumulateMeans(
  { steps, atRisk }: EventSums,
  totals: Float64Array,
  first: Float64Array,
  second: Float64Array,
): void {
  for (let k = 1, ofMeans = 0, ofSquares = 0; k < totals.length; k++) {
    const mean = steps[k] > 0 ? totals[k] / atRisk[k] : 0;
    first[k] = ofMeans += steps[k] * mean;
    second[k] += ofSquares += steps[k] * mean * mean;
  }
}

function addSquares(column: Float64Array, expected: Float64Array, ofMeans: Float64Array, into: Float64Array): void {
  for (let i = 0; i < into.length; i++) into[i] += column[i] * (expected[i] * column[i] - 2 * ofMeans[i]);
}

/** Writes the mean of a column at each event time, and the running sum of those means against the hazard. */
function riskSetMeans(
  sums: EventSums,
  atRisk: Float64Array,
  tied: Float64Array,
  means: Float64Array,
  cumulative: Float64Array,
): void {
  const { efron, steps, squares, eventWeight } = sums;
  for (let k = 1, running = 0; k < means.length; k++) {
    const total = steps[k] * atRisk[k] - (efron ? efron.spared[k] * tied[k] : 0);
    means[k] = eventWeight[k] > 0 ? total / eventWeight[k] : atRisk[k] / sums.atRisk[k] || 0;
    cumulative[k] = running = running + squares[k] * atRisk[k] - (efron ? efron.firstMoment[k] * tied[k] : 0);
  }
}

function addOwnEvents(
  { events, exits }: CoxRiskSets,
  column: Float64Array,
  means: Float64Array,
  factors: Float64Array | undefined,
  into: Float64Array,
): void {
  for (let e = 0; e < events.length; e++) {
    const i = events[e];
    into[i] += (column[i] - means[exits[i]]) * (factors ? factors[exits[i]] : 1);
  }
}

/** By Efron's rule, an event is only partly at risk at its own time. */
function spareTiedEvents(
  { events, exits }: CoxRiskSets,
  { firstMoment, secondMoment }: NonNullable<EventSums["efron"]>,
  ratios: Float64Array,
  atRisk: Float64Array,
  tied: Float64Array,
  into: Float64Array,
): void {
  for (let e = 0; e < events.length; e++) {
    const i = events[e];
    const k = exits[i];
    into[i] -= ratios[i] * (firstMoment[k] * atRisk[k] - secondMoment[k] * tied[k]);
  }
}

function subtractProducts(a: Float64Array, b: Float64Array, from: Float64Array): void {
  for (let k = 0; k < from.length; k++) from[k] -= a[k] * b[k];
}

function sumAtEvents(events: Int32Array, weights: Float64Array, values: Float64Array): number {
  let total = 0;
  for (let e = 0; e < events.length; e++) total += weights[events[e]] * values[events[e]];
  return total;
}

function subtractAtEvents(events: Int32Array, weights: Float64Array, from: Float64Array): Float64Array {
  for (let e = 0; e < events.length; e++) from[events[e]] -= weights[events[e]];
  return from;
}
