import { checkColumns, lazy, originalCoefficients, standardise, TdrocError } from "@tdroc/core/internal";
import { bfgs, type SearchState } from "../bfgs.js";
import { checkEvents, checkScope } from "../checks.js";
import { KHAN_2007, SONG_2007 } from "../citations.js";
import { coxModel } from "../cox/cox.js";
import { fitModel, type FittedModel, type ModelInput } from "../fit-model.js";
import { linearPredictor } from "../linear-predictor.js";
import { outcomeAt } from "../logistic/outcome-at.js";
import type { Fit, Fitter, Model, ModelData } from "../model.js";
import { isotonicRegression, type RiskCurve } from "./isotonic.js";
import { rankObjective, unitScore } from "./objective.js";
import { RANK_SAVING, rankPredictor } from "./predictor.js";
import type { BuiltInModel } from "../kind.js";

const TOLERANCE = 1e-7;

/**
 * Finds the score that best orders the event times, by smoothed maximum rank correlation (Khan and Tamer 2007; Song,
 * Ma, Huang and Zhou 2007). Only its direction is identified, so it has SD 1. Risks come from isotonic regression.
 * @example rankCorrelation({ time, event, covariates: { age, bili } }).score({ age: [60], bili: [1.2] })
 */
export function rankCorrelation(input: ModelInput): FittedModel {
  return fitModel(rankModel(), input);
}

/** The model behind {@link rankCorrelation}. Of several local maxima, it finds the one uphill from the Cox fit. */
export function rankModel(): Model {
  const about = {
    label: "rank correlation model",
    sentence:
      "A linear score was chosen to maximise a smoothed rank correlation with the event times, and turned into risks by isotonic regression.",
    citations: [KHAN_2007, SONG_2007],
  };
  return { name: "rank", about, readsCensoring: true, prepare: prepareRank };
}

export const RANK = { options: {}, saving: RANK_SAVING, create: rankModel } as const satisfies BuiltInModel;

function prepareRank({ cohort, covariates }: ModelData): Fitter {
  checkScope({ name: "rank" }, cohort);
  const { names, columns, scales } = standardise(covariates);
  if (names.length === 0) throw new TdrocError("usage", "The rank model needs at least one term.");
  const fitCox = lazy(() => coxModel({ ties: "breslow" }).prepare({ cohort, covariates }));
  const searchOf = new WeakMap<Fit, SearchState>();

  function search(weights: Float64Array, start?: Fit): SearchState {
    const objective = rankObjective({ cohort, weights }, columns);
    // With one term only the sign is open, and reversing it turns a concordance of Q into 1 − Q.
    if (names.length === 1) {
      return { point: Float64Array.of(-objective(Float64Array.of(1), new Float64Array(1)) < 0.5 ? -1 : 1) };
    }
    const afresh = () => {
      const direction = (start ?? fitCox()(weights)).coefficients.map((value, j) => value * scales[j]);
      if (direction.every((value) => value === 0)) direction[0] = 1;
      return { point: unitScore(direction, columns, weights) };
    };
    return bfgs({ terms: names, objective, tolerance: TOLERANCE }, (start && searchOf.get(start)) ?? afresh());
  }

  return (caseWeights, context = {}) => {
    // Risks are worked out on demand, by when the caller may have reused its array.
    const weights = caseWeights.slice();
    checkEvents(cohort, weights);
    checkColumns({ names, columns }, weights);
    const found = search(weights, context.start);
    const coefficients = originalCoefficients(unitScore(found.point, columns, weights), scales);

    const censoring = context.censoring?.();
    const curves = new Map<number, RiskCurve>();
    const curveAt = (horizon: number) => {
      const curve =
        curves.get(horizon) ??
        isotonicRegression(
          linearPredictor(covariates, coefficients),
          outcomeAt({ cohort, weights }, horizon, censoring),
        );
      curves.set(horizon, curve);
      return curve;
    };
    const fit: Fit = {
      ...rankPredictor(coefficients, curveAt),
      coefficients,
      save: (horizons) => ({ curves: horizons.map((horizon) => ({ horizon, ...curveAt(horizon) })) }),
    };
    searchOf.set(fit, found);
    return fit;
  };
}
