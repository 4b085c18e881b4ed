export { allocate, type AllocateOptions, type Allocation } from "./allocate.js";
export { censusDesign } from "./cch/kind.js";
export type { Design, DesignOptions, DrawOptions, Sample } from "./design.js";
export { drawSample, type SampleOptions } from "./draw-sample.js";
export { DESIGN_NAMES, type DesignName } from "./kinds.js";
export { influenceSds, plannedErrors, replicateSds, type PilotReplicates, type PlannedErrors } from "./pilot.js";
export { designColumns, readDesign, type DesignColumns } from "./read-design.js";
export type { Strata } from "./strata.js";
export { horizonWarnings } from "./unrepresented.js";
