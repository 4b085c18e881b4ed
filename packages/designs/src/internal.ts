// Plumbing between the tdroc packages. It can change in any release.
export * from "./index.js";
export { DESIGN_NAMES, KINDS as DESIGN_KINDS } from "./kinds.js";
export { aboutDesign } from "./about.js";
export { stratumReplicates } from "./pilot.js";
export { carryOver } from "./carry-over.js";
