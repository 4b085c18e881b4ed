import { CAUSE, checkCount, dot, LIMITS, positionsWhere, sortValues } from "@tdroc/core/internal";
import { checkEvents } from "../checks.js";
import { riskSetsOf } from "../cox/risk-sets.js";
import type { Fit, Fitter, Model, ModelData, Predictor } from "../model.js";
import { UnivariableCox } from "../screening/univariable-cox.js";
import { keptColumns } from "./keep.js";
import { onColumns, pickColumns } from "./on-columns.js";

/** A column repeats those already chosen if 1 − R² on them is below this. */
const LEAST_UNEXPLAINED = 1e-8;

/** The options of {@link topModel}. */
export interface TopOptions {
  /** How many columns to choose. */
  readonly top: number;
  /** Terms that stay in besides, such as `age + stage`. */
  readonly keep?: string;
}

/**
 * Any model, fitted to only the `top` columns with the largest univariable Cox score statistics. The choice is part of
 * the fit, so each fold and bootstrap sample makes its own. A model with no more columns than that is left as it is.
 * @example fitModel(topModel(coxModel(), { top: 10 }), { time, event, covariates: genes })
 */
export function topModel(model: Model, options: TopOptions): Model {
  checkCount("--top", options.top, 1, model.mostTerms ?? LIMITS.terms);
  const own = { mostTerms: LIMITS.candidateTerms, prepare: (data: ModelData) => prepareTop(model, data, options) };
  const { label = `${model.name} model`, sentence = "", citations } = model.about ?? {};
  const choice = `Where a formula had more, each fit used only the ${options.top} terms with the largest univariable Cox score statistics${options.keep ? `, besides ${options.keep}` : ""}.`;
  const about = {
    label: `${label} on the top ${options.top} terms`,
    sentence: `${sentence} ${choice}`.trim(),
    citations,
  };
  return { ...model, ...own, about, restore: model.restore?.bind(model), share: model.share?.bind(model) };
}

function prepareTop(model: Model, data: ModelData, { top, keep }: TopOptions): Fitter {
  const { names, columns } = data.covariates;
  const isKept = keptColumns(names, keep);
  const kept = Array.from(positionsWhere(names.length, (j) => isKept[j] === 1));
  if (names.length <= kept.length + top) return model.prepare(data);
  const sets = riskSetsOf(data.cohort, CAUSE);

  return (weights, context) => {
    checkEvents(data.cohort, weights);
    const cox = new UnivariableCox(sets, "efron", weights);
    const statistics = Float64Array.from(columns, (column, j) => (isKept[j] ? 0 : -cox.scoreStatistic(column)));
    // A model that takes more columns than there are subjects does not mind a repeated probe.
    const isNew = model.mostTerms ? () => true : independenceCheck(weights);
    for (const j of kept) isNew(columns[j]);
    const chosen = [...kept];
    for (const j of sortValues(statistics).order) {
      if (chosen.length === kept.length + top || statistics[j] === 0) break;
      if (isNew(columns[j])) chosen.push(j);
    }
    chosen.sort((a, b) => a - b);
    const covariates = pickColumns(data.covariates, chosen);
    const fit = model.prepare({ ...data, covariates })(weights, { ...context, start: undefined });
    return { ...onColumns(fit, chosen, names.length), ...selectedFit(fit, covariates.names) };
  };
}

/** Variances, likelihoods and derivatives know nothing of the choice, so they are not passed on. */
function selectedFit(fit: Fit, names: readonly string[]): Omit<Fit, keyof Predictor> {
  const { coefficients, savedCoefficients, terms = names, selected = names, weights, warnings, penalty } = fit;
  return { coefficients, savedCoefficients, terms, selected, weights, warnings, penalty, save: fit.save?.bind(fit) };
}

/** Says of each column in turn whether it adds to those accepted before it, by Gram–Schmidt. */
function independenceCheck(weights: Float64Array): (column: Float64Array) => boolean {
  const roots = weights.map(Math.sqrt);
  const basis = [roots];
  const first = weights.findIndex((weight) => weight > 0);
  return (column) => {
    const rest = column.map((value, i) => (value - column[first]) * roots[i]);
    const size = dot(rest, rest);
    for (const axis of basis) {
      const share = dot(rest, axis) / dot(axis, axis);
      for (let i = 0; i < rest.length; i++) rest[i] -= share * axis[i];
    }
    return dot(rest, rest) > LEAST_UNEXPLAINED * size && basis.push(rest) > 0;
  };
}
