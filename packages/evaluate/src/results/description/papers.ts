import type { Citation } from "@tdroc/core";

const paper = (authors: string, year: number, title: string, source: string): Citation => ({
  authors: authors.split(", "),
  year,
  title,
  source,
});

export const AALEN_1978 = paper(
  "Aalen OO, Johansen S",
  1978,
  "An empirical transition matrix for non-homogeneous Markov chains based on censored observations",
  "Scandinavian Journal of Statistics 5:141–150",
);
export const BENJAMINI_1995 = paper(
  "Benjamini Y, Hochberg Y",
  1995,
  "Controlling the false discovery rate: a practical and powerful approach to multiple testing",
  "Journal of the Royal Statistical Society B 57:289–300",
);
export const EFRON_1979 = paper(
  "Efron B",
  1979,
  "Bootstrap methods: another look at the jackknife",
  "Annals of Statistics 7:1–26",
);
export const GRAMBSCH_1994 = paper(
  "Grambsch PM, Therneau TM",
  1994,
  "Proportional hazards tests and diagnostics based on weighted residuals",
  "Biometrika 81:515–526",
);
export const GRAY_1988 = paper(
  "Gray RJ",
  1988,
  "A class of K-sample tests for comparing the cumulative incidence of a competing risk",
  "Annals of Statistics 16:1141–1154",
);
export const HARRELL_1996 = paper(
  "Harrell FE, Lee KL, Mark DB",
  1996,
  "Multivariable prognostic models: issues in developing models, evaluating assumptions and adequacy, and measuring and reducing errors",
  "Statistics in Medicine 15:361–387",
);
export const JIN_2001 = paper(
  "Jin Z, Ying Z, Wei LJ",
  2001,
  "A simple resampling method by perturbing the minimand",
  "Biometrika 88:381–390",
);
export const KAPLAN_1958 = paper(
  "Kaplan EL, Meier P",
  1958,
  "Nonparametric estimation from incomplete observations",
  "Journal of the American Statistical Association 53:457–481",
);
export const BANSAL_2018 = paper(
  "Bansal A, Heagerty PJ",
  2018,
  "A tutorial on evaluating the time-varying discrimination accuracy of survival models used in dynamic decision making",
  "Medical Decision Making 38:904–916",
);
export const BARNARD_1999 = paper(
  "Barnard J, Rubin DB",
  1999,
  "Small-sample degrees of freedom with multiple imputation",
  "Biometrika 86:948–955",
);
export const DEBRAY_2017 = paper(
  "Debray TPA, Damen JAAG, Snell KIE, Ensor J, Hooft L, Reitsma JB, Riley RD, Moons KGM",
  2017,
  "A guide to systematic review and meta-analysis of prediction model performance",
  "BMJ 356:i6460",
);
export const HARTUNG_2001 = paper(
  "Hartung J, Knapp G",
  2001,
  "On tests of the overall treatment effect in meta-analysis with normally distributed responses",
  "Statistics in Medicine 20:1771–1782",
);
export const LEDELL_2015 = paper(
  "LeDell E, Petersen M, van der Laan M",
  2015,
  "Computationally efficient confidence intervals for cross-validated area under the ROC curve estimates",
  "Electronic Journal of Statistics 9:1583–1607",
);
export const ROYSTON_2004 = paper(
  "Royston P, Parmar MKB, Sylvester R",
  2004,
  "Construction and validation of a prognostic model across several studies, with an application in superficial bladder cancer",
  "Statistics in Medicine 23:907–926",
);
export const RUBIN_1987 = paper("Rubin DB", 1987, "Multiple Imputation for Nonresponse in Surveys", "New York: Wiley");
export const ZHENG_2007 = paper(
  "Zheng Y, Heagerty PJ",
  2007,
  "Prospective accuracy for longitudinal markers",
  "Biometrics 63:332–341",
);
export const POLITIS_1994 = paper(
  "Politis DN, Romano JP",
  1994,
  "Large sample confidence regions based on subsamples under minimal assumptions",
  "Annals of Statistics 22:2031–2050",
);
