// Plumbing between the tdroc packages. It can change in any release.
export * from "./index.js";
export { countAtMost, dot, gather, positionsByCode, positionsWhere, sum } from "./arrays.js";
export { choleskyInverse, choleskySolve } from "./cholesky.js";
export { countThrough, sortCohort, subsetCohort, timeTolerance } from "./cohort.js";
export { nearestName } from "./column-name.js";
export { cellNumber } from "./column-values.js";
export { unlessFailed } from "./errors.js";
export { LIMITS } from "./limits.js";
export { checkChoice, checkCount, checkHorizon, checkHorizonCount, checkNumber, refuseMisspelt } from "./options.js";
export { EPSILON, quantileIndex, ranksOf } from "./ranking.js";
export { Buffers, lazy } from "./reuse.js";
export { splineTerm, threeKnots } from "./spline.js";
export { CAUSE, CENSORED, codeStatus, type StatusCoding, type StatusValue } from "./status.js";
export { badCell, columnOf, isMissing, placeOf, selectRows } from "./table.js";
export { newton } from "./newton.js";
export { originalCovariance } from "./standardise.js";
export { LOGIT, prepareBinaryGlm } from "./binary-glm.js";
