import type { CurveKind } from "@tdroc/evaluate";

/** What a researcher may ask, by the command that answers it. */
export const QUESTIONS = {
  evaluate: { name: "Accuracy", asks: "How well does a marker or a model predict the event by a given time?" },
  curve: { name: "Curves", asks: "How does it do over all cutoffs, times or levels of risk?" },
  survival: { name: "Risk groups", asks: "Do patients with high and low values fare differently?" },
  fit: { name: "Model", asks: "How much does each variable raise the risk, given the others?" },
  screen: { name: "Many markers", asks: "Which of many columns predict the event?" },
  describe: { name: "Cohort", asks: "Who is in the study, and for how long were they followed?" },
  report: { name: "Report", asks: "The whole analysis, with figures and methods, to print or to edit in Word." },
} as const;

export type Question = keyof typeof QUESTIONS;

export const CURVES: Readonly<Record<CurveKind, string>> = {
  roc: "ROC curve",
  auc: "AUC over time",
  calibration: "Calibration",
  decision: "Decision curve",
  ppv: "Positive predictive value",
  predictiveness: "Predictiveness",
};
