import type { Warning } from "@tdroc/core";
import { addedTerms, nestedTest } from "@tdroc/models/internal";
import type { Analysis } from "../accuracy/analysis.js";
import { isUndefinedResult } from "../failures.js";
import type { FitPlan, RunOptions } from "../plan/plan.js";
import type { Row } from "../results/result.js";
import type { StudyModel } from "../scores/study-model.js";
import type { Covariance } from "./covariance.js";
import { estimateTargets, type Estimated } from "./estimates.js";
import type { Fitting } from "./fitting.js";

/** Two models of one kind, of which the larger has every term of the smaller. */
interface NestedPair {
  readonly smaller: StudyModel;
  readonly larger: StudyModel;
}

/** A test of the added terms for each pair of nested models: by likelihood ratio or, under weights, Wald's. */
export function addedTermRows({ plan, models }: Fitting, estimates: readonly Estimated[]): Row[] {
  return nestedPairs(models).flatMap((pair): Row[] => {
    const { smaller, larger } = pair;
    if (larger.plan.model.timeSpecific) return [];
    const covariance = estimates.find(({ model, kind }) => model === larger && kind === "coef")?.covariance;
    const byLikelihood = hasLikelihoodRatio(plan, pair);
    if (!byLikelihood && !covariance) return [];
    const describe = (model: StudyModel) => ({
      ...model.original(),
      terms: model.original().terms ?? model.covariates.names,
    });
    const row = { measure: "added-terms", score: larger.plan.label, reference: smaller.plan.label };
    try {
      const { statistic, degrees, p, test } = nestedTest(describe(smaller), {
        ...describe(larger),
        covariance: byLikelihood
          ? undefined
          : covariance && toMatrix(covariance, larger.original().coefficients.length),
      });
      return [{ ...row, estimate: statistic, degrees, p, test }];
    } catch (error) {
      if (!isUndefinedResult(error)) throw error;
      return [{ ...row, estimate: null, reason: error.message }];
    }
  });
}

/** The same tests for the models of an accuracy analysis, whose differences they stand in for. */
export async function addedTermsOfAnalysis(
  analysis: Analysis,
  run: RunOptions,
): Promise<{ rows: Row[]; warnings: Warning[] }> {
  const { study, scorers, inference, measures, groups } = analysis;
  const models = scorers.flatMap(({ model }) => model ?? []);
  const pairs = nestedPairs(models);
  if (pairs.length === 0 || measures.length === 0) return { rows: [], warnings: [] };

  const tested = models.filter((model) => !model.plan.model.timeSpecific && model.original().loglik !== undefined);
  const plan = { ...analysis.plan, scores: [] };
  const fitting = { plan, study, everybody: groups[0], models: tested, horizons: [], inference };
  const needsWald = pairs.filter((pair) => tested.includes(pair.larger) && !hasLikelihoodRatio(plan, pair));
  // A worker could not rebuild this fitting from a plan of its own, so any resampling stays on this thread.
  const { estimates } = await estimateTargets(fitting, { ...run, threads: undefined }, ({ model }) =>
    needsWald.some(({ larger }) => larger === model),
  );
  const rows = addedTermRows(fitting, estimates);
  const warnings = pairs.map(({ smaller, larger }) => ({
    code: "nested-models",
    message:
      `${smaller.plan.label} is nested in ${larger.plan.label}, so the test of their difference is not valid if the ` +
      `added terms have no effect. Use the test of those coefficients${rows.length > 0 ? "" : ", from fit,"} instead.`,
  }));
  return { rows, warnings: inference.ci === "none" ? [] : warnings };
}

function nestedPairs(models: readonly StudyModel[]): NestedPair[] {
  return models.flatMap((larger) =>
    models
      .filter(({ plan }) => plan.model.name === larger.plan.model.name)
      .filter(({ covariates }) => addedTerms(covariates.names, larger.covariates.names).length > 0)
      .map((smaller) => ({ smaller, larger })),
  );
}

function toMatrix({ between }: Covariance, size: number): Float64Array {
  return new Float64Array(size * size).map((_, at) => between(Math.floor(at / size), at % size));
}

function hasLikelihoodRatio({ weights, design }: FitPlan, { larger }: NestedPair): boolean {
  return weights === undefined && design === undefined && larger.original().loglik !== undefined;
}
