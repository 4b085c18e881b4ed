export {
  censoringWeightsAt,
  coxCensoring,
  kaplanMeierCensoring,
  subsetCensoring,
  type Censoring,
} from "./censoring.js";
export { conditionalSurvival, type ConditionalSurvival, type ConditionalSurvivalInput } from "./conditional.js";
export { aalenJohansen, kaplanMeier, nelsonAalen, type Curve, type CurveEstimate } from "./curves.js";
export { survivalSteps, type SurvivalSteps } from "./steps.js";
export { survivalTable, type SurvivalRow, type SurvivalTableOptions } from "./table.js";
export type { StepRule } from "./windows/batch.js";
export { windowCurves, type WindowCurves } from "./windows/curves.js";
export { scoreLevels, type Levels } from "./windows/levels.js";
export { smoothingWindows, upperWindows, type Taper, type Windows } from "./windows/windows.js";
