import { restoreAft } from "../aft/predictor.js";
import { restoreCox } from "../cox/saved.js";
import { restoreLogistic } from "../logistic/predictor.js";
import type { Predictor, SavedFit } from "../model.js";
import { restoreRank } from "../rank/predictor.js";
import { restoreTransform } from "../transform/predictor.js";

/**
 * For each built-in kind, the function that rebuilds a predictor from what its `Fit.save` gave. Each checks its
 * parameters with `checkSaved`, and shares its arithmetic with the fit, so that loaded risks are exactly the fitted ones.
 * A time-specific model is saved and restored one horizon at a time.
 */
export const SAVED_PREDICTORS: Readonly<Record<string, (saved: SavedFit) => Predictor>> = {
  cox: restoreCox,
  lasso: restoreCox,
  po: restoreTransform,
  transform: restoreTransform,
  aft: restoreAft,
  rank: restoreRank,
  logistic: restoreLogistic,
  prentice: restoreCox,
  "self-prentice": restoreCox,
  clogit: restoreCox,
  npmle: restoreCox,
};
