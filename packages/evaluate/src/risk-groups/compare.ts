import { confidenceOf, fisherTail, leastSize, tooFewReason } from "@tdroc/core/distributions";
import {
  CAUSE,
  cholesky,
  choleskySolve,
  dot,
  lazy,
  sum,
  unlessFailed,
  type WeightedCohort,
} from "@tdroc/core/internal";
import { coxModel } from "@tdroc/models/internal";
import { GroupedSteps, logRankScores } from "@tdroc/survival/internal";
import { coefficientDerivatives, robustCovariance } from "../coefficients/covariance.js";
import type { Row } from "../results/result.js";
import type { Study } from "../study/study.js";
import type { Sampling } from "./sampling.js";
import type { Division } from "./split.js";

/** The test that all groups have the same incidence. Unless subjects are plain, it is the robust score test. */
export function logRankRow({ sample }: Study, { groups }: Division, { kind, units }: Sampling): Row {
  const steps = new GroupedSteps(
    sample,
    groups.map(({ members }) => members),
  );
  const test = logRankScores(steps);
  const derivatives = () => groups.map((_, k) => test.derivatives(k));
  const covariance = kind === "plain" ? test.nullCovariance() : robustCovariance(units, derivatives());
  const { statistic, degrees } = chiSquare(test.scores, covariance);
  const row = { measure: "log-rank", test: sample.cohort.hasCompeting ? "gray" : "log-rank" } as const;
  if (degrees === 0) return { ...row, estimate: null, reason: "No event occurs while two groups are at risk." };
  // A variance that is read from the spread of very few events comes out far too small.
  const expected = Float64Array.from(steps.groups, ({ events }, k) => sum(events) - test.scores[k]);
  const events = effectiveEvents(sample);
  const fewest = (Math.min(...expected) / sum(expected)) * events;
  const denominator = kind === "plain" ? Infinity : leastSize({ events, ...units.sizes() }) - 1;
  const reason =
    kind === "plain" ? undefined : tooFewReason({ "expected events in each group": fewest, ...units.sizes() });
  return {
    ...row,
    estimate: statistic,
    degrees,
    ...(reason ? { reason } : { p: fisherTail(statistic / degrees, degrees, denominator) }),
  };
}

/** Each group's hazard of the event of interest against the first's, from one Cox model with Efron's ties. */
export function hazardRatioRows(study: Study, { groups }: Division, sampling: Sampling, level?: number): Row[] {
  const events = groups.map(({ members }) => effectiveEvents(study.sample, members));
  const fitted = [...groups.keys()].filter((k) => k > 0 && events[k] > 0 && events[0] > 0);
  const fit = fitted.length > 0 ? unlessFailed(() => fitGroups(study.sample, groups, fitted)) : undefined;
  const modelBased = lazy(() => fit?.variance?.() ?? []);
  const derivatives = lazy(() => (fit && coefficientDerivatives({ study, inference: { ci: "auto" } }, fit)) ?? []);

  return groups.slice(1).map(({ name }, index): Row => {
    const [k, j] = [index + 1, fitted.indexOf(index + 1)];
    const row = { measure: "hazard-ratio", group: name };
    if (j < 0)
      return { ...row, estimate: null, reason: `Nobody with ${groups[events[0] > 0 ? k : 0].label} has the event.` };
    if (!fit)
      return {
        ...row,
        estimate: null,
        reason: "The groups' events do not overlap in time, so a ratio is 0 or infinite.",
      };
    const estimate = Math.exp(fit.coefficients[j]);
    if (level === undefined) return { ...row, estimate };
    const isPlain = sampling.kind === "plain";
    const { variance, degrees } = isPlain
      ? { variance: modelBased()[j * (fitted.length + 1)], degrees: undefined }
      : sampling.errorOf(derivatives()[j]);
    const reason = isPlain ? undefined : tooFewReason({ "events in each group": Math.min(events[0], events[k]) });
    const uncertain = {
      estimate: fit.coefficients[j],
      se: Math.sqrt(variance),
      degrees,
      sizes: sampling.units.sizes(),
    };
    const { se, lower = NaN, upper = NaN, ...rest } = reason ? { reason } : confidenceOf(uncertain, level, true);
    const limits = se === undefined ? {} : { se: estimate * se, lower: Math.exp(lower), upper: Math.exp(upper) };
    return { ...row, estimate, ...limits, ...rest };
  });
}

/** A group without events has a hazard of 0, and so leaves the risk sets of the others. */
function fitGroups({ cohort, weights }: WeightedCohort, groups: Division["groups"], fitted: readonly number[]) {
  const kept = new Float64Array(cohort.size);
  for (const k of [0, ...fitted]) for (const i of groups[k].members) kept[i] = weights[i];
  const columns = fitted.map((k) => {
    const column = new Float64Array(cohort.size);
    for (const i of groups[k].members) column[i] = 1;
    return column;
  });
  const ofCause = { ...cohort, status: cohort.status.map((status) => +(status === CAUSE)), hasCompeting: false };
  const names = fitted.map((k) => groups[k].label);
  return coxModel().prepare({ cohort: ofCause, covariates: { names, columns } })(kept);
}

/** Kish's effective number of the events of interest. */
function effectiveEvents({ cohort, weights }: WeightedCohort, members?: Int32Array): number {
  let total = 0;
  let squares = 0;
  for (let k = 0; k < (members ?? weights).length; k++) {
    const i = members ? members[k] : k;
    const weight = cohort.status[i] === CAUSE ? weights[i] : 0;
    total += weight;
    squares += weight * weight;
  }
  return total && total ** 2 / squares;
}

/** The quadratic form in those scores that the earlier ones do not fix. As they add up to 0, the last is always fixed. */
function chiSquare(scores: Float64Array, covariance: Float64Array): { statistic: number; degrees: number } {
  const count = scores.length;
  for (const kept = Array.from({ length: count - 1 }, (_, k) => k); ;) {
    const block = Float64Array.from(kept.flatMap((k) => kept.map((l) => covariance[k * count + l])));
    const fixed = cholesky(
      block,
      kept.length,
      kept.map((k) => 1e-9 * covariance[k * count + k]),
    );
    const free = Float64Array.from(kept, (k) => scores[k]);
    if (fixed < 0) return { statistic: dot(free, choleskySolve(block, free.slice())), degrees: kept.length };
    kept.splice(fixed, 1);
  }
}
