// Plumbing between the tdroc packages. It can change in any release.
export * from "./index.js";
export { quantileOf } from "./bands.js";
export { Replicates } from "./replicates.js";
