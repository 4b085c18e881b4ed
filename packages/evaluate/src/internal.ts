// Plumbing between the tdroc packages. It can change in any release.
export * from "./index.js";
export { CURVE_KINDS } from "./accuracy/curves.js";
export { applicablePlan, checkOptions, obstaclesOf, requireOptions } from "./plan/check-options.js";
export type { CommandName } from "./plan/options/commands.js";
export type { GivenOptions, Option, OptionTable } from "./plan/options/option.js";
export { helpOf, OPTIONS, optionsOf, planKeys, type OptionsOf, type PlanOf } from "./plan/options/table.js";
export type { ValueType } from "./plan/options/values.js";
export { loadPlugins } from "./plan/plugins.js";
export { flagWords, withFlag } from "./plan/flags.js";
export { availableColumns, readSubjects } from "./study/subjects.js";
export { respell, respellResult } from "./plan/spelling.js";
export { isOfOtherOutput } from "./plan/analysis-file.js";
export { convertTime, formatTime } from "@tdroc/core/internal";
export { parsePlotSize } from "./plan/options/plot-size.js";
export { tidySheet, type Sheet } from "./results/sheet.js";
export { accountForRows } from "./results/row-account.js";
export { horizonsOf } from "./plan/horizons.js";
export { unitOf } from "./study/subject-options.js";
