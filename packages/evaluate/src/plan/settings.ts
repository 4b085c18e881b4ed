import type { Row, Settings } from "../results/result.js";
import { modelSettings, scoreSettings } from "../scores/score-plan.js";
import { studySettings } from "../study/counts.js";
import { intervalSettings } from "./inference-plan.js";
import { tidy } from "../results/tidy.js";
import type { Analysis } from "../accuracy/analysis.js";

export function settingsOf(analysis: Analysis, rows: readonly Row[]): Settings {
  const { plan, scores, estimations, horizons, inference, validation, study, fitsMarkers, fitsCox } = analysis;
  const { by, cases = "cumulative", controlsAfter, span, window, bandwidth, kernel, bands } = plan;
  const isRandom = validation !== undefined && !validation.given;
  return tidy({
    ...studySettings(plan),
    by,
    at: horizons,
    scores: scores.map(scoreSettings),
    ...modelSettings(scores, plan, fitsCox),
    methods: estimations.map(({ method }) => method),
    cases,
    controlsAfter,
    competing: study.whole.cohort.hasCompeting
      ? (plan.competing ?? (cases === "incident" ? "exclude" : "controls"))
      : undefined,
    span,
    window,
    bandwidth,
    kernel,
    markerFit: fitsMarkers ? (plan.markerFit ?? "spline") : undefined,
    ...intervalSettings(inference, rows, { bands, isRandom }),
    bands: bands || undefined,
    cv: validation && tidy({ folds: validation.folds, repeats: validation.repeats, column: plan.folds }),
  });
}
