import { dot, sum, TdrocError } from "@tdroc/core/internal";
import { baselineAt, type Baseline } from "../baseline.js";
import type { Covariates, Fit, Model, Predictor } from "../model.js";
import { riskAtScore, type RiskCurve } from "../rank/isotonic.js";
import { savingOf } from "./load.js";
import { plainJson } from "./save.js";

/**
 * One fit from several of the same model and terms, such as those to imputed data sets. It has their mean coefficients,
 * and the mean of everything that they save, so it can be saved itself. `covariates` are those of any of the fits.
 */
export function averageFits(model: Model, fits: readonly Fit[], covariates: Covariates): Fit {
  const [{ terms, selected, scoreVaries, eventFree }] = fits;
  if (fits.some((fit) => fit.terms?.join() !== terms?.join())) {
    throw new TdrocError(
      "usage",
      `These ${model.name} fits chose different terms, so they have no average. Fit the terms that you keep as a plain model.`,
    );
  }
  const saving = savingOf(model.name, [model]);
  const meanOf = (lists: readonly Float64Array[]) => lists[0].map((_, j) => mean(lists.map((list) => list[j])));
  const ofColumns = fits.map((fit) => fit.savedCoefficients ?? fit.coefficients);
  const coefficients = meanOf(ofColumns);
  const names = selected ?? covariates.names;
  const indexes = names.map((name) => covariates.names.indexOf(name));
  const means = Float64Array.from(indexes, (j) => sum(covariates.columns[j]) / covariates.columns[j].length);
  // Under the mean coefficients, the average subject's β′y is this much above that of each fit.
  const shifts = ofColumns.map((own) => dot(means, coefficients) - dot(means, own));
  const save = (horizons: readonly number[]) =>
    average(
      fits.map((fit) => plainJson(fit.save?.(horizons))),
      shifts,
    ) as object;

  const predictors = new Map<number, Predictor>();
  const predict = (method: "score" | "risk" | "eventFree") => (given: Covariates, horizon: number) => {
    const predictor = predictors.get(horizon) ?? saving.restore({ coefficients, names, parameters: save([horizon]) });
    predictors.set(horizon, predictor);
    const own = { ...given, names, columns: indexes.map((j) => given.columns[j]) };
    return (predictor[method] ?? predictor.risk).call(predictor, own, horizon);
  };
  return {
    coefficients: meanOf(fits.map((fit) => fit.coefficients)),
    savedCoefficients: fits[0].savedCoefficients && coefficients,
    terms,
    selected,
    scoreVaries,
    score: predict("score"),
    risk: predict("risk"),
    eventFree: eventFree && predict("eventFree"),
    save,
  };
}

/** The mean of values of one shape. Curves over scores or residuals are first moved to where the mean fit has them. */
function average(values: readonly unknown[], shifts: readonly number[], key?: string): unknown {
  const [first] = values;
  if (typeof first === "number") return mean(values as number[]);
  if (typeof first !== "object" || first === null) return first;
  if ("times" in first) {
    const curves = (values as Baseline[]).map((curve, m) => ({
      ...curve,
      times: Array.from(curve.times, (time) => time - (key === "residuals" ? shifts[m] : 0)),
    }));
    const times = union(curves.map((curve) => curve.times));
    return { times, values: times.map((time) => mean(curves.map((curve) => baselineAt(curve, time)))) };
  }
  if ("scores" in first) {
    const curves = (values as RiskCurve[]).map((curve, m) => ({
      ...curve,
      scores: Array.from(curve.scores, (score) => score + shifts[m]),
    }));
    const scores = union(curves.map((curve) => curve.scores));
    return { ...first, scores, risks: scores.map((score) => mean(curves.map((curve) => riskAtScore(curve, score)))) };
  }
  const field = (name: string) =>
    average(
      values.map((value) => (value as Record<string, unknown>)[name]),
      shifts,
      name,
    );
  const names = Object.keys(first);
  return Array.isArray(first) ? names.map(field) : Object.fromEntries(names.map((name) => [name, field(name)]));
}

/** Equal values have exactly that mean, which matters for an option such as a horizon. */
function mean(values: readonly number[]): number {
  return values.every((value) => value === values[0]) ? values[0] : sum(Float64Array.from(values)) / values.length;
}

function union(lists: readonly number[][]): number[] {
  return [...new Set(lists.flat())].sort((a, b) => a - b);
}
