import { criticalValue, leastSize, studentCritical } from "@tdroc/core/distributions";
import { sum } from "@tdroc/core/internal";
import { quantileOf, standardDeviation } from "@tdroc/resample/internal";
import type { CurveGap, Target } from "./estimand.js";
import type { Finding, SamplingError } from "./finding.js";
import { rememberEach } from "../scores/prediction.js";

/** The parameters of the curve whose distance a target is. Those of a difference are its two sides'. */
export function parametersOf(targets: readonly Target[], index: number): readonly number[] {
  const { parameters, contrast = [] } = targets[index];
  return parameters ?? contrast.flatMap((side) => targets[side].parameters ?? []);
}

/** Gives the error of any distance, or of a difference of two. */
export function distanceErrors(findingAt: (index: number) => Finding, gaps: ReadonlyMap<number, CurveGap>) {
  const errorAt = rememberEach((index: number): SamplingError | undefined => {
    const { contrast } = findingAt(index).target;
    if (!contrast) return distanceError(index, findingAt, gaps);
    const [own, reference] = contrast.map(errorAt);
    const draws = own?.draws?.map((value, b) => value - (reference?.draws?.[b] ?? NaN));
    if (!own || !reference || !draws) return undefined;
    // Chance inflates the two sides unequally, so their margins add in full and not in quadrature.
    const limits = (level: number) => {
      const [first, second] = [own, reference].map((side) => side.limits?.(level) ?? { lower: NaN, upper: NaN });
      return { lower: first.lower - second.upper, upper: first.upper - second.lower };
    };
    return { ci: own.ci, variance: standardDeviation(draws).sd ** 2, draws, limits };
  });
  return errorAt;
}

/**
 * The error of a distance between a fitted curve and the ideal one, which has a kink where they cross and so is far from
 * normal. By the triangle inequality it is off by no more than the curve is, and the curve's parameters are normal.
 */
function distanceError(index: number, findingAt: (index: number) => Finding, gaps: ReadonlyMap<number, CurveGap>) {
  const { target, estimate, sizes = {} } = findingAt(index);
  const [gap, parameters] = [gaps.get(index), (target.parameters ?? []).map(findingAt)];
  const errors = parameters.flatMap(({ error }) => (error?.draws ? { ...error, draws: error.draws } : []));
  if (!gap || errors.length < parameters.length) return undefined;
  const centre = parameters.map((parameter) => parameter.estimate);
  const deviations = errors.map(({ draws, variance }) => {
    const kept = draws.filter(Number.isFinite);
    const [mean, scale] = [sum(kept) / kept.length, Math.sqrt(variance) / standardDeviation(kept).sd || 0];
    return draws.map((value) => (value - mean) * scale);
  });
  const curves = Array.from(deviations[0], (_, b) => centre.map((value, j) => value + deviations[j][b]));
  const measure = (from?: readonly number[]) =>
    Float64Array.from(curves, (curve) => (curve.every(Number.isFinite) ? gap(curve, from) : NaN));
  const [draws, departures] = [measure(), measure(centre)];
  const fewest = Math.max(Math.min(leastSize(sizes) - 1, ...errors.map(({ degrees = Infinity }) => degrees)), 1);
  const limits = (level: number) => {
    const reach = (quantileOf(departures, level) * studentCritical(level, fewest)) / criticalValue(level);
    return { lower: Math.max(estimate - reach, 0), upper: Math.min(estimate + reach, target.range?.[1] ?? Infinity) };
  };
  return { ci: errors[0].ci, variance: standardDeviation(draws).sd ** 2, draws, limits };
}
