import { addedTerms, nestedTest } from "@tdroc/models/internal";
import { isUndefinedResult } from "../failures.js";
import type { Finding } from "../inference/finding.js";
import { infer } from "../inference/infer.js";
import type { RunOptions } from "../plan/plan.js";
import type { Row } from "../results/result.js";
import type { StudyModel } from "../scores/study-model.js";
import { coefficientCovariance } from "./covariance.js";
import { coefficientsOf, type ModelTarget } from "./estimand.js";
import type { Fitting } from "./fitting.js";

/** Whether two models are of one kind, with the same strata and offsets, and the larger has every term of the smaller and more. */
export function isNested(smaller: StudyModel, larger: StudyModel): boolean {
  const frameOf = ({ plan: { model }, terms }: StudyModel) =>
    [model.name, ...[...(terms.strata ?? []), ...(terms.offsets ?? [])].map(({ label }) => label).sort()].join();
  const isSameKind = frameOf(smaller) === frameOf(larger) && !smaller.plan.model.terms && !larger.plan.model.terms;
  return isSameKind && addedTerms(smaller.covariates.names, larger.covariates.names).length > 0;
}

/**
 * A test of the added terms for each pair of nested models: by likelihood ratio among independent, unweighted rows, and
 * otherwise Wald's. That needs the errors of the coefficients, which are found here unless they are `known`.
 */
export async function addedTermRows(fitting: Fitting, run: RunOptions, known?: readonly Finding<ModelTarget>[]) {
  const { plan, study, units, models, inference } = fitting;
  const rows: Row[] = [];
  for (const larger of models.filter((model) => !model.plan.model.timeSpecific)) {
    const nested = models.filter((model) => isNested(model, larger));
    if (nested.length === 0) continue;
    const byLikelihood = !plan.weights && !study.design && units.areRows && larger.original().loglik !== undefined;
    let covariance: Float64Array | undefined;
    if (!byLikelihood) {
      const own = { ...inference, bands: false };
      const findings = known ?? (await infer(coefficientsOf({ ...fitting, models: [larger] }), own, run)).findings;
      covariance = coefficientCovariance(fitting, larger, findings.filter(({ target }) => target.model === larger && target.fields.term));
      if (!covariance) continue;
    }
    rows.push(...nested.map((smaller) => testRow(smaller, larger, covariance)));
  }
  return rows;
}

function testRow(smaller: StudyModel, larger: StudyModel, covariance: Float64Array | undefined): Row {
  const describe = (model: StudyModel) => ({ ...model.original(), terms: model.original().terms ?? model.covariates.names });
  const row = { measure: "added-terms", score: larger.plan.label, reference: smaller.plan.label };
  try {
    const { statistic, degrees, p, test } = nestedTest(describe(smaller), { ...describe(larger), covariance });
    return { ...row, estimate: statistic, degrees, p, test };
  } catch (error) {
    if (!isUndefinedResult(error)) throw error;
    return { ...row, estimate: null, reason: error.message };
  }
}
