import {
  checkColumns,
  combineColumns,
  crossProduct,
  dot,
  dotColumns,
  INTERCEPT,
  newton,
  originalCoefficients,
  originalCovariance,
  standardise,
  TdrocError,
} from "@tdroc/core/internal";
import { checkEvents } from "./checks.js";
import { linearPredictor } from "./linear-predictor.js";

/**
 * The parts from which the built-in models are made. A plug-in whose default export is a function is called with them,
 * so it needs no imports, and works wherever the `tdroc` command does.
 * @example export default ({ newton, standardise }) => ({ name: "mine", prepare });
 */
export const modelKit = {
  checkColumns,
  checkEvents,
  combineColumns,
  crossProduct,
  dot,
  dotColumns,
  INTERCEPT,
  linearPredictor,
  newton,
  originalCoefficients,
  originalCovariance,
  standardise,
  TdrocError,
};
