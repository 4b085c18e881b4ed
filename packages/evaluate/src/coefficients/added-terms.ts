import { unlessFailed } from "@tdroc/core/internal";
import { addedTerms, nestedTest, type NestedFit } from "@tdroc/models/internal";
import { isUndefinedResult } from "../failures.js";
import type { Finding } from "../inference/finding.js";
import { pooledWaldTest } from "../inference/imputations.js";
import { infer } from "../inference/infer.js";
import type { RunOptions } from "../plan/plan.js";
import type { Row } from "../results/result.js";
import { tidy } from "../results/tidy.js";
import type { StudyModel } from "../scores/study-model.js";
import { coefficientCovariance } from "./covariance.js";
import { coefficientsOf } from "./estimand.js";
import type { Fitting } from "./fitting.js";

/** Whether two models are of one kind, with the same strata and offsets, and the larger has every term of the smaller and more. */
export function isNested(smaller: StudyModel, larger: StudyModel): boolean {
  if (smaller.covariates.names.length >= larger.covariates.names.length || smaller.selects || larger.selects)
    return false;
  const frameOf = ({ plan: { model }, terms }: StudyModel) =>
    [model.name, ...[...(terms.strata ?? []), ...(terms.offsets ?? [])].map(({ label }) => label).sort()].join();
  const isSameKind = frameOf(smaller) === frameOf(larger) && !smaller.plan.model.terms && !larger.plan.model.terms;
  return isSameKind && addedTerms(smaller.covariates.names, larger.covariates.names).length > 0;
}

function isFitted(model: StudyModel): boolean {
  return unlessFailed(model.original) !== undefined;
}

/** A fitting, and the findings of its coefficients if those are known already. */
export interface Fitted {
  readonly fitting: Fitting;
  readonly known?: readonly Finding[];
}

/**
 * A test of the added terms for each pair of nested models, over one study or the imputed data sets of one: by
 * likelihood ratio among independent, unweighted subjects, and otherwise Wald's.
 */
export async function addedTermRows(sets: readonly Fitted[], run: RunOptions): Promise<Row[]> {
  const { plan, study, units, models } = sets[0].fitting;
  const rows: Row[] = [];
  for (const [index, larger] of models.entries()) {
    const nested = larger.plan.model.timeSpecific
      ? []
      : models.filter((model) => isNested(model, larger) && isFitted(model));
    if (nested.length === 0 || !isFitted(larger)) continue;
    const isPlain = sets.length === 1 && !plan.weights && !study.design && units.areRows;
    const covariances: (Float64Array | undefined)[] = [];
    if (!isPlain || larger.original().loglik === undefined) {
      for (const set of sets) covariances.push(await covarianceOf(set, index, run));
    }
    if (covariances.includes(undefined)) continue;
    const fits = sets.map(({ fitting }, m) => ({ ...termsOf(fitting.models[index]), covariance: covariances[m] }));
    for (const smaller of nested) {
      const row = tidy({
        measure: "added-terms",
        score: larger.plan.label,
        reference: smaller.plan.label,
        landmark: study.landmark,
      });
      rows.push({ ...row, ...testOf(termsOf(smaller), fits) });
    }
  }
  return rows;
}

async function covarianceOf({ fitting, known }: Fitted, index: number, run: RunOptions) {
  const model = fitting.models[index];
  const inference = { ...fitting.inference, bands: false };
  const findings = known ?? (await infer(coefficientsOf({ ...fitting, models: [model] }), inference, run)).findings;
  const own = findings.filter(
    ({ target: { fields } }) => fields.measure === "coef" && fields.score === model.plan.label,
  );
  return coefficientCovariance(fitting, model, own);
}

function termsOf(model: StudyModel): NestedFit {
  return { ...model.original(), terms: model.original().terms ?? model.covariates.names };
}

function testOf(smaller: NestedFit, fits: readonly NestedFit[]): Omit<Row, "measure"> {
  try {
    const [{ statistic, degrees, p, test }] = fits.map((larger) => nestedTest(smaller, larger));
    if (fits.length === 1) return { estimate: statistic, degrees, p, test };
    const [added, size] = [addedTerms(smaller.terms, fits[0].terms), fits[0].terms.length];
    const pooled = pooledWaldTest(
      fits.map(({ coefficients }) => Float64Array.from(added, (j) => coefficients[j])),
      fits.map(({ covariance = [] }) =>
        Float64Array.from(added.flatMap((j) => added.map((k) => covariance[j * size + k]))),
      ),
    );
    return { estimate: pooled.statistic, degrees, p: pooled.p, test };
  } catch (error) {
    if (!isUndefinedResult(error)) throw error;
    return { estimate: null, reason: error.message };
  }
}
