export { accuracy, auc, type AccuracyInput, type AucInput, type Estimate } from "./accuracy.js";
export type { Assessment, RocPoint } from "./assessment.js";
export { aucOverTime, type AucOverTime, type AucOverTimeInput } from "./auc-over-time.js";
export { concordance, type ConcordanceInput } from "./concordance.js";
export type { ScoredCohort } from "./masses.js";
export { defineMeasure, type Measure, type MeasureFields, type MeasureTraits, type SummaryMeasure } from "./measure.js";
export type { Influence, Quantity } from "./quantity.js";
export { rocCurve, type RocCurve, type RocInput, type RocPoints } from "./roc-curve.js";
