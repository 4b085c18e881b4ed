// Plumbing between the tdroc packages. It can change in any release.
export * from "./index.js";
export { countAtMost, gather, multiply, isConstant, positionsByCode, positionsWhere, sum } from "./arrays.js";
export { choleskyInverse, choleskySolve } from "./cholesky.js";
export { countThrough, sortCohort, subsetCohort, timeTolerance } from "./cohort.js";
export { columnFinder, nearestName } from "./column-name.js";
export { isPattern, matchColumns, matchPattern, setItems } from "./column-set.js";
export { cellNumber } from "./column-values.js";
export { unlessFailed } from "./errors.js";
export { LIMITS } from "./limits.js";
export {
  checkChoice,
  checkCount,
  checkHorizon,
  checkHorizonCount,
  checkNumber,
  everyKey,
  refuseUnknown,
} from "./options.js";
export { EPSILON, quantileIndex, ranker, ranksOf } from "./ranking.js";
export { Buffers, lazy } from "./reuse.js";
export { splineTerm, threeKnots } from "./spline.js";
export { CAUSE, CENSORED, codeStatus } from "./status.js";
export { badCell, columnName, columnOf, isMissing, selectCells, selectRows } from "./table.js";
export { placeOf, placesOf, selectOrigin } from "./origin.js";
export { keysOf, typed, valueKey, type ValueKey } from "./value-key.js";
export { isIdName } from "./id-name.js";
export { convertTime, formatTime, TIME_UNITS } from "./time-unit.js";
export { originalCovariance } from "./standardise.js";
export { LOGIT, prepareBinaryGlm } from "./binary-glm.js";
export { cite } from "./about.js";
export { flagOf, replaceMentions, withKeys } from "./option-names.js";
export { samplingRoleOf } from "./sampling-names.js";
export { groupBy } from "./group-by.js";
