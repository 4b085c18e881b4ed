import { countAtMost, cumulativeShares, quantileIndex } from "@tdroc/core/internal";
import type { Assessment, MassName } from "../assessment.js";
import { accumulate, massAbove, type Cut } from "../path.js";
import { constant, minus, total, type Quantity } from "../quantity.js";

/** A rule that calls some subjects positive, seen through how it splits each mass. */
export interface Test {
  positive(name: MassName): Quantity;
  negative(name: MassName): Quantity;
  /** How far a subject is positive, from 0 to 1. */
  readonly share: (position: number) => number;
}

/** Positive where `values` exceed `threshold`. */
export function testAbove(assessment: Assessment, values: Float64Array, threshold: number): Test {
  const isPositive = assessment.scratch("isPositive");
  for (let i = 0; i < values.length; i++) isPositive[i] = +(values[i] > threshold);
  const positive = (name: MassName) => total(assessment[name], isPositive);
  return {
    share: (i) => +(values[i] > threshold),
    positive,
    negative: (name) => minus(assessment.total(name), positive(name)),
  };
}

/** The positive mass above a risk threshold. One sort serves all thresholds, which pays only along a curve. */
export function sortedMassAbove(assessment: Assessment, name: MassName, threshold: number): Quantity {
  const ranking = assessment.riskRanking;
  const steps = ranking.values.length;
  const paths = assessment.once("paths of risk", () => ({}) as Partial<Record<MassName, Float64Array>>);
  const path = (paths[name] ??= accumulate(ranking, assessment[name], new Float64Array(steps + 1)));
  return {
    value: path[steps - countAtMost(ranking.values, threshold)],
    addInfluence: (into, factor) =>
      testAbove(assessment, assessment.risk, threshold).positive(name).addInfluence(into, factor),
  };
}

/** Positive down to a cut of the path. The cut is itself estimated, so these sums have no closed-form influence. */
export function testAtCut(assessment: Assessment, cut: Cut): Test {
  const last = assessment.basis.scored.ranking().values.length - cut.step;
  const { ranks } = assessment;
  return {
    share: (i) => (ranks[i] === last ? cut.share : +(ranks[i] > last)),
    positive: (name) => constant(massAbove(assessment.path(name), cut)),
    negative(name) {
      const path = assessment.path(name);
      return constant(path[path.length - 1] - massAbove(path, cut));
    },
  };
}

/** Positive above the `q`-quantile of the score. */
export function testAboveQuantile(assessment: Assessment, q: number): Test {
  const { ranking, weights } = assessment.basis.scored;
  const shares = assessment.onceForAll("score shares", () => cumulativeShares(ranking(), weights));
  return testAtCut(assessment, { step: shares.length - quantileIndex(shares, q), share: 0 });
}
