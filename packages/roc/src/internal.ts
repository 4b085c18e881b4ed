// Plumbing between the tdroc packages. It can change in any release.
export * from "./index.js";
export { checkMeasure, hasClosedForm, obstacleToMeasure } from "./applicability.js";
export { assessor } from "./assessor.js";
export { effectiveSizes, eventsBy } from "./effective-size.js";
export { aboutEstimation, checkEstimation, isSmoothed, METHODS, needsCensoring } from "./estimation.js";
export { HorizonRange } from "./horizon-range.js";
export { pullBack } from "./influence.js";
export { risksOf } from "./marker-data.js";
export { valueOf, type Distance } from "./measure.js";
export { MEASURE_FORMS, MEASURE_NAMES, parseMeasure, type MeasureForm } from "./measures/catalogue.js";
export { besideCalibration, CURVE_POINTS } from "./measures/curves.js";
export { rocPoints } from "./roc-curve.js";
export { measureWarnings } from "./warnings.js";
export { aboutCalibration, aboutCases, aboutCensoring } from "./about.js";
