export { waldInterval, waldP, criticalValue, type Interval, type IntervalScale } from "./distributions/interval.js";
export { chiSquareTail, normalCdf, normalQuantile } from "./distributions/tails.js";
export * from "./distributions/confidence.js";
export * from "./distributions/student.js";
