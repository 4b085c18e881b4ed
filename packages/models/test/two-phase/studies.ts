import { gather, readOutcome, subsetCohort, toTable } from "@tdroc/core/internal";
import { randomStreams } from "@tdroc/core/random";
import { drawSample, readDesign } from "@tdroc/designs";

const OUTCOME = { time: "time", event: "event" };

/** The data with the columns of a newly drawn sample. */
export function withSample(data, options, outcome = {}) {
  const table = toTable(data);
  const { cohort } = readOutcome(table, { ...OUTCOME, ...outcome });
  const drawn = Object.entries(drawSample(table, cohort, options, randomStreams(3)(0)));
  return { ...data, ...Object.fromEntries(drawn.filter(([name]) => name !== "warnings")) };
}

/** A model prepared for a study. `fit` takes a weight for each row of the data. */
export function study(model, data, names, options, outcome = {}) {
  const table = toTable(data);
  const whole = readOutcome(table, { ...OUTCOME, ...outcome }).cohort;
  const { twoPhase, weights } = readDesign(table, whole, { sampled: "sampled", ...options });
  const cohort = subsetCohort(whole, twoPhase.sampled);
  const covariates = {
    names,
    columns: names.map((name) => Float64Array.from(cohort.rows, (row) => data[name][row])),
    groups: twoPhase.sampled.map((i) => twoPhase.groups[i]),
  };
  const fitter = model.prepare({ cohort, covariates, twoPhase });
  const fit = (byRow = undefined, start = undefined) => {
    if (!byRow) return fitter(weights);
    const cohortWeights = Float64Array.from(whole.rows, (row) => byRow[row]);
    return fitter(
      gather(cohortWeights, twoPhase.sampled).map((weight, k) => weight * weights[k]),
      { cohortWeights, start },
    );
  };
  return { fit, covariates, rows: Array.from(cohort.rows) };
}

export const total = (values, term = (value) => value) =>
  Array.from(values).reduce((sum, value, i) => sum + term(value, i), 0);

/** Weights of which about a fifth are 0. */
export const sparseWeights = (data) => data.weight.map((weight) => (weight < 0.65 ? 0 : weight));
