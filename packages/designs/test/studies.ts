import { readOutcome, toTable } from "@tdroc/core";
import { randomStreams } from "@tdroc/core/random";
import { drawSample, readDesign } from "../src/index.js";

export const streams = randomStreams(7);

export function cohortOf(data, outcome = {}) {
  const table = toTable(data);
  return { table, cohort: readOutcome(table, { time: "time", event: "event", ...outcome }).cohort };
}

export function designOf(data, options, outcome = {}) {
  const { table, cohort } = cohortOf(data, outcome);
  return readDesign(table, cohort, { sampled: "sampled", ...options });
}

/** The data with the columns of a newly drawn sample. */
export function withSample(data, options, outcome = {}, stream = 0) {
  const { table, cohort } = cohortOf(data, outcome);
  const drawn = Object.entries(drawSample(table, cohort, options, streams(stream)));
  return { ...data, ...Object.fromEntries(drawn.filter(([name]) => name !== "warnings")) };
}

export const inCohortOrder = (design, values) => Array.from(design.twoPhase.cohort.rows, (row) => values[row]);

export const sampledRows = ({ twoPhase }) => Array.from(twoPhase.sampled, (position) => twoPhase.cohort.rows[position]);

export const multipliers = (size, random) => Float64Array.from({ length: size }, () => random.exponential());

export const total = (values, term = (value) => value) =>
  Array.from(values).reduce((sum, value, i) => sum + term(value, i), 0);

export function variance(values) {
  const mean = total(values) / values.length;
  return total(values, (value) => (value - mean) ** 2) / (values.length - 1);
}
