import { countAtMost, cumulativeShares, quantileIndex } from "@tdroc/core/internal";
import type { Assessment, MassName } from "../assessment.js";
import { kish } from "../effective-size.js";
import { accumulate, endOf, massAbove, type Cut } from "../path.js";
import { chain, minus, ofSubjects, type Quantity } from "../quantity.js";
import { shareWindow } from "../share-window.js";
import { riskWindow } from "./predictiveness.js";

/** A rule that calls some subjects positive, seen through how it splits each mass. */
export interface Test {
  positive(name: MassName): Quantity;
  negative(name: MassName): Quantity;
  /** How far a subject is positive, from 0 to 1. */
  readonly share: (position: number) => number;
}

/** Positive where the score exceeds `cutoff`. */
export function testAboveScore(assessment: Assessment, cutoff: number): Test {
  const { score } = assessment;
  return testOf(
    assessment,
    (i) => +(score[i] > cutoff),
    (name) => sumAbove(assessment, name, score, cutoff, plainSumAbove(assessment[name], score, cutoff)),
  );
}

/**
 * Positive where the risk exceeds `threshold`. As risks or the threshold move, the positive mass changes by those who
 * cross, whose density is taken over a window. Along a curve, one sort serves all thresholds.
 */
export function testAboveRisk(
  assessment: Assessment,
  threshold: Quantity,
  { isFixed = true, isOnCurve = false } = {},
): Test {
  const { risk } = assessment;
  const { value: limit } = threshold;
  return testOf(
    assessment,
    (i) => +(risk[i] > limit),
    (name) => {
      const mass = assessment[name];
      const value = isOnCurve ? sortedSumAbove(assessment, name, limit) : plainSumAbove(mass, risk, limit);
      const crossing = ofSubjects(assessment, 0, ({ byRisk }, factor) => {
        if (!byRisk) return;
        const { positions, width } = riskWindow(assessment, limit);
        for (const i of positions) byRisk[i] += (factor * mass[i]) / width;
      });
      const slopes: [Quantity, number][] = [
        [sumAbove(assessment, name, risk, limit, value), 1],
        [crossing, 1],
      ];
      if (isFixed) return chain(value, ...slopes);
      const { positions, width } = riskWindow(assessment, limit);
      return chain(value, ...slopes, [threshold, -positions.reduce((density, i) => density + mass[i] / width, 0)]);
    },
  );
}

/** Positive above the `q`-quantile of the score. */
export function testAboveQuantile(assessment: Assessment, q: number): Test {
  const ranking = assessment.basis.scored.ranking();
  const shares = assessment.onceForAll("score shares", () => cumulativeShares(ranking, assessment.weights));
  const cutOf = (_: Float64Array, share: number) => ({
    step: shares.length - quantileIndex(shares, 1 - share),
    share: 0,
  });
  return testAtShare(assessment, "weights", 1 - q, cutOf);
}

/**
 * Positive from the highest score down, until that holds `share` of the mass `by`. The cut is itself estimated: an
 * excess of `by` above it moves it up, which takes away from each other mass by their ratio around the cut.
 */
export function testAtShare(
  assessment: Assessment,
  by: MassName,
  share: number,
  cutOf: (path: Float64Array, share: number) => Cut,
): Test {
  const path = assessment.path(by);
  const cut = cutOf(path, share);
  const { values } = assessment.basis.scored.ranking();
  const last = values[values.length - cut.step];
  const { score } = assessment;
  const atFixedCut = (name: MassName) =>
    sumAbove(assessment, name, score, last, massAbove(assessment.path(name), cut), cut.share);
  const held = atFixedCut(by);
  const excess = chain(0, [held, 1], [assessment.total(by), -held.value / endOf(path)]);
  const ratioAround = (name: MassName) => {
    const [low, high] = shareWindow(share, effectiveNumber(assessment, by));
    const [above, below] = [low, high].map((end) => massAbove(assessment.path(name), cutOf(path, end)));
    return (below - above) / ((high - low) * endOf(path));
  };
  return testOf(
    assessment,
    (i) => (score[i] === last ? cut.share : +(score[i] > last)),
    (name) => {
      const fixed = name === by ? held : atFixedCut(name);
      return {
        value: fixed.value,
        addInfluence: (into, factor) => chain(0, [fixed, 1], [excess, -ratioAround(name)]).addInfluence(into, factor),
      };
    },
    (name) => assessment.path(name)[values.length],
  );
}

/** `whole` gives each mass summed in the same order as its positive part, so that "all" and "none" come out exact. */
function testOf(
  assessment: Assessment,
  share: Test["share"],
  sumPositive: (name: MassName) => Quantity,
  whole = (name: MassName) => assessment.total(name).value,
): Test {
  const known: Partial<Record<MassName, Quantity>> = {};
  const positive = (name: MassName) => (known[name] ??= sumPositive(name));
  const negative = (name: MassName) => minus(chain(whole(name), [assessment.total(name), 1]), positive(name));
  return { share, positive, negative };
}

/** The known sum of a mass over `values` above `limit`, with those at the limit counting by `tied`. */
function sumAbove(assessment: Assessment, name: MassName, values: Float64Array, limit: number, sum: number, tied = 0) {
  const mass = assessment[name];
  return ofSubjects(assessment, sum, (influence, factor) => {
    const into = assessment.via(name, influence);
    for (let i = 0; i < mass.length; i++) {
      into[i] += factor * mass[i] * (+(values[i] > limit) + tied * +(values[i] === limit));
    }
  });
}

function plainSumAbove(mass: Float64Array, values: Float64Array, limit: number): number {
  let sum = 0;
  for (let i = 0; i < mass.length; i++) sum += mass[i] * +(values[i] > limit);
  return sum;
}

function sortedSumAbove(assessment: Assessment, name: MassName, limit: number): number {
  const ranking = assessment.riskRanking;
  const steps = ranking.values.length;
  const path = assessment.once(`risk path of ${name}`, () =>
    accumulate(ranking, assessment[name], new Float64Array(steps + 1)),
  );
  return path[steps - countAtMost(ranking.values, limit)];
}

function effectiveNumber(assessment: Assessment, name: MassName): number {
  return assessment.once(`effective ${name} mass`, () => kish(assessment[name]));
}
