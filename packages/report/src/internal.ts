// Plumbing between the tdroc packages. It can change in any release.
export * from "./index.js";
export { resultParts } from "./sections/result-parts.js";
export { curveReading } from "./sections/figures.js";
export { meaningOf } from "./sections/meaning.js";
export { namingOf } from "./naming.js";
