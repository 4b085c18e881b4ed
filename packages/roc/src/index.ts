export { accuracy, type AccuracyInput, type Estimate } from "./accuracy.js";
export { checkMeasure, hasClosedForm } from "./applicability.js";
export type { Assessment, RocPoint } from "./assessment.js";
export { assessor } from "./assessor.js";
export { aucOverTime, type AucOverTime, type AucOverTimeInput } from "./auc-over-time.js";
export { concordance, type ConcordanceInput } from "./concordance.js";
export { checkEstimation, isSmoothed, METHODS, needsCensoring, type Estimation, type Method } from "./estimation.js";
export { HorizonRange } from "./horizon-range.js";
export { censoringInfluence, influenceOf, wholeInfluence } from "./influence.js";
export { risksOf, type MarkerData, type Scores } from "./marker-data.js";
export type { ScoredCohort } from "./masses.js";
export {
  defineMeasure,
  intervalScaleOf,
  valueOf,
  type Measure,
  type MeasureFields,
  type MeasureTraits,
  type SummaryMeasure,
} from "./measure.js";
export { MEASURE_NAMES, parseMeasure } from "./measures/catalogue.js";
export { CURVE_POINTS } from "./measures/curves.js";
export type { Influence, Quantity } from "./quantity.js";
export { rocCurve, rocPoints, type RocCurve, type RocInput, type RocPoints } from "./roc-curve.js";
export { massWarnings, pairWarnings } from "./warnings.js";
