import type { Citation } from "@tdroc/core";

export const AKRITAS_1994: Citation = {
  authors: ["Akritas MG"],
  year: 1994,
  title: "Nearest neighbor estimation of a bivariate distribution under random censoring",
  source: "Annals of Statistics 22:1299–1327",
};

export const AUSTIN_2019: Citation = {
  authors: ["Austin PC", "Steyerberg EW"],
  year: 2019,
  title:
    "The Integrated Calibration Index (ICI) and related metrics for quantifying the calibration of logistic regression models",
  source: "Statistics in Medicine 38:4051–4065",
};

export const AUSTIN_2020: Citation = {
  authors: ["Austin PC", "Harrell FE", "van Klaveren D"],
  year: 2020,
  title: "Graphical calibration curves and the integrated calibration index (ICI) for survival models",
  source: "Statistics in Medicine 39:2714–2742",
};

export const BLANCHE_2013: Citation = {
  authors: ["Blanche P", "Dartigues JF", "Jacqmin-Gadda H"],
  year: 2013,
  title:
    "Estimating and comparing time-dependent areas under receiver operating characteristic curves for censored event times with competing risks",
  source: "Statistics in Medicine 32:5381–5397",
};

export const DODD_2003: Citation = {
  authors: ["Dodd LE", "Pepe MS"],
  year: 2003,
  title: "Partial AUC estimation and regression",
  source: "Biometrics 59:614–623",
};

export const GESKUS_2011: Citation = {
  authors: ["Geskus RB"],
  year: 2011,
  title:
    "Cause-specific cumulative incidence estimation and the Fine and Gray model under both left truncation and right censoring",
  source: "Biometrics 67:39–49",
};

export const GRAF_1999: Citation = {
  authors: ["Graf E", "Schmoor C", "Sauerbrei W", "Schumacher M"],
  year: 1999,
  title: "Assessment and comparison of prognostic classification schemes for survival data",
  source: "Statistics in Medicine 18:2529–2545",
};

export const HARRELL_1982: Citation = {
  authors: ["Harrell FE", "Califf RM", "Pryor DB", "Lee KL", "Rosati RA"],
  year: 1982,
  title: "Evaluating the yield of medical tests",
  source: "JAMA 247:2543–2546",
};

export const HEAGERTY_2000: Citation = {
  authors: ["Heagerty PJ", "Lumley T", "Pepe MS"],
  year: 2000,
  title: "Time-dependent ROC curves for censored survival data and a diagnostic marker",
  source: "Biometrics 56:337–344",
};

export const HEAGERTY_2005: Citation = {
  authors: ["Heagerty PJ", "Zheng Y"],
  year: 2005,
  title: "Survival model predictive accuracy and ROC curves",
  source: "Biometrics 61:92–105",
};

export const KATTAN_2018: Citation = {
  authors: ["Kattan MW", "Gerds TA"],
  year: 2018,
  title: "The index of prediction accuracy: an intuitive measure useful for evaluating risk prediction models",
  source: "Diagnostic and Prognostic Research 2:7",
};

export const LAMBERT_2016: Citation = {
  authors: ["Lambert J", "Chevret S"],
  year: 2016,
  title: "Summary measure of discrimination in survival models based on cumulative/dynamic time-dependent ROC curves",
  source: "Statistical Methods in Medical Research 25:2088–2102",
};

export const PENCINA_2008: Citation = {
  authors: ["Pencina MJ", "D'Agostino RB", "D'Agostino RB", "Vasan RS"],
  year: 2008,
  title:
    "Evaluating the added predictive ability of a new marker: from area under the ROC curve to reclassification and beyond",
  source: "Statistics in Medicine 27:157–172",
};

export const PENCINA_2011: Citation = {
  authors: ["Pencina MJ", "D'Agostino RB", "Steyerberg EW"],
  year: 2011,
  title: "Extensions of net reclassification improvement calculations to measure usefulness of new biomarkers",
  source: "Statistics in Medicine 30:11–21",
};

export const PEPE_2008: Citation = {
  authors: ["Pepe MS", "Feng Z", "Huang Y", "Longton G", "Prentice R", "Thompson IM", "Zheng Y"],
  year: 2008,
  title: "Integrating the predictiveness of a marker with its performance as a classifier",
  source: "American Journal of Epidemiology 167:362–368",
};

export const PFEIFFER_2011: Citation = {
  authors: ["Pfeiffer RM", "Gail MH"],
  year: 2011,
  title: "Two criteria for evaluating risk prediction models",
  source: "Biometrics 67:1057–1065",
};

export const SAHA_2013: Citation = {
  authors: ["Saha-Chaudhuri P", "Heagerty PJ"],
  year: 2013,
  title: "Non-parametric estimation of a time-dependent predictive accuracy curve",
  source: "Biostatistics 14:42–59",
};

export const UNO_2007: Citation = {
  authors: ["Uno H", "Cai T", "Tian L", "Wei LJ"],
  year: 2007,
  title: "Evaluating prediction rules for t-year survivors with censored regression models",
  source: "Journal of the American Statistical Association 102:527–537",
};

export const UNO_2011: Citation = {
  authors: ["Uno H", "Cai T", "Pencina MJ", "D'Agostino RB", "Wei LJ"],
  year: 2011,
  title:
    "On the C-statistics for evaluating overall adequacy of risk prediction procedures with censored survival data",
  source: "Statistics in Medicine 30:1105–1117",
};

export const VICKERS_2006: Citation = {
  authors: ["Vickers AJ", "Elkin EB"],
  year: 2006,
  title: "Decision curve analysis: a novel method for evaluating prediction models",
  source: "Medical Decision Making 26:565–574",
};

export const YOUDEN_1950: Citation = {
  authors: ["Youden WJ"],
  year: 1950,
  title: "Index for rating diagnostic tests",
  source: "Cancer 3:32–35",
};
