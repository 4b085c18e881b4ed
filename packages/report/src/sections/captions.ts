import type { CurveKind } from "@tdroc/evaluate";

/** How to read each curve, for someone who has not met it before. */
export const READINGS: Record<CurveKind, string> = {
  roc: "Each point is one cutoff: the share of cases that it catches, against the share of controls that it wrongly flags. The nearer the top left corner, the better. The diagonal is a coin toss.",
  auc: "How well a score separates cases from controls as the horizon moves. 1 is perfect, and the level line at 0.5 is chance.",
  ppv: "The chance of the event by the horizon among those who score above each quantile. Subjects with equal scores stay on one side of a cutoff, so a score with few values gives level stretches.",
  decision:
    "The net benefit of treating those whose predicted risk is above a threshold. A score is of use at the thresholds where it lies above both treating all and treating none.",
  calibration:
    "The risk that was observed, against the risk that was predicted. On the diagonal they agree. Above it the predictions are too low, and below it too high.",
  predictiveness:
    "The predicted risks, from the lowest to the highest. A useful score spreads them widely, and a flat curve tells nobody apart.",
};
