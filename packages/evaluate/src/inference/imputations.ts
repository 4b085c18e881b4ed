import { cholesky, choleskySolve, dot, groupBy, sum } from "@tdroc/core/internal";
import { fisherTail, leastSize, studentCritical } from "@tdroc/core/distributions";
import { randomStreams } from "@tdroc/core/random";
import { standardDeviation } from "@tdroc/resample";
import type { Finding, SamplingError } from "./finding.js";
import { mergeSizes } from "./sheet.js";

/** Sets the draws of the imputations' own spread apart from those of the replicates. */
const BETWEEN_STREAMS = 0x2545f491;

const meanOf = (values: readonly number[]) => sum(Float64Array.from(values)) / values.length;

/** Pools the findings of the imputed data sets by Rubin's (1987) rules. */
export function poolImputations(sets: readonly (readonly Finding[])[], seed: number): Finding[] {
  const keyOf = ({ target }: Finding) => JSON.stringify(target.fields);
  const byKey = sets.map((findings) => groupBy(findings, keyOf));
  const streamOf = randomStreams((seed ^ BETWEEN_STREAMS) >>> 0);
  const normals = new Map<number, Float64Array[]>();
  const normalsFor = (length: number) => {
    const made =
      normals.get(length) ??
      sets.map((_, m) => streamOf(m)).map((random) => Float64Array.from({ length }, () => random.normal()));
    normals.set(length, made);
    return made;
  };
  return sets[0].map((first) => {
    const all = byKey.flatMap((findings) => findings.get(keyOf(first))?.shift() ?? []);
    const gap = all.find(({ estimate }) => !Number.isFinite(estimate));
    if (!gap && all.length === sets.length) return pool(all, normalsFor);
    return {
      target: first.target,
      estimate: NaN,
      reason: gap?.reason ?? "Only some of the imputed data sets give it.",
    };
  });
}

function pool(all: readonly Finding[], normalsFor: (length: number) => Float64Array[]): Finding {
  const [{ target, fields }] = all;
  const estimates = all.map((finding) => finding.estimate);
  const estimate = meanOf(estimates);
  const sizes = mergeSizes(
    all.map((finding) => finding.sizes ?? {}),
    Math.min,
  );
  const apparent =
    fields?.apparent === undefined ? undefined : meanOf(all.map((finding) => finding.fields?.apparent ?? NaN));
  const errors = all.flatMap(({ error }) => error ?? []);
  if (errors.length < all.length)
    return { target, estimate, sizes, reason: all.find(({ reason }) => reason)?.reason, fields: { apparent } };

  const m = all.length;
  const between = (1 + 1 / m) * standardDeviation(Float64Array.from(estimates)).sd ** 2;
  const variance = meanOf(errors.map((error) => error.variance)) + between;
  const share = between / variance || 0;
  // Barnard and Rubin (1999): the degrees of freedom cannot exceed those of complete data.
  const complete = Math.min(leastSize(sizes) - 1, ...errors.map(({ degrees = Infinity }) => degrees));
  const observed = complete < Infinity ? ((complete + 1) / (complete + 3)) * complete * (1 - share) : Infinity;
  const degrees = Math.max(1 / (share ** 2 / (m - 1) + 1 / observed), 1);
  const [{ ci, draws }] = errors;
  const spread = draws && normalsFor(draws.length);
  const scale = Math.sqrt((1 + 1 / m) / (m - 1));
  const error: SamplingError = {
    ci,
    variance,
    degrees,
    draws: draws?.map((value, b) =>
      estimates.reduce((total, own, k) => total + scale * (own - estimate) * (spread?.[k][b] ?? 0), value),
    ),
    limits:
      errors[0].limits &&
      ((level) => widened(all, estimate, studentCritical(level, m - 1) * Math.sqrt(between), level)),
  };
  return { target, estimate, sizes, error, fields: { apparent, fmi: share + (2 * (1 - share)) / (degrees + 3) } };
}

/** Limits that do not follow from a variance: the mean reach to each side, and `margin` added in quadrature. */
function widened(all: readonly Finding[], estimate: number, margin: number, level: number) {
  const limits = all.map(({ error }) => error?.limits?.(level) ?? { lower: NaN, upper: NaN });
  const [lower, upper] = [limits.map((own) => own.lower), limits.map((own) => own.upper)];
  // No limit goes further than one that some data set gave, so each stays in its range.
  return {
    lower: Math.max(estimate - Math.hypot(estimate - meanOf(lower), margin), Math.min(...lower)),
    upper: Math.min(estimate + Math.hypot(meanOf(upper) - estimate, margin), Math.max(...upper)),
  };
}

/**
 * Tests that several coefficients are all 0, from their estimates and regular, row-major covariances in each imputed data set, by
 * the rule of Li, Raghunathan and Rubin (1991). The statistic is on the scale of a chi-square.
 */
export function pooledWaldTest(estimates: readonly Float64Array[], covariances: readonly Float64Array[]) {
  const [m, k] = [estimates.length, estimates[0].length];
  const [mean, within] = [estimates, covariances].map((all) => all[0].map((_, j) => meanOf(all.map((own) => own[j]))));
  cholesky(within, k, Array(k).fill(0));
  const distance = (values: Float64Array) => dot(values, choleskySolve(within, values.slice()));
  const spread = meanOf(estimates.map((own) => distance(own.map((value, j) => value - mean[j]))));
  const r = ((m + 1) * spread) / ((m - 1) * k);
  const t = k * (m - 1);
  const degrees = t > 4 ? 4 + (t - 4) * (1 + (1 - 2 / t) / r) ** 2 : (t * (1 + 1 / k) * (1 + 1 / r) ** 2) / 2;
  const statistic = distance(mean) / (1 + r);
  return { statistic, p: fisherTail(statistic / k, k, r > 0 ? degrees : Infinity) };
}

/** Pools chi-square statistics of `k` degrees of freedom, by the rule of Li, Meng, Raghunathan and Rubin (1991). */
export function pooledChiSquare(statistics: readonly number[], k: number) {
  const m = statistics.length;
  const r = (1 + 1 / m) * standardDeviation(Float64Array.from(statistics, Math.sqrt)).sd ** 2;
  const statistic = Math.max(meanOf(statistics) - (k * r * (m + 1)) / (m - 1), 0) / (1 + r);
  return { statistic, p: fisherTail(statistic / k, k, k ** (-3 / m) * (m - 1) * (1 + 1 / r) ** 2) };
}
