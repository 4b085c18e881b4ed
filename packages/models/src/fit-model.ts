import {
  checkHorizon,
  checkOutcome,
  crossProduct,
  lazy,
  matchColumns,
  setItems,
  TdrocError,
  type Cohort,
  type Columns,
  type Outcome,
  type Warning,
} from "@tdroc/core/internal";
import { checkFormula, checkScope } from "./checks.js";
import { pickCovariates } from "./covariates.js";
import { followUpOf, withinFollowUp } from "./follow-up.js";
import { expandTerms } from "./formula/expand.js";
import { learnTerms } from "./formula/learn.js";
import { parseFormula } from "./formula/parse.js";
import { plainTerms, type Terms } from "./formula/terms.js";
import type { Fit, Model } from "./model.js";
import type { ModelToSave } from "./saved/save.js";

/** The arrays that a model is fitted to. */
export interface ModelInput extends Outcome {
  /** The covariates, by name. Without a `formula`, each is a numeric term. */
  readonly covariates: Columns;
  /** The terms to make of the covariates, such as `age + log(bili) + stage`: see {@link parseFormula}. */
  readonly formula?: string;
  /** The horizon at which a time-specific model is fitted. */
  readonly horizon?: number;
}

/** A model fitted in one call. `saveModel` takes it as it is. */
export interface FittedModel extends ModelToSave {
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
 * @param optionKeys Further keys that `input` may have, since the model was made from them.
 * @example fitModel(coxModel(), { time, event, covariates: { age, bili } }).risk({ age: [60], bili: [1.2] }, 365)
 */
export function fitModel(model: Model, input: ModelInput, optionKeys: readonly string[] = []): FittedModel {
  const { cohort, weights, table } = checkOutcome(input, {}, ["covariates", "formula", "horizon", ...optionKeys]);
  checkScope(model, cohort);
  const terms = model.terms ?? termsOf(input, model);
  checkFormula(model, terms);
  const expand = (columns: Columns) => expandTerms(terms, isEmpty(columns) ? { columns: {}, rowCount: 1 } : columns);
  const { names, columns, size, strata, offset } = expand(input.covariates);
  if (!isEmpty(input.covariates) && size !== table.rowCount) {
    throw new TdrocError(
      "bad-value",
      `"${names[0] ?? terms.formula}" has ${size} values, but "time" has ${table.rowCount}. Give one for each subject.`,
    );
  }
  if (Boolean(model.timeSpecific) !== (input.horizon !== undefined)) {
    const problem = model.timeSpecific ? "is fitted at one time, so it needs a" : "covers all times, so it takes no";
    throw new TdrocError("usage", `The ${model.name} model ${problem} horizon.`);
  }
  const covariates = {
    ...pickCovariates({ names, columns: [], strata, offset }, cohort.rows),
    columns: inCohortOrder(columns, cohort),
  };
  const horizon = input.horizon === undefined ? undefined : checkHorizon(input.horizon);
  const fit = model.prepare({ cohort, covariates })(weights, { horizon });

  const subjects = { cohort, weights, covariates };
  const predictor = withinFollowUp(fit, followUpOf(subjects));
  const labels = fit.terms ?? names;
  const byTerm = (value: (j: number) => number) => Object.fromEntries(labels.map((term, j) => [term, value(j)]));
  const standardErrors = lazy(() => {
    const covariance = (input.weights ? undefined : fit.variance?.()) ?? robustCovariance(fit, weights);
    return covariance && byTerm((j) => Math.sqrt(covariance[j * labels.length + j]));
  });
  return {
    coefficients: byTerm((j) => fit.coefficients[j]),
    get standardErrors() {
      return standardErrors();
    },
    loglik: fit.loglik,
    warnings: fit.warnings ?? [],
    model,
    terms,
    fit,
    subjects,
    horizons: horizon === undefined ? undefined : [horizon],
    score: (others, at = horizon) => predictor.score(expand(others), checkHorizon(fit.scoreVaries ? at : (at ?? 0))),
    risk: (others, at) => predictor.risk(expand(others), checkHorizon(at)),
  };
}

/** The sandwich covariance of the coefficients, row-major, if the fit has influence values. */
export function robustCovariance(fit: Fit, weights: Float64Array): Float64Array | undefined {
  const influence = fit.influence?.();
  const squares = weights.map((weight) => weight * weight);
  return influence && crossProduct(influence, squares);
}

/** Reading in order and writing at random is about twice as fast as the reverse, once a column outgrows the cache. */
function inCohortOrder(columns: readonly Float64Array[], { rows, size }: Cohort): Float64Array[] {
  // Rows that are left out of the cohort all go to one spare place at the end.
  const positions = new Int32Array(columns[0]?.length ?? 0).fill(size);
  for (let i = 0; i < size; i++) positions[rows[i]] = i;
  return columns.map((column) => scatter(column, positions, new Float64Array(size + 1)).subarray(0, size));
}

function scatter(values: Float64Array, positions: Int32Array, into: Float64Array): Float64Array {
  // The odd rows go first: code that follows a long loop has not run when that is compiled, and would undo it.
  let row = 0;
  for (; row < values.length % 4; row++) into[positions[row]] = values[row];
  // prettier-ignore
  for (; row < values.length; row += 4) {
    const a = values[row], b = values[row + 1], c = values[row + 2], d = values[row + 3];
    const i = positions[row], j = positions[row + 1], k = positions[row + 2], l = positions[row + 3];
    into[i] = a; into[j] = b; into[k] = c; into[l] = d;
  }
  return into;
}

function termsOf({ covariates, formula }: ModelInput, { mostTerms }: Model): Terms {
  if (typeof covariates !== "object" || covariates === null) {
    throw new TdrocError("usage", "The covariates must be an object of columns, such as { age: [61, 48] }.");
  }
  const names = Object.keys(covariates);
  if (formula === undefined) return plainTerms(names);
  const columnsOf = (set: string) => matchColumns(names, setItems(set));
  return learnTerms(parseFormula(formula, { columnsOf, mostTerms }), covariates);
}

/** Whether this is `{}`, the covariates of a model without terms. */
function isEmpty(columns: Columns): boolean {
  return columns != null && Object.keys(columns).length === 0;
}
