import { groupBy } from "@tdroc/core/internal";
import { studentCritical } from "@tdroc/core/distributions";
import { tidy } from "../results/tidy.js";
import { rowOf, type Finding } from "./finding.js";

/** A scale on which estimates are taken to be normal. */
interface Scale {
  to(value: number): number;
  from(value: number): number;
  /** The derivative of `to`. */
  slope(value: number): number;
}

const IDENTITY: Scale = { to: (x) => x, from: (x) => x, slope: () => 1 };
const LOG: Scale = { to: Math.log, from: Math.exp, slope: (x) => 1 / x };
const LOGIT: Scale = {
  to: (x) => Math.log(x / (1 - x)),
  from: (x) => 1 / (1 + Math.exp(-x)),
  slope: (x) => 1 / (x * (1 - x)),
};

/** The findings of the centres, and then for each number a summary of them, which has no group. */
export function withSummaries(findings: readonly Finding[], level: number): Finding[] {
  const alike = groupBy(findings, ({ target, landmark }) =>
    JSON.stringify({ ...target.fields, landmark, group: undefined }),
  );
  return [...findings, ...Array.from(alike.values(), (centres) => summarise(centres, level))];
}

/**
 * Random effects on the scale of the interval, with the interval of Hartung and Knapp (2001) and that in which a new
 * centre's true value should lie (Higgins, Thompson and Spiegelhalter 2009; Debray et al. 2017).
 */
function summarise(centres: readonly Finding[], level: number): Finding {
  const [{ target: first, landmark }] = centres;
  const target = { ...first, fields: tidy({ ...first.fields, group: undefined }), family: undefined };
  const [least, most] = first.range ?? [-Infinity, Infinity];
  const scale = least !== 0 ? IDENTITY : most === 1 ? LOGIT : most === Infinity ? LOG : IDENTITY;
  const pooled = centres.flatMap((centre) => {
    const { se = 0, ci } = rowOf(centre, level);
    const [y, variance] = [scale.to(centre.estimate), (se * scale.slope(centre.estimate)) ** 2];
    return ci && Number.isFinite(y) && variance > 0 ? { y, variance, ci } : [];
  });
  const k = pooled.length;
  if (k < 2)
    return {
      target,
      landmark,
      estimate: NaN,
      reason: `A summary needs two centres with a standard error, and there are ${k}.`,
    };

  const between = restrictedMaximumLikelihood(pooled);
  const { mean, weights, total } = weightedMean(pooled, between);
  const variance = pooled.reduce((squares, { y }, j) => squares + weights[j] * (y - mean) ** 2, 0) / ((k - 1) * total);
  const around = (margin: number) => ({
    lower: Math.max(scale.from(mean - margin), least),
    upper: Math.min(scale.from(mean + margin), most),
  });
  const newCentre = k > 2 ? around(studentCritical(level, k - 2) * Math.sqrt(between + 1 / total)) : undefined;
  const estimate = scale.from(mean);
  return {
    target,
    landmark,
    estimate,
    error: {
      ci: pooled[0].ci,
      variance: variance / scale.slope(estimate) ** 2,
      degrees: k - 1,
      limits: (own) => around(studentCritical(own, k - 1) * Math.sqrt(variance)),
    },
    fields: {
      centres: k,
      tau: Math.sqrt(between),
      predictionLower: newCentre?.lower,
      predictionUpper: newCentre?.upper,
    },
  };
}

interface Centre {
  readonly y: number;
  readonly variance: number;
}

/** τ², the variance between centres, by halving the interval in which the restricted likelihood turns. */
function restrictedMaximumLikelihood(centres: readonly Centre[]): number {
  const rises = (between: number) => {
    const { mean, weights, total } = weightedMean(centres, between);
    return (
      centres.reduce((score, { y }, j) => score + weights[j] ** 2 * ((y - mean) ** 2 + 1 / total) - weights[j], 0) > 0
    );
  };
  if (!rises(0)) return 0;
  let [low, high] = [0, centres[0].variance];
  while (rises(high)) high *= 2;
  while (high - low > 1e-12 * high) {
    const middle = (low + high) / 2;
    if (rises(middle)) low = middle;
    else high = middle;
  }
  return high;
}

function weightedMean(centres: readonly Centre[], between: number) {
  const weights = centres.map(({ variance }) => 1 / (variance + between));
  const total = weights.reduce((a, b) => a + b);
  return { mean: centres.reduce((all, { y }, j) => all + weights[j] * y, 0) / total, weights, total };
}
