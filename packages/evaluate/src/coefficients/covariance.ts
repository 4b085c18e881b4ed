import { gather, multiply } from "@tdroc/core/internal";
import type { Covariates, Fit } from "@tdroc/models";
import { standardDeviation } from "@tdroc/resample";
import type { Finding } from "../inference/finding.js";
import type { StudyModel } from "../scores/study-model.js";
import { addAt } from "../study/derivatives.js";
import type { Study } from "../study/study.js";
import type { Units } from "../study/units.js";
import type { Fitting } from "./fitting.js";

/** The model's own covariance of its coefficients, row-major, if that holds for this study and `--ci` allows it. */
export function modelCovariance(fitting: Fitting, model: StudyModel, fit: Fit) {
  return trustsModel(fitting, model) ? fit.variance?.() : undefined;
}

/** The variances of some subjects' risks by a horizon, and what gives them, if they have a closed form. */
export function riskVariances(fitting: Fitting, model: StudyModel, covariates: Covariates, time: number) {
  const fit = model.original(time);
  const own = trustsModel(fitting, model) ? fit.ownRiskVariances?.(covariates, time) : undefined;
  if (own) return { ci: "model", variances: own } as const;
  const covarianceOf = (byWeight: readonly Float64Array[]) =>
    robustCovariance(fitting.units, withLeverage(fitting, fit, byWeight));
  const variances = fit.riskVariances?.(covariates, time, covarianceOf);
  return variances && ({ ci: "influence", variances } as const);
}

function trustsModel({ plan, study, units, inference }: Fitting, { plan: score }: StudyModel) {
  return units.areRows && (study.design ? score.model.knowsDesign : inference.ci === "auto" && !plan.weights);
}

type Adjusting = { readonly study: Study; readonly inference: Pick<Fitting["inference"], "ci"> };

/** Leverage counts up to this, which keeps a rare term's variance finite (Fay and Graubard 2001). */
const MOST_LEVERAGE = 0.75;

/** Each coefficient's derivatives by the weights, as a variance should take them. */
export function coefficientDerivatives(fitting: Adjusting, fit: Fit): readonly Float64Array[] | undefined {
  return fit.influence && withLeverage(fitting, fit, fit.influence());
}

/**
 * Under a design one heavy control can bend the fit towards itself, and so hide its own influence. So its square
 * is divided by 1 − leverage, unless `--ci influence` asks for the plain sandwich.
 */
export function withLeverage(
  { study, inference }: Adjusting,
  fit: Pick<Fit, "leverage">,
  byWeight: readonly Float64Array[],
): readonly Float64Array[] {
  const leverage = study.design && inference.ci === "auto" && fit.leverage?.();
  if (!leverage) return byWeight;
  if (study.subjects && study.design) {
    // The periods of a subject bend the fit together.
    const { of, positions } = study.subjects;
    const subjectOf = study.design.twoPhase.sampled.map((row) => positions[row]);
    gather(addAt(new Float64Array(of.whole.cohort.size), leverage, 1, subjectOf), subjectOf, leverage);
  }
  for (let i = 0; i < leverage.length; i++) leverage[i] = 1 / Math.sqrt(1 - Math.min(leverage[i], MOST_LEVERAGE));
  return byWeight.map((values) => multiply(values, leverage));
}

/** The covariance, row-major, of the estimates whose derivatives by the sampled subjects' weights these are. */
export function robustCovariance(units: Units, byWeight: readonly Float64Array[]): Float64Array {
  const { original } = units;
  const influence = byWeight.map((values) => multiply(values, original.sample));
  return covarianceOf(influence, (values) => units.variance({ influence: values }));
}

/** The covariance, row-major, of a model's coefficients, from whatever gave their `findings` errors. */
export function coefficientCovariance(fitting: Fitting, model: StudyModel, findings: readonly Finding[]) {
  const fit = model.original();
  const draws = findings.flatMap(({ error }) => error?.draws ?? []);
  if (draws.length === findings.length) return covarianceOf(draws, (values) => standardDeviation(values).sd ** 2);
  if (!findings[0].error) return undefined;
  const byWeight = coefficientDerivatives(fitting, fit);
  return modelCovariance(fitting, model, fit) ?? (byWeight && robustCovariance(fitting.units, byWeight));
}

/** Cov(a, b) is (Var(a + b) − Var a − Var b)/2, so a variance is all that the units need to give. */
function covarianceOf(all: readonly Float64Array[], variance: (values: Float64Array) => number): Float64Array {
  const size = all.length;
  const own = all.map(variance);
  const matrix = new Float64Array(size * size);
  all.forEach((a, j) => {
    matrix[j * size + j] = own[j];
    for (let k = 0; k < j; k++) {
      const together = variance(a.map((value, i) => value + all[k][i]));
      matrix[j * size + k] = matrix[k * size + j] = (together - own[j] - own[k]) / 2;
    }
  });
  return matrix;
}
