import type { Citation } from "@tdroc/core";

const JASA = "Journal of the American Statistical Association";

function paper(authors: string, year: number, title: string, source: string): Citation {
  return { authors: authors.split(", "), year, title, source };
}

export const BUCKLEY_1979 = /* @__PURE__ */ paper(
  "Buckley J, James I",
  1979,
  "Linear regression with censored data",
  "Biometrika 66:429–436",
);
export const CHEN_2002 = /* @__PURE__ */ paper(
  "Chen K, Jin Z, Ying Z",
  2002,
  "Semiparametric analysis of transformation models with censored data",
  "Biometrika 89:659–668",
);
export const COX_1972 = /* @__PURE__ */ paper(
  "Cox DR",
  1972,
  "Regression models and life-tables",
  "Journal of the Royal Statistical Society B 34:187–220",
);
export const FINE_1999 = /* @__PURE__ */ paper(
  "Fine JP, Gray RJ",
  1999,
  "A proportional hazards model for the subdistribution of a competing risk",
  `${JASA} 94:496–509`,
);
export const JIN_2003 = /* @__PURE__ */ paper(
  "Jin Z, Lin DY, Wei LJ, Ying Z",
  2003,
  "Rank-based inference for the accelerated failure time model",
  "Biometrika 90:341–353",
);
export const KHAN_2007 = /* @__PURE__ */ paper(
  "Khan S, Tamer E",
  2007,
  "Partial rank estimation of duration models with general forms of censoring",
  "Journal of Econometrics 136:251–280",
);
export const LANGHOLZ_1997 = /* @__PURE__ */ paper(
  "Langholz B, Borgan Ø",
  1997,
  "Estimation of absolute risk from nested case-control data",
  "Biometrics 53:767–774",
);
export const PRENTICE_1986 = /* @__PURE__ */ paper(
  "Prentice RL",
  1986,
  "A case-cohort design for epidemiologic cohort studies and disease prevention trials",
  "Biometrika 73:1–11",
);
export const SCHEIKE_JUUL_2004 = /* @__PURE__ */ paper(
  "Scheike TH, Juul A",
  2004,
  "Maximum likelihood estimation for Cox's regression model under nested case-control sampling",
  "Biostatistics 5:193–206",
);
export const SCHEIKE_MARTINUSSEN_2004 = /* @__PURE__ */ paper(
  "Scheike TH, Martinussen T",
  2004,
  "Maximum likelihood estimation for Cox's regression model under case-cohort sampling",
  "Scandinavian Journal of Statistics 31:283–293",
);
export const SELF_1988 = /* @__PURE__ */ paper(
  "Self SG, Prentice RL",
  1988,
  "Asymptotic distribution theory and efficiency results for case-cohort studies",
  "Annals of Statistics 16:64–81",
);
export const SONG_2007 = /* @__PURE__ */ paper(
  "Song X, Ma S, Huang J, Zhou XH",
  2007,
  "A semiparametric approach for the nonparametric transformation survival model with multiple covariates",
  "Biostatistics 8:197–211",
);
export const UNO_2007 = /* @__PURE__ */ paper(
  "Uno H, Cai T, Tian L, Wei LJ",
  2007,
  "Evaluating prediction rules for t-year survivors with censored regression models",
  `${JASA} 102:527–537`,
);
export const VAN_HOUWELINGEN_2000 = /* @__PURE__ */ paper(
  "van Houwelingen HC",
  2000,
  "Validation, calibration, revision and combination of prognostic survival models",
  "Statistics in Medicine 19:3401–3415",
);
export const ZENG_2006 = /* @__PURE__ */ paper(
  "Zeng D, Lin DY",
  2006,
  "Efficient estimation of semiparametric transformation models for counting processes",
  "Biometrika 93:627–640",
);
export const ZHENG_2006 = /* @__PURE__ */ paper(
  "Zheng Y, Cai T, Feng Z",
  2006,
  "Application of the time-dependent ROC curves for prognostic accuracy with multiple biomarkers",
  "Biometrics 62:279–287",
);
