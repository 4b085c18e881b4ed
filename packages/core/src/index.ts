export { cholesky } from "./cholesky.js";
export { firstBeyond, type Cohort, type Entry } from "./cohort.js";
export { findColumn } from "./column-name.js";
export { categoriesOf, numbersOf, type Categories } from "./column-values.js";
export { isTdrocError, TdrocError, type ErrorCode, type Remedy, type Warning } from "./errors.js";
export {
  checkOutcome,
  readOutcome,
  type CheckedOutcome,
  type Outcome,
  type OutcomeColumns,
  type WeightedCohort,
} from "./outcome.js";
export type { Origin, Places } from "./origin.js";
export { statusMeanings, type StatusCoding, type StatusMeaning, type StatusValue } from "./status.js";
export type { TimeUnit } from "./time-unit.js";
export { cumulativeShares, rankScores, type Ranking } from "./ranking.js";
export { sortValues, type Sorted } from "./sort.js";
export { splineColumns } from "./spline.js";
export { toTable, type Cell, type Column, type Columns, type Table, type TableLike } from "./table.js";
export type { MatchedSet, TwoPhase } from "./two-phase.js";
export { combineColumns, crossProduct, dotColumns } from "./cross-product.js";
export { INTERCEPT, newton, type NewtonProblem, type NewtonResult } from "./newton.js";
export {
  checkColumns,
  originalCoefficients,
  standardise,
  type NamedColumns,
  type Standardised,
} from "./standardise.js";
export { binaryGlm, type BinaryGlmInput, type BinaryOutcome, type Link } from "./binary-glm.js";
export type { About, Citation } from "./about.js";
export type { ArqueroTable, ArrowTable } from "./foreign-tables.js";
export { dot } from "./arrays.js";
export type { Buffers } from "./reuse.js";
