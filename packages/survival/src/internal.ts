// Plumbing between the tdroc packages. It can change in any release.
export * from "./index.js";
export { checkSmoothing, type Smoothing } from "./smoothing.js";
