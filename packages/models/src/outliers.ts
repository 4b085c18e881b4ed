import { isTdrocError, lazy, rankScores, unlessFailed } from "@tdroc/core/internal";
import type { Fit, Fitter, Model, ModelData } from "./model.js";

/** The widest gap that is first tried, in interquartile ranges of a column's distinct values. It then doubles. */
const FIRST_GAP = 8;
const MOST_DOUBLINGS = 10;
const AGREEMENT = 1e-6;

/**
 * Lets a model fit a column with an extreme outlier. One that agrees with the other subjects, such as a huge value in
 * the first to fail, drops out of the likelihood, but its e^η overflows, and the fit looks infinite. Moving it closer
 * changes nothing so long as it stays far enough out. So a failed fit is tried again with the column's wide gaps
 * narrowed, and the result stands only if gaps of twice the width give the same coefficients.
 */
export function despiteOutliers(prepare: Model["prepare"]): Model["prepare"] {
  return (data) => {
    const fit = prepare(data);
    const attempts = lazy(() => narrowings(data).map((series) => series.map((each) => lazy(() => prepare(each())))));
    return (weights, context) => {
      try {
        return fit(weights, context);
      } catch (error) {
        if (!isTdrocError(error) || error.code !== "fit-failed") throw error;
        for (const series of attempts()) {
          const stable = firstStable(series, (fitter) => fitter(weights, { ...context, start: undefined }));
          if (stable) return stable;
        }
        throw error;
      }
    };
  };
}

function firstStable(series: readonly (() => Fitter)[], run: (fitter: Fitter) => Fit): Fit | undefined {
  let last: Fit | undefined;
  for (const fitter of series) {
    const [fit, before] = [unlessFailed(() => run(fitter())), last?.coefficients];
    if (!fit) return undefined;
    if (before?.every((value, j) => Math.abs(value - fit.coefficients[j]) <= AGREEMENT * Math.abs(value))) return fit;
    last = fit;
  }
  return undefined;
}

/** Series of the data with ever wider gaps: for all the columns that have outliers, and then for each alone. */
function narrowings(data: ModelData): (() => ModelData)[][] {
  const narrowers = data.covariates.columns.map(narrowerOf);
  const gappy = [...narrowers.keys()].filter((j) => narrowers[j]);
  const choices = gappy.length > 1 ? [gappy, ...gappy.map((j) => [j])] : gappy.map((j) => [j]);
  return choices.map((chosen) =>
    Array.from({ length: MOST_DOUBLINGS }, (_, doublings) => () => {
      const columns = data.covariates.columns.map(
        (column, j) => (chosen.includes(j) && narrowers[j]?.(FIRST_GAP * 2 ** doublings)) || column,
      );
      return { ...data, covariates: { ...data.covariates, columns } };
    }),
  );
}

/** Gives the column with no gap wider than `widest` interquartile ranges, and its middle unmoved. */
function narrowerOf(column: Float64Array): ((widest: number) => Float64Array) | undefined {
  const { values, order, starts } = rankScores(column);
  const quantile = (share: number) => Math.floor(share * (values.length - 1));
  const spread = values[quantile(0.75)] - values[quantile(0.25)];
  if (!(spread > 0) || values.every((value, k) => !(value - values[k - 1] > FIRST_GAP * spread))) return undefined;
  return (widest) => {
    const moved = values.slice();
    const next = (k: number, from: number) =>
      moved[from] === values[from] && Math.abs(values[k] - values[from]) <= widest * spread
        ? values[k]
        : moved[from] + (k - from) * Math.min(Math.abs(values[k] - values[from]), widest * spread);
    for (let k = quantile(0.5) + 1; k < moved.length; k++) moved[k] = next(k, k - 1);
    for (let k = quantile(0.5) - 1; k >= 0; k--) moved[k] = next(k, k + 1);
    const narrowed = new Float64Array(column.length);
    moved.forEach((value, k) => order.subarray(starts[k], starts[k + 1]).forEach((i) => (narrowed[i] = value)));
    return narrowed;
  };
}
