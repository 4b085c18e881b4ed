import { groupBy } from "@tdroc/core/internal";
import { studentCritical, type Interval } from "@tdroc/core/distributions";
import { tidy } from "../results/tidy.js";
import { rowOf, type Finding } from "./finding.js";
import { predictionInterval, randomEffects } from "./random-effects.js";

/** A scale on which estimates are taken to be normal. */
interface Scale {
  to(value: number): number;
  from(value: number): number;
  /** The derivative of `to`. */
  slope(value: number): number;
}

const IDENTITY: Scale = { to: (x) => x, from: (x) => x, slope: () => 1 };
const LOG: Scale = { to: Math.log, from: Math.exp, slope: (x) => 1 / x };
const logitWithin = (least: number, most: number): Scale => ({
  to: (x) => Math.log((x - least) / (most - x)),
  from: (x) => least + (most - least) / (1 + Math.exp(-x)),
  slope: (x) => (most - least) / ((x - least) * (most - x)),
});

/** The findings of the centres, and then for each number a summary of them, which has no group. */
export function withSummaries(findings: readonly Finding[], level: number): Finding[] {
  const alike = groupBy(findings, ({ target, landmark }) =>
    JSON.stringify({ ...target.fields, landmark, group: undefined }),
  );
  return [...findings, ...Array.from(alike.values(), (centres) => summarise(centres, level))];
}

/** Random effects, on the scale of the interval (Debray et al. 2017). */
function summarise(centres: readonly Finding[], level: number): Finding {
  const [{ target: first, landmark }] = centres;
  const target = { ...first, fields: tidy({ ...first.fields, group: undefined }), family: undefined };
  const [least, most] = first.range ?? [-Infinity, Infinity];
  const isBounded = most - least < Infinity && !first.fields.reference;
  const scale = isBounded ? logitWithin(least, most) : least === 0 && most === Infinity ? LOG : IDENTITY;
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

  const { mean, variance, between } = randomEffects(pooled);
  const back = ({ lower, upper }: Interval) => ({
    lower: Math.max(scale.from(lower), least),
    upper: Math.min(scale.from(upper), most),
  });
  const limits = (own: number) => {
    const margin = studentCritical(own, k - 1) * Math.sqrt(variance);
    return back({ lower: mean - margin, upper: mean + margin });
  };
  // The points of a curve are too many, and no plot shows where a new centre's would lie.
  const next = k > 2 && !first.isOneOfMany ? back(predictionInterval(pooled, level)) : undefined;
  const estimate = scale.from(mean);
  if (first.parameters) {
    const reason =
      "Chance inflates a distance in every centre alike, so their summary has no interval. Pool oe or the slope.";
    return { target, landmark, estimate, reason, fields: { centres: k } };
  }
  return {
    target,
    landmark,
    estimate,
    error: { ci: pooled[0].ci, variance: variance / scale.slope(estimate) ** 2, degrees: k - 1, limits },
    fields: { centres: k, tau: Math.sqrt(between), predictionLower: next?.lower, predictionUpper: next?.upper },
  };
}
