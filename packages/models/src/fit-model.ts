import {
  checkHorizon,
  checkOutcome,
  crossProduct,
  gather,
  lazy,
  numbersOf,
  TdrocError,
  toTable,
  type Columns,
  type Outcome,
  type Warning,
} from "@tdroc/core";
import { checkScope } from "./checks.js";
import type { Covariates, Fit, Model } from "./model.js";

/** The arrays that a model is fitted to. */
export interface ModelInput extends Outcome {
  /** The numeric covariates, by name. For categories and splines, expand a formula first. */
  readonly covariates: Columns;
  /** The horizon at which a time-specific model is fitted. */
  readonly horizon?: number;
}

/** A model fitted in one call. */
export interface FittedModel {
  /** The estimate of each term. */
  readonly coefficients: Readonly<Record<string, number>>;
  /** Their standard errors, where the model has a closed form: model-based without `weights`, and robust with them. */
  readonly standardErrors: Readonly<Record<string, number>> | undefined;
  /** The maximised log likelihood, where the model has one. */
  readonly loglik: number | undefined;
  /** Anything you should know about this fit. */
  readonly warnings: readonly Warning[];
  /** The fit itself, as the model returned it. */
  readonly fit: Fit;
  /** The score of any subjects, where higher is riskier. Under competing events it may need a horizon. */
  score(covariates: Columns, horizon?: number): Float64Array;
  /** Their probability of the event by `horizon`. */
  risk(covariates: Columns, horizon: number): Float64Array;
}

/**
 * Fits any model, built in or not, to plain or typed arrays.
 * @example fitModel(coxModel(), { time, event, covariates: { age, bili } }).risk({ age: [60], bili: [1.2] }, 365)
 */
export function fitModel(model: Model, input: ModelInput): FittedModel {
  const { cohort, weights, table } = checkOutcome(input);
  checkScope(model, cohort);
  const given = readCovariates(input.covariates);
  const { names } = given;
  if (names.length > 0 && given.size !== table.rowCount) {
    throw new TdrocError(
      "bad-value",
      `"${names[0]}" has ${given.size} values, but "time" has ${table.rowCount}. Give one for each subject.`,
    );
  }
  if (Boolean(model.timeSpecific) !== (input.horizon !== undefined)) {
    const problem = model.timeSpecific ? "is fitted at one time, so it needs a" : "covers all times, so it takes no";
    throw new TdrocError("usage", `The ${model.name} model ${problem} horizon.`);
  }
  const covariates = { names, columns: given.columns.map((column) => gather(column, cohort.rows)), size: cohort.size };
  const horizon = input.horizon === undefined ? undefined : checkHorizon(input.horizon);
  const fit = model.prepare({ cohort, covariates })(weights, { horizon });

  const terms = fit.terms ?? names;
  const byTerm = (value: (j: number) => number) => Object.fromEntries(terms.map((term, j) => [term, value(j)]));
  const standardErrors = lazy(() => {
    const covariance = (input.weights ? undefined : fit.variance?.()) ?? robustCovariance(fit, weights);
    return covariance && byTerm((j) => Math.sqrt(covariance[j * terms.length + j]));
  });
  return {
    coefficients: byTerm((j) => fit.coefficients[j]),
    get standardErrors() {
      return standardErrors();
    },
    loglik: fit.loglik,
    warnings: fit.warnings ?? [],
    fit,
    score: (columns, at = horizon) =>
      fit.score(readCovariates(columns, names), checkHorizon(fit.scoreVaries ? at : (at ?? 0))),
    risk: (columns, at) => fit.risk(readCovariates(columns, names), checkHorizon(at)),
  };
}

/** The sandwich covariance of the coefficients, row-major, if the fit has influence values. */
export function robustCovariance(fit: Fit, weights: Float64Array): Float64Array | undefined {
  const influence = fit.influence?.();
  const squares = weights.map((weight) => weight * weight);
  return influence && crossProduct(influence, squares);
}

function readCovariates(columns: Columns, wanted?: readonly string[]): Covariates {
  if (typeof columns !== "object" || columns === null) {
    throw new TdrocError("usage", "The covariates must be an object of columns, such as { age: [61, 48] }.");
  }
  const names = wanted ?? Object.keys(columns);
  if (names.length === 0 && Object.keys(columns).length === 0) return { names, columns: [], size: 1 };
  const table = toTable(columns);
  return { names, columns: names.map((name) => numbersOf(table, name)), size: table.rowCount };
}
