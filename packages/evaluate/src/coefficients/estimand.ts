import { lazy, multiply } from "@tdroc/core/internal";
import { expandTerms, type Covariates, type Fit } from "@tdroc/models";
import { eventsBy } from "@tdroc/roc/internal";
import { isUndefinedResult } from "../failures.js";
import type { Estimand, Reading, Target } from "../inference/estimand.js";
import { tidy } from "../results/tidy.js";
import { rememberEach } from "../scores/prediction.js";
import { StudyModel, type Fits } from "../scores/study-model.js";
import { dataRow, type Study } from "../study/study.js";
import { mostSubsamples, subsampleOf, withTermsOf } from "../study/subsample.js";
import type { Weighting } from "../study/weighting.js";
import { coefficientDerivatives, modelCovariance, riskVariances } from "./covariance.js";
import { everybodyOf, type Fitting } from "./fitting.js";

/** A number that a model gives. */
export interface ModelTarget extends Target {
  readonly model: StudyModel;
}

/** Some numbers that come from a fit together. */
interface Vector {
  readonly model: StudyModel;
  /** The fields that its rows share. */
  readonly fields: Target["fields"];
  valuesOf(fits: Fits): ArrayLike<number>;
  /** What is particular to its target `k`. */
  target(k: number): Partial<Omit<Target, "fields">> & { fields?: Partial<Target["fields"]> };
  /** What the fit to the original data says of that target's error. */
  reading?(k: number): Reading;
}

/** The coefficients and log likelihood of each model, and then each row's risk at the horizons, if those are wanted. */
export function coefficientsOf(fitting: Fitting, { withRisks = false } = {}): Estimand<ModelTarget> {
  const { models, horizons, units } = fitting;
  const targets: ModelTarget[] = [];
  const vectors = models.flatMap((model) => {
    const covariates = lazy(() => rowCovariates(fitting.study, model));
    return [
      ...(model.plan.model.timeSpecific ? horizons : [undefined]).flatMap((time) => coefficients(fitting, model, time)),
      ...(withRisks ? horizons.map((time) => risks(fitting, model, covariates, time)) : []),
    ];
  });
  const spans = vectors.map((vector) => {
    const { model, fields, target } = vector;
    const [start, values] = [targets.length, attempt(vector, () => model.original, true)];
    // A vector that is undefined has one row, which says why.
    if (typeof values === "string") targets.push({ model, fields });
    else
      for (let k = 0; k < values.length; k++)
        targets.push({ ...target(k), model, fields: { ...fields, ...target(k).fields } });
    return { vector, start, count: targets.length - start, original: values };
  });
  return {
    targets,
    units,
    mostSubsamples: () => mostSubsamples(fitting.study, models),
    read({ training, subset }, slate) {
      const within = subset && subsampleOf(fitting.study, subset);
      const fitsOf = rememberEach((model: StudyModel) =>
        within
          ? new StudyModel(withTermsOf(model), within, everybodyOf(within, fitting)).original
          : model.fits(training as Weighting),
      );
      for (const { vector, start, count, original } of spans) {
        const wanted = Array.from({ length: count }, (_, k) => k).filter((k) => slate.wants(start + k));
        if (wanted.length === 0) continue;
        const values = slate.isOriginal ? original : attempt(vector, () => fitsOf(vector.model), false);
        for (const k of wanted) {
          if (typeof values === "string") slate.fail(start + k, values);
          else slate.write(start + k, values[k], slate.isOriginal ? vector.reading?.(k) : undefined);
        }
      }
    },
  };
}

/** A vector's values, or why it has none. */
function attempt(vector: Vector, fits: () => Fits, isOriginal: boolean): ArrayLike<number> | string {
  try {
    return vector.valuesOf(fits());
  } catch (error) {
    if (isUndefinedResult(error, isOriginal ? [] : ["fit-failed"])) return error.message;
    throw error;
  }
}

function coefficients(fitting: Fitting, model: StudyModel, time: number | undefined): Vector[] {
  const fields = (measure: string) => tidy({ measure, score: model.plan.label, time });
  const terms = lazy(() => model.original(time).terms ?? model.covariates.names);
  const closed = lazy(() => modelCovariance(fitting, model, model.original(time)));
  const influence = lazy(() => coefficientDerivatives(fitting, model.original(time)));
  const { weights } = fitting.study.sample;
  const sizes = lazy(() => fitting.units.sizes());
  const estimates: Vector = {
    model,
    fields: fields("coef"),
    valuesOf: (fits) => fits(time).coefficients,
    target: (j) => ({ fields: { term: terms()[j] }, isTested: true }),
    reading: (j) => ({
      sizes,
      closedForm() {
        const variance = closed()?.[j * (terms().length + 1)];
        return variance === undefined ? undefined : { ci: "model", variance };
      },
      derivatives() {
        const byWeight = influence()?.[j];
        return byWeight && { influence: multiply(byWeight, weights) };
      },
    }),
  };
  const isDefined = typeof attempt(estimates, () => model.original, true) !== "string";
  if (isDefined && model.original(time).selected) return selectedCoefficients(estimates, model.original(time), terms());
  if (!isDefined || model.original(time).loglik === undefined) return [estimates];
  const valuesOf = (fits: Fits) => [fits(time).loglik ?? NaN];
  return [estimates, { model, fields: fields("loglik"), valuesOf, target: () => ({ interval: "none" }) }];
}

/** The penalty, and the coefficients that are not 0. Intervals would ignore that the data chose them, so there are none. */
function selectedCoefficients(
  { model, fields }: Vector,
  { coefficients, penalty }: Fit,
  terms: readonly string[],
): Vector[] {
  const shown = [...coefficients.keys()].filter((j) => coefficients[j] !== 0);
  const target = (k: number) => ({ fields: { term: terms[shown[k]] }, interval: "none" }) as const;
  const estimates = { model, fields, valuesOf: () => shown.map((j) => coefficients[j]), target };
  if (penalty === undefined) return [estimates];
  const ofPenalty = { model, fields: { ...fields, measure: "lambda" }, valuesOf: () => [penalty] };
  return [{ ...ofPenalty, target: () => ({ interval: "none" }) }, estimates];
}

function risks(fitting: Fitting, model: StudyModel, covariates: () => Covariates, time: number): Vector {
  const { study, units } = fitting;
  const sizes = lazy(() => ({ cases: eventsBy(study.sample, time), ...units.sizes() }));
  // Each replicate would select and tune afresh, which is done only on request.
  const interval = model.selects && fitting.inference.ci === "auto" ? ({ interval: "none" } as const) : {};
  const closed = lazy(() => riskVariances(fitting, model, covariates(), time));
  return {
    model,
    fields: { measure: "risk", score: model.plan.label, time },
    valuesOf: (fits) => model.predictFor(covariates(), fits).risk(time),
    target: (k) => ({ fields: { row: dataRow(study, study.measuredRows?.[k] ?? k) }, range: [0, 1], ...interval }),
    reading: (k) => ({
      sizes,
      closedForm() {
        const found = closed();
        return found && { ci: found.ci, variance: found.variances[k] };
      },
    }),
  };
}

/** The covariates in the order of the rows, with those of weight 0, who get a risk too. */
function rowCovariates({ measured, measuredOrder }: Study, model: StudyModel): Covariates {
  const groups = model.covariates.groups && new Int32Array(measured.rowCount);
  if (groups) model.covariates.groups?.forEach((group, j) => (groups[measuredOrder[j]] = group));
  return { ...expandTerms(model.terms, measured), size: measured.rowCount, groups };
}
