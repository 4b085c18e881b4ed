import { evaluate } from "@tdroc/evaluate";
import { accuracy, aucOverTime, concordance, rocCurve, type Estimation } from "@tdroc/roc/internal";
import { kaplanMeier } from "@tdroc/survival";
import type { Cohort } from "../data.js";
import { call, inPython, inR, type Difference, type Job } from "../job.js";
import { OUTCOME } from "./inputs.js";

const WEIGHTS_AT_TIES: Difference = { reason: "weights at ties", tolerance: 1e-3, onlyTied: true };
const OTHER_WEIGHTS: Difference = { reason: "censoring weights", tolerance: 1e-3 };
const FIRST_ORDER: Difference = { reason: "first-order variance", tolerance: 1e-3 };
const WINDOWS: Difference = { reason: "window edges", tolerance: 5e-3 };

const NEAREST: Estimation = { method: "nne", span: 0.05 };
const GRID = Array.from({ length: 100 }, (_, k) => ((k + 1) * 3) / 100);
const DAYS = Array.from({ length: 3650 - 40 }, (_, k) => 41 + k);

/** Survival curves and the accuracy of markers. */
export const ACCURACY: readonly Job[] = [
  {
    name: "km",
    work: "Kaplan–Meier curve",
    sizes: [1e6],
    ours: call(({ time, event }) => kaplanMeier({ time, event }).at(1)),
    peers: [inR("km", "prodlim"), inPython("km")],
    target: 10,
    isCold: true,
  },
  {
    name: "auc",
    work: "IPW AUC at one horizon",
    sizes: [1e6],
    ours: call(({ time, event, m1 }) => rocCurve({ time, event, marker: m1, horizon: 1 }).auc),
    peers: [inPython("auc", WEIGHTS_AT_TIES), inR("auc", "riskRegression")],
    target: 10,
    isCold: true,
  },
  {
    name: "auc-grid",
    work: "IPW AUC at 100 horizons",
    sizes: [1e5],
    ours: call(({ time, event, m1 }) => mean(aucOverTime({ time, event, marker: m1, horizons: GRID }).auc)),
    peers: [inPython("auc-grid", OTHER_WEIGHTS)],
    target: 60,
    isCold: true,
  },
  {
    name: "auc-se",
    work: "2 markers, 5 horizons, SEs and differences",
    sizes: [1e5],
    ours: call(async (cohort) => {
      const scores = [{ marker: "m1" }, { marker: "m2" }];
      const { rows } = await evaluate(cohort, { ...OUTCOME, scores, at: [0.5, 1, 1.5, 2, 2.5] });
      return rows.find(({ reference, time }) => reference && time === 1)?.se ?? NaN;
    }),
    peers: [inR("auc-se", "riskRegression", FIRST_ORDER)],
    target: 30,
  },
  {
    name: "brier-se",
    work: "Brier score with SE",
    sizes: [1e5],
    ours: call(({ time, event, risk }) => accuracy({ time, event, risk, horizon: 1, measure: "brier" }).se ?? NaN),
    peers: [inR("brier-se", "riskRegression", FIRST_ORDER)],
    target: 20,
  },
  {
    name: "concordance-se",
    work: "Harrell's C with SE",
    sizes: [1e6],
    ours: call(({ time, event, m1 }) => concordance({ time, event, marker: m1 }).estimate),
    peers: [inR("concordance-se", "survival")],
    target: 6,
    isCold: true,
  },
  {
    name: "roc-nne",
    work: "Nearest-neighbour ROC curve, span 0.05",
    sizes: [5000],
    ours: call((cohort) => areaOfWholeCurve(cohort, NEAREST)),
    peers: [inR("roc-nne", "survivalROC.C", WINDOWS)],
    target: 200,
    isCold: true,
  },
  {
    name: "roc-km",
    work: "Kaplan–Meier ROC curve",
    sizes: [1000],
    ours: call((cohort) => areaOfWholeCurve(cohort, { method: "km" })),
    peers: [inR("roc-km", "survivalROC")],
    target: 2000,
    isCold: true,
  },
  {
    name: "vignette",
    work: "Nearest-neighbour AUC(t) of 2 Mayo scores, days 41 to 3650",
    sizes: [312],
    source: "mayo",
    ours: call(({ time, censor: event, mayoscore4, mayoscore5 }) => {
      const meanArea = (marker: Float64Array) =>
        mean(aucOverTime({ time, event, marker, horizons: DAYS, ...NEAREST }).auc);
      return meanArea(mayoscore4) + meanArea(mayoscore5);
    }),
    peers: [inR("vignette", "survivalROC.C", WINDOWS)],
    target: 100,
  },
];

/** The points are worked out on first use, so they are read too. */
function areaOfWholeCurve({ time, event, m1 }: Cohort, estimation: Estimation): number {
  const { auc, tpr } = rocCurve({ time, event, marker: m1, horizon: 1, ...estimation });
  return tpr.length > 0 ? auc : NaN;
}

function mean(values: readonly (number | null)[]): number {
  const defined = values.filter((value) => value !== null);
  return defined.reduce((sum, value) => sum + value, 0) / defined.length;
}
