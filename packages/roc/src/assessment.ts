import { dot, rankScores, ranksOf, sum, type Ranking } from "@tdroc/core/internal";
import type { Population } from "@tdroc/survival/internal";
import { kish, observedMasses } from "./effective-size.js";
import type { Estimation } from "./estimation.js";
import type { HorizonRange } from "./horizon-range.js";
import type { Masses, ScoredCohort } from "./masses.js";
import { accumulate, cutoffsOf, toRates } from "./path.js";
import { ofSubjects, partOf, type Influence, type Quantity } from "./quantity.js";

/** The name of something that each subject has an amount of. */
export type MassName = "cases" | "controls" | "nonCases" | "weights";

/** A point of a ROC curve. */
export interface RocPoint {
  /** Scores above this are positive. */
  readonly cutoff: number;
  /** The share of cases that are positive. */
  readonly tpr: number;
  /** The share of controls that are positive. */
  readonly fpr: number;
}

/** What the assessments of one score have in common. @internal */
export interface Basis {
  readonly scored: ScoredCohort;
  readonly estimation: Estimation;
  readonly range: HorizonRange;
  readonly shared: Map<string, unknown>;
  readonly massesAt: () => (horizon: number) => Masses;
  /** A quicker way to the AUC than through the masses, where there is one. */
  readonly areaAt: () => ((horizon: number) => number | undefined) | undefined;
  /** Under delayed entry, the weights that restore the score's distribution. */
  readonly population: () => Population;
}

/**
 * One score at one horizon, as a measure sees it. All arrays have an entry for each subject, in the same order, and
 * must not be changed or kept. Each is computed when it is first read.
 */
export class Assessment {
  /** @internal */
  readonly basis: Basis;
  /** The horizon. */
  readonly horizon: number;
  readonly #known = new Map<unknown, unknown>();

  /** @internal */
  constructor(basis: Basis, horizon: number) {
    this.basis = basis;
    this.horizon = horizon;
  }

  /** Each subject's score. */
  get score(): Float64Array {
    return this.basis.scored.score;
  }

  /** Each subject's weight in the population: its case weight, raised under delayed entry for those who never entered. */
  get weights(): Float64Array {
    const { scored, population } = this.basis;
    return scored.cohort.entry ? population().weights : scored.weights;
  }

  /** Each subject's predicted probability of the event by the horizon. */
  get risk(): Float64Array {
    const { scored, range } = this.basis;
    if (!scored.isFold) range.requireCases(this.horizon);
    return this.once("risk", () => scored.risk(this.horizon));
  }

  /** Each subject's mass as a case. */
  get cases(): Float64Array {
    return this.masses.cases;
  }

  /** Each subject's mass as a control. */
  get controls(): Float64Array {
    return this.masses.controls;
  }

  /** Each subject's mass as anything but a case. */
  get nonCases(): Float64Array {
    return this.masses.nonCases;
  }

  /** The ROC curve, from nobody positive to everybody. */
  get roc(): readonly RocPoint[] {
    return this.once("roc", () => {
      const [tpr, fpr] = [toRates(this.path("cases")), toRates(this.path("controls"))];
      return Array.from(cutoffsOf(this.basis.scored.ranking(), this.basis.scored.reversed), (cutoff, k) => ({
        cutoff,
        tpr: tpr[k],
        fpr: fpr[k],
      }));
    });
  }

  /** Kish's effective number of the observed cases: their count, if they all weigh the same. */
  get effectiveCases(): number {
    return this.once("effective cases", () => kish(this.observed.cases));
  }

  /** Kish's effective number of the observed controls. */
  get effectiveControls(): number {
    return this.once("effective controls", () => kish(this.observed.controls));
  }

  /** @internal */
  get observed(): Masses {
    return this.once("observed", () => observedMasses(this));
  }

  /** @internal */
  get masses(): Masses {
    return this.once("masses", () => this.basis.massesAt()(this.horizon));
  }

  /** Each subject's index among the distinct scores, from the lowest. @internal */
  get ranks(): Int32Array {
    return this.onceForAll("ranks", () => ranksOf(this.basis.scored.ranking()));
  }

  /** The subjects in order of risk. @internal */
  get riskRanking(): Ranking {
    const { risk, score } = this;
    return risk === score ? this.basis.scored.ranking() : this.once("risk ranking", () => rankScores(risk));
  }

  /** The same score's pairs up to another time, or the end of follow-up if that is sooner. @internal */
  until(time: number | undefined): Assessment {
    if (time === undefined) return this;
    const horizon = Math.min(time, this.basis.scored.cohort.times.at(-1) ?? 0);
    return this.once(`until ${horizon}`, () => new Assessment(this.basis, horizon));
  }

  /** The sum of a mass. @internal */
  total(name: MassName): Quantity {
    return this.once(this[name], () => this.sumOf(name));
  }

  /** Σ mass, or Σ mass × `values`. `riskSlope` is the derivative of a subject's value by its risk. @internal */
  sumOf(name: MassName, values?: Float64Array, riskSlope?: (risk: number) => number): Quantity {
    const mass = this[name];
    return ofSubjects(this, values ? dot(mass, values) : sum(mass), (influence, factor) => {
      const into = this.via(name, influence);
      if (values) for (let i = 0; i < mass.length; i++) into[i] += factor * mass[i] * values[i];
      else for (let i = 0; i < mass.length; i++) into[i] += factor * mass[i];
      const { byRisk } = influence;
      if (!byRisk || !riskSlope) return;
      const { risk } = this;
      for (let i = 0; i < mass.length; i++) byRisk[i] += factor * mass[i] * riskSlope(risk[i]);
    });
  }

  /** The part of an influence that passes through a mass. @internal */
  via(name: MassName, influence: Influence): Float64Array {
    if (name === "weights") return partOf(influence, this.basis.scored.cohort.entry ? "viaPopulation" : "viaWeights");
    return (name === "cases" && influence.viaCases) || influence.viaMasses;
  }

  /** A mass summed from the highest score down: entry k covers the k highest distinct scores. @internal */
  path(name: MassName): Float64Array {
    if (name === "nonCases" && this.nonCases === this.controls) return this.path("controls");
    return this.once(name, () => {
      const mass = this[name];
      const ranking = this.basis.scored.ranking();
      return accumulate(ranking, mass, this.basis.scored.buffers.get(`path of ${name}`, ranking.values.length + 1));
    });
  }

  /** A work array with an entry for each subject, good until that name is next used. @internal */
  scratch(name: string): Float64Array {
    return this.basis.scored.buffers.get(name, this.score.length);
  }

  /** Computes something once for this horizon. @internal */
  once<Value>(key: unknown, compute: () => Value): Value {
    return remember(this.#known, key, compute);
  }

  /** Computes something once for all horizons. @internal */
  onceForAll<Value>(key: string, compute: () => Value): Value {
    return remember(this.basis.shared, key, compute);
  }
}

function remember<Key, Value>(known: Map<Key, unknown>, key: Key, compute: () => Value): Value {
  let value = known.get(key) as Value | undefined;
  if (value === undefined) known.set(key, (value = compute()));
  return value;
}
