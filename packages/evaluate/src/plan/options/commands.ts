/** The commands that measure accuracy. */
export const ACCURACY = ["evaluate", "curve", "report"] as const;
/** Those that plan a study for an estimate. */
export const PLANNING = ["design allocate", "design simulate"] as const;
/** Those that estimate from a cohort or from a two-phase sample. */
export const ESTIMATING = [...ACCURACY, "fit", "screen"] as const;
/** Those that may fit a model. */
export const MODELLING = [...ESTIMATING, ...PLANNING] as const;
/** Those that take a `--model`, and may resample. */
export const FITTING = [...ACCURACY, "fit", ...PLANNING] as const;
/** Those that give results for subjects who may carry weights. */
export const ANALYSING = [...ESTIMATING, "survival", "describe"] as const;
/** Those that read an outcome. */
export const FOLLOWING = [...ANALYSING, "design sample", "design weights", "design allocate"] as const;
/** Those that read a data file. */
export const READING = [...FOLLOWING, "predict"] as const;
/** Those that give results. */
export const EVERY_COMMAND = [...READING, "design simulate"] as const;

/** A command, as it is typed after `tdroc`. It takes the options of the sets that it is in. */
export type CommandName = (typeof EVERY_COMMAND)[number] | "demo";
