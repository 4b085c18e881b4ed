import type { Source } from "./references.js";

/** A measure, for a reader who has not met it before. */
export interface Explanation {
  readonly name: string;
  readonly reading?: string;
  readonly source?: Source;
}

const NRI = "Net reclassification improvement";

const GLOSSARY: Record<string, readonly [name: string, reading: string, source?: Source]> = {
  auc: [
    "Area under the ROC curve",
    "The chance that a case scores higher than a control. 1 is perfect and 0.5 is chance.",
  ],
  tpr: ["Sensitivity", "The share of cases who test positive. Higher is better."],
  fpr: ["False positive rate", "The share of controls who test positive: 1 − specificity. Lower is better."],
  ppv: ["Positive predictive value", "The chance that someone who tests positive has the event by the horizon."],
  npv: ["Negative predictive value", "The chance that someone who tests negative is a control."],
  prevalence: ["Overall risk", "The chance of the event by the horizon, whatever the score."],
  youden: [
    "Youden's index",
    "The largest sensitivity + specificity − 1 of any cutoff. 1 is perfect and 0 is chance.",
    "youden1950",
  ],
  "youden-cutoff": ["Youden's cutoff", "The cutoff with the largest sum of sensitivity and specificity.", "youden1950"],
  "integrated-auc": ["Integrated AUC", "The mean AUC over the horizons, weighted by when cases arise.", "lambert2016"],
  "integrated-brier": [
    "Integrated Brier score",
    "The mean Brier score over the horizons. Lower is better.",
    "graf1999",
  ],
  brier: [
    "Brier score",
    "The mean squared gap between the predicted risk and what happened. 0 is perfect, and lower is better.",
    "graf1999",
  ],
  ipa: [
    "Index of prediction accuracy",
    "The share of the Brier score saved, against giving everyone the overall risk. 1 is perfect, 0 is useless, and below 0 is harmful.",
    "kattan2018",
  ],
  oe: [
    "Observed-to-expected ratio",
    "The observed risk over the mean predicted risk. 1 is ideal, and above 1 the predictions are too low. Risks fitted to these same data come near 1 in any case.",
  ],
  "calibration-slope": [
    "Calibration slope",
    "1 is ideal. Below 1 the predicted risks are too extreme, and above 1 too timid.",
  ],
  ici: [
    "Integrated calibration index",
    "The mean gap between predicted and observed risk. 0 is perfect.",
    "austin2019",
  ],
  itp: ["Mean risk in cases", "The mean predicted risk of those who have the event. Higher is better."],
  ifp: ["Mean risk in controls", "The mean predicted risk of the controls. Lower is better."],
  mrd: ["Mean risk difference", "The mean predicted risk of cases minus that of controls. Higher is better."],
  nb: [
    "Net benefit",
    "True positives per subject, less false positives weighted by the odds of the threshold. Treating no one gives 0.",
    "vickers2006",
  ],
  pcf: [
    "Proportion of cases followed",
    "The share of cases found by following this fraction of the cohort, highest scores first.",
    "pfeiffer2011",
  ],
  pnf: [
    "Proportion needed to follow",
    "The share of the cohort to follow, highest scores first, to find this fraction of the cases.",
    "pfeiffer2011",
  ],
  "c-harrell": [
    "Harrell's C",
    "Of two subjects, the chance that the one with the earlier event scores higher. 0.5 is chance. It depends on the censoring.",
    "harrell1982",
  ],
  "c-uno": [
    "Uno's C",
    "Of two subjects, the chance that the one with the earlier event scores higher, corrected for censoring. 0.5 is chance.",
    "uno2011",
  ],
  "c-incident": [
    "Incident concordance",
    "The mean incident/dynamic AUC up to the horizon. 0.5 is chance.",
    "heagerty2005",
  ],
  kendall: ["Kendall's tau", "The rank correlation between the score and an early event. 0 is chance.", "uno2011"],
  idi: [
    "Integrated discrimination improvement",
    "The gain over the reference in the gap between the mean risks of cases and of controls.",
    "pencina2008",
  ],
  nri: [
    NRI,
    "The net share of cases whose risk moves up from the reference's, plus that of controls whose risk moves down.",
    "pencina2011",
  ],
  "nri-cases": [
    `${NRI} in cases`,
    "The share of cases whose risk moves up, less the share whose risk moves down.",
    "pencina2011",
  ],
  "nri-controls": [
    `${NRI} in controls`,
    "The share of controls whose risk moves down, less the share whose risk moves up.",
    "pencina2011",
  ],
  reclassification: [
    "Reclassification",
    "The shares of cases and of controls who move between categories of risk.",
    "pencina2008",
  ],
  "added-terms": [
    "Test of the added terms",
    "A chi-square statistic. A small p says that the terms which the larger model adds matter.",
  ],
};

/** What a measure is, from its name as typed. A user's own measure has only that name. */
export function explain(measure: string): Explanation {
  const [key, setting] = measure.split("@").map((part) => part.trim().toLowerCase());
  if (!Object.hasOwn(GLOSSARY, key)) return { name: measure };
  const [name, reading, source] = GLOSSARY[key];
  return { name: setting ? `${name} at ${setting.replace(/\s*=\s*/, " = ")}` : name, reading, source };
}
