// Plumbing between the tdroc packages. It can change in any release.
export * from "./index.js";
export { checkSmoothing } from "./smoothing.js";
export { CUMULATIVE_HAZARD, curveOf, INCIDENCE, SURVIVAL } from "./curves.js";
export { curveDerivatives } from "./groups/curve-derivatives.js";
export { GroupedSteps } from "./groups/group-steps.js";
export { logRankScores, type GroupScores } from "./groups/log-rank.js";
export { medianTime } from "./groups/median.js";
export { CENSORING_RULES, chooseCensoring, type CensoringChoice } from "./censoring/by-score.js";
export { observationTrends } from "./censoring/trend.js";
export { scorePopulation, type Population } from "./population.js";
export { controlsAt } from "./risk-sets.js";
export { midRanks, scoreGroups, type ScoreGroups } from "./score-groups.js";
export { atRiskCounter } from "./at-risk.js";
export type { CurveRule } from "./curves.js";
