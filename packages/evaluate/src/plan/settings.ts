import type { Analysis } from "../accuracy/analysis.js";
import { isRandom } from "../inference/estimand.js";
import type { Row, Settings } from "../results/result.js";
import { tidy } from "../results/tidy.js";
import { scoreSettings } from "../scores/score-plan.js";
import { obstacleTo } from "./check-options.js";
import { controlsAfterOf, landmarksOf } from "./horizons.js";
import { intervalSettings } from "./inference-plan.js";
import type { Situation } from "./options/rules.js";
import { optionsOf } from "./options/table.js";
import { isGiven } from "./usage.js";

/** The options that were given, and the defaults of those that apply. */
export function optionSettings(situation: Situation): Settings {
  const settings = Object.entries(optionsOf(situation.command)).flatMap(([key, option]) => {
    const value = situation.plan[key] ?? (obstacleTo(option, situation) ? undefined : option.default);
    const isSetting = option.setting !== false && !option.scope && isGiven(value) && value !== option.neutral;
    return isSetting ? [[key, value]] : [];
  });
  const { scores, plan } = situation;
  return {
    ...Object.fromEntries(settings),
    ...(isGiven(plan.landmark) && { landmark: landmarksOf(plan) }),
    ...(scores.length > 0 && { scores: scores.map(scoreSettings) }),
  };
}

export function settingsOf(analysis: Analysis, rows: readonly Row[]): Settings {
  const { plan, wanted, estimations, horizons, inference, validation, study } = analysis;
  const { cases = "cumulative" } = plan;
  const cv = validation?.kind === "cv" ? validation : undefined;
  return tidy({
    ...optionSettings(analysis),
    at: horizons,
    controlsAfter: controlsAfterOf(plan),
    measures: [
      ...new Map(wanted.map(({ name, about, reads, needs }) => [name, tidy({ name, about, reads, needs })])).values(),
    ],
    methods: wanted.some(({ reads }) => reads !== "pairs") ? estimations.map(({ method }) => method) : undefined,
    competing: study.whole.cohort.hasCompeting
      ? (plan.competing ?? (cases === "incident" ? "exclude" : "controls"))
      : undefined,
    ...intervalSettings(inference, rows, isRandom(validation)),
    cv:
      plan.leaveOut === undefined
        ? cv && tidy({ folds: cv.folds, repeats: cv.repeats, column: plan.folds })
        : undefined,
    optimism: validation?.kind === "bootstrap" ? { samples: validation.samples } : undefined,
  });
}
