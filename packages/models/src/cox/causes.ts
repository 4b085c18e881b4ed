import { CAUSE, type Cohort } from "@tdroc/core/internal";
import { inModelFor, noEvents } from "../checks.js";
import type { Fit, Fitter } from "../model.js";
import type { CauseFit } from "./cause-fit.js";
import type { CauseFitter } from "./fit-cause.js";
import { coxPredictor } from "./predictor.js";
import { riskDerivatives } from "./risk-slopes.js";
import { saveCox } from "./saved.js";
import { kaplanMeierScale } from "./time-trend.js";

/** The status codes of the competing causes, ascending. */
export function competingCauses({ hasCompeting, status }: Cohort): number[] {
  return hasCompeting ? [...new Set(status)].filter((code) => code > CAUSE).sort((a, b) => a - b) : [];
}

/** Fits the hazard of the cause of interest, and then of any competing ones, and joins them into risks. */
export function causesFitter(cohort: Cohort, [fitCause, ...fitOthers]: readonly CauseFitter[]): Fitter {
  const causesOf = new WeakMap<Fit, (CauseFit | undefined)[]>();
  return (weights, { start } = {}) => {
    const starts = (start && causesOf.get(start)) ?? [start?.coefficients];
    const cause = fitCause(weights, starts[0]);
    if (!cause) throw noEvents();
    const competing = fitOthers.map((fit, c) => inModelFor("a competing event", () => fit(weights, starts[c + 1])));
    const hazards = fitOthers.length > 0 ? competing.filter((fit) => fit !== undefined) : undefined;
    const { coefficients, loglik, variance, influence, isPseudo } = cause;
    const fitted: Fit = {
      ...coxPredictor(cause, hazards),
      ...riskDerivatives([cause, ...(hazards ?? [])]),
      ...(!isPseudo && { loglik, variance }),
      coefficients,
      ...cause.reported,
      influence,
      leverage: cause.leverage,
      timeTrend: () => cause.trend(kaplanMeierScale({ cohort, weights: cause.weights })),
      save: () => saveCox(cause, hazards),
    };
    causesOf.set(fitted, [cause, ...competing]);
    return fitted;
  };
}
