// Plumbing between the tdroc packages. It can change in any release.
export * from "./index.js";
export { CURVE_KINDS } from "./accuracy/curves.js";
