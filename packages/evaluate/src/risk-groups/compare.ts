import { chiSquareTail, criticalValue, waldInterval, waldP } from "@tdroc/core/distributions";
import { CAUSE, cholesky, choleskySolve, dot, isTdrocError, sum, type WeightedCohort } from "@tdroc/core/internal";
import { coxModel } from "@tdroc/models/internal";
import { GroupedSteps, logRankScores } from "@tdroc/survival/internal";
import type { Row } from "../results/result.js";
import { covarianceOf, type Sampling } from "./sampling.js";
import type { Division } from "./split.js";

/** A variance that is read from the spread of fewer events than this comes out far too small. */
const LEAST_EVENTS = 5;
const TOO_FEW = `With weights, a group needs ${LEAST_EVENTS} effective events for a p-value or an interval.`;

/** The test that all groups have the same incidence. Unless subjects are plain, it is the robust score test. */
export function logRankRow(sample: WeightedCohort, { groups }: Division, sampling: Sampling): Row {
  const steps = new GroupedSteps(
    sample,
    groups.map(({ members }) => members),
  );
  const test = logRankScores(steps);
  const covariance =
    sampling.kind === "plain"
      ? test.nullCovariance()
      : covarianceOf(
          sampling,
          groups.map((_, k) => test.derivatives(k)),
        );
  const { statistic, degrees } = chiSquare(test.scores, covariance);
  const row = { measure: "log-rank", test: sample.cohort.hasCompeting ? "gray" : "log-rank" } as const;
  if (degrees === 0) return { ...row, estimate: null, reason: "No event occurs while two groups are at risk." };
  const expected = steps.groups.map(({ events }, k) => sum(events) - test.scores[k]);
  const fewest = (Math.min(...expected) / sum(Float64Array.from(expected))) * effectiveEvents(sample);
  const isSure = sampling.kind === "plain" || fewest >= LEAST_EVENTS;
  return {
    ...row,
    estimate: statistic,
    degrees,
    ...(isSure ? { p: chiSquareTail(statistic, degrees) } : { reason: TOO_FEW }),
  };
}

/** Each group's hazard of the event of interest against the first's, from one Cox model with Efron's ties. */
export function hazardRatioRows(
  sample: WeightedCohort,
  { groups }: Division,
  sampling: Sampling,
  level?: number,
): Row[] {
  const events = groups.map(({ members }) => effectiveEvents(sample, members));
  const undefinedRows = (reasonOf: (k: number) => string) =>
    groups.map(({ name }, k): Row => ({ measure: "hazard-ratio", group: name, estimate: null, reason: reasonOf(k) }));
  const rows = undefinedRows((k) => `Nobody with ${groups[events[0] > 0 ? k : 0].label} has the event.`);
  const fitted = [...groups.keys()].filter((k) => k > 0 && events[k] > 0);
  if (events[0] === 0 || fitted.length === 0) return rows.slice(1);

  try {
    const fit = fitGroups(sample, groups, fitted);
    const modelBased = level !== undefined && sampling.kind === "plain" ? fit.variance?.() : undefined;
    const derivatives = level !== undefined && !modelBased ? fit.influence?.() : undefined;
    fitted.forEach((k, j) => {
      const coefficient = fit.coefficients[j];
      const estimate = Math.exp(coefficient);
      const row = (rows[k] = { measure: "hazard-ratio", group: groups[k].name, estimate });
      const variance = modelBased?.[j * fitted.length + j] ?? (derivatives && sampling.variance(derivatives[j]));
      if (level === undefined || variance === undefined) return;
      if (!modelBased && Math.min(events[0], events[k]) < LEAST_EVENTS) return (rows[k] = { ...row, reason: TOO_FEW });
      const se = estimate * Math.sqrt(variance);
      const limits = waldInterval(estimate, se, criticalValue(level), "log");
      rows[k] = { ...row, se, ...limits, p: waldP(coefficient, Math.sqrt(variance)) };
    });
    return rows.slice(1);
  } catch (error) {
    if (!isTdrocError(error) || error.code !== "fit-failed") throw error;
    return undefinedRows(() => "The groups' events do not overlap in time, so a ratio is 0 or infinite.").slice(1);
  }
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
function effectiveEvents({ cohort, weights }: WeightedCohort, members: Iterable<number> = weights.keys()): number {
  let [total, squares] = [0, 0];
  for (const i of members) {
    if (cohort.status[i] !== CAUSE) continue;
    total += weights[i];
    squares += weights[i] ** 2;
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
