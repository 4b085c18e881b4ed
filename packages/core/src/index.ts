export { countAtMost, dot, gather, positionsByCode, positionsWhere, sum } from "./arrays.js";
export { cholesky, choleskyInverse, choleskySolve } from "./cholesky.js";
export {
  countThrough,
  firstBeyond,
  sortCohort,
  subsetCohort,
  timeTolerance,
  type Cohort,
  type Entry,
} from "./cohort.js";
export { findColumn, nearestName } from "./column-name.js";
export { categoriesOf, cellNumber, numbersOf, type Categories } from "./column-values.js";
export { isTdrocError, TdrocError, unlessFailed, type ErrorCode, type Warning } from "./errors.js";
export { LIMITS } from "./limits.js";
export { checkChoice, checkCount, checkHorizon, checkHorizonCount, checkNumber, refuseMisspelt } from "./options.js";
export {
  checkOutcome,
  readOutcome,
  type CheckedOutcome,
  type Outcome,
  type OutcomeColumns,
  type WeightedCohort,
} from "./outcome.js";
export { cumulativeShares, EPSILON, quantileIndex, rankScores, ranksOf, type Ranking } from "./ranking.js";
export { Buffers, lazy } from "./reuse.js";
export { sortValues, type Sorted } from "./sort.js";
export { splineColumns, splineTerm, threeKnots } from "./spline.js";
export { CAUSE, CENSORED, codeStatus, type StatusCoding, type StatusValue } from "./status.js";
export {
  badCell,
  columnOf,
  isMissing,
  placeOf,
  selectRows,
  toTable,
  type Cell,
  type Column,
  type Columns,
  type Table,
} from "./table.js";
export type { MatchedSet, TwoPhase } from "./two-phase.js";
export { combineColumns, crossProduct, dotColumns } from "./cross-product.js";
export { INTERCEPT, newton, type NewtonProblem, type NewtonResult } from "./newton.js";
export {
  checkColumns,
  originalCoefficients,
  originalCovariance,
  standardise,
  type NamedColumns,
  type Standardised,
} from "./standardise.js";
export {
  binaryGlm,
  LOGIT,
  prepareBinaryGlm,
  type BinaryGlmInput,
  type BinaryOutcome,
  type Link,
} from "./binary-glm.js";
