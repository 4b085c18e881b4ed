import { checkNumber, isTdrocError, TdrocError } from "@tdroc/core/internal";
import type { Covariates, Fit, Model, Predictor } from "../model.js";
import { plainTerms } from "../formula/terms.js";
import { loadModel } from "../saved/load.js";
import { saveModel } from "../saved/save.js";
import { dataOf, HORIZON, prepareTrial, simulateSubjects, type Subject, type Trial } from "./trial.js";

/** The options of {@link checkModel}. */
export interface CheckOptions {
  /** How far apart two results may be that should be equal. Raise it for an inexact optimiser. Default: 1e-6. */
  readonly tolerance?: number;
}

/**
 * Checks, on simulated data, that a model keeps the promises on which measures, intervals and cross-validation rely.
 * It throws one error that lists every broken promise, so it works in any test framework.
 * @example test("my model keeps the contract", () => checkModel(myModel));
 */
export function checkModel(model: Model, { tolerance = 1e-6 }: CheckOptions = {}): void {
  checkNumber("tolerance", tolerance, "of 0 or more", (value) => value >= 0);
  if (typeof model?.name !== "string" || typeof model.prepare !== "function") {
    throw new TdrocError("usage", "A model must be an object with a name and a prepare function.");
  }
  const subjects = simulateSubjects(model);
  const agree = (a: readonly number[], b: readonly number[]) =>
    a.length === b.length && a.every((value, i) => Math.abs(value - b[i]) <= tolerance);
  const broken = Object.entries(RULES).flatMap(([rule, holds]) => {
    try {
      return holds({ ...prepareTrial(model, subjects), model, subjects, agree }) ? [] : [`- ${rule}.`];
    } catch (error) {
      return [`- ${rule}, but it threw ${String(error)}`];
    }
  });
  if (broken.length > 0) {
    throw new TdrocError("usage", `The ${model.name} model breaks its contract:\n${broken.join("\n")}`);
  }
}

interface Check extends Trial {
  readonly model: Model;
  readonly subjects: readonly Subject[];
  agree(a: readonly number[], b: readonly number[]): boolean;
}

/** New subjects, each riskier than the last. */
const NEWCOMERS: Covariates = {
  names: ["harm", "help"],
  columns: [Float64Array.of(-1, 0, 1), Float64Array.of(4, 3, 2)],
  size: 3,
};

const RULES: Readonly<Record<string, (check: Check) => boolean>> = {
  "A fit must have one finite coefficient for each term": ({ fit }) => {
    const { coefficients, terms = NEWCOMERS.names } = fit();
    return coefficients.length === terms.length && coefficients.every(Number.isFinite);
  },
  "New subjects must get a Float64Array of scores and of risks, both higher for the riskier": ({ fit }) =>
    predictions(fit()).every(
      (values) => values instanceof Float64Array && values.length === 3 && values[0] < values[2],
    ),
  "Risks must lie in [0, 1]": ({ fit, covariates }) =>
    fit()
      .risk(covariates, HORIZON)
      .every((risk) => risk >= 0 && risk <= 1),
  "Multiplying all weights by a constant must change nothing": ({ fit, weights, agree }) =>
    agree(summary(fit()), summary(fit(weights.map((weight) => 7 * weight)))),
  "Unequal weights must change the fit": ({ fit, weights }) =>
    summary(fit()).join() !== summary(fit(weights.map(() => 1))).join(),
  "A subject of weight 0 must count as absent": ({ model, subjects, agree }) => {
    const zeroed = subjects.map((subject, i) => (i % 4 === 0 ? { ...subject, weight: 0 } : subject));
    const kept = zeroed.filter(({ weight }) => weight > 0);
    return agree(summary(prepareTrial(model, zeroed).fit()), summary(prepareTrial(model, kept).fit()));
  },
  "The order of subjects with tied times must not matter": ({ model, subjects, agree }) => {
    const tied = subjects.map((subject) => ({ ...subject, time: Math.ceil(subject.time * 8) / 8 }));
    return agree(summary(prepareTrial(model, tied).fit()), summary(prepareTrial(model, tied.toReversed()).fit()));
  },
  "The cohort, the covariates and the weights must be left unchanged": ({
    fit,
    cohort,
    covariates,
    weights,
    subjects,
  }) => {
    predictions(fit(), covariates);
    return JSON.stringify({ cohort, covariates, weights }) === JSON.stringify(dataOf(subjects));
  },
  "A fit must stay valid when its array of weights is reused for the next": ({ fit, weights, agree }) => {
    const expected = summary(fit());
    const reused = weights.slice();
    const first = fit(reused);
    summary(fit(reused.reverse()));
    return agree(summary(first), expected);
  },
  "Starting from an earlier fit must give the same answer": ({ fit, weights, agree }) =>
    agree(summary(fit()), summary(fit(weights, fit(weights.toReversed())))),
  "A fit without events must throw a TdrocError": ({ fit, weights, cohort }) => {
    try {
      fit(weights.map((weight, i) => (cohort.status[i] === 0 ? weight : 0)));
      return false;
    } catch (error) {
      return isTdrocError(error);
    }
  },
  "A model that can be saved must give the same scores and risks once loaded": ({ model, fit }) => {
    const fitted = fit();
    if (!fitted.save && !model.restore) return true;
    const text = saveModel({
      model,
      terms: plainTerms(NEWCOMERS.names),
      fit: fitted,
      horizons: [HORIZON],
      exact: true,
    });
    return predictions(loadModel(text, { plugins: [model] }).predictor).join() === predictions(fitted).join();
  },
};

function predictions(predictor: Predictor, covariates = NEWCOMERS): Float64Array[] {
  return [predictor.score(covariates, HORIZON), predictor.risk(covariates, HORIZON)];
}

function summary(fit: Fit): number[] {
  return [fit.coefficients, ...predictions(fit)].flatMap((values) => Array.from(values));
}
