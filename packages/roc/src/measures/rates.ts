import { sum } from "@tdroc/core/internal";
import type { Assessment } from "../assessment.js";
import { PFEIFFER_2011 } from "../citations.js";
import { kish, knownMasses } from "../effective-size.js";
import type { Measure } from "../measure.js";
import { firstCut, lastCut, signedCutoff } from "../path.js";
import { constant, plus, ratio, type Quantity } from "../quantity.js";
import { testAboveQuantile, testAboveRisk, testAboveScore, testAtShare, type Test } from "./positivity.js";

const positiveShare = (name: "cases" | "controls" | "weights") => (test: Test) => {
  const positive = test.positive(name);
  return ratio(positive, plus(positive, test.negative(name)), `There are no ${name}.`);
};

const RATES = {
  tpr: positiveShare("cases"),
  fpr: positiveShare("controls"),
  ppv(test: Test): Quantity {
    const cases = test.positive("cases");
    return ratio(cases, plus(cases, test.positive("nonCases")), "Nobody with a known outcome is positive.");
  },
  npv(test: Test): Quantity {
    const negatives = plus(test.negative("cases"), test.negative("nonCases"));
    return ratio(test.negative("controls"), negatives, "Nobody with a known outcome is negative.");
  },
};

const ABOUT = {
  tpr: { label: "sensitivity", sentence: "It is the share of cases who test positive, and higher is better." },
  fpr: {
    label: "false positive rate",
    sentence: "It is the share of controls who test positive, or 1 − specificity, and lower is better.",
  },
  ppv: {
    label: "positive predictive value",
    sentence: "It is the chance that someone who tests positive has the event by the horizon.",
  },
  npv: {
    label: "negative predictive value",
    sentence: "It is the chance that someone who tests negative is a control.",
  },
};

const TESTS = {
  cutoff: (at: Assessment, cutoff: number) => testAboveScore(at, signedCutoff(at.basis.scored, cutoff)),
  quantile: testAboveQuantile,
  risk: (at: Assessment, risk: number) => testAboveRisk(at, constant(risk)),
  tpr: (at: Assessment, rate: number) => testAtShare(at, "cases", rate, firstCut),
  fpr: (at: Assessment, rate: number) => testAtShare(at, "controls", rate, lastCut),
};

export type RateName = keyof typeof RATES;
export type Threshold = keyof typeof TESTS;

/** A true or false positive rate or a predictive value, of the test that `threshold` and `value` define. */
export function rate(name: RateName, threshold: Threshold, value: number): Measure {
  return {
    name,
    about: ABOUT[name],
    range: [0, 1],
    better: name === "fpr" ? "lower" : "higher",
    reads: name === "ppv" || name === "npv" || threshold === "risk" ? "cohort" : "curve",
    needs: threshold === "risk" ? ["risk"] : [],
    cutoff: threshold === "cutoff" ? value : undefined,
    closedForm: true,
    followsRisk: true,
    validation: threshold === "tpr" || threshold === "fpr" ? "pooled" : "folds",
    restsOn(assessment) {
      const { effectiveCases: cases, effectiveControls: controls } = assessment;
      const behindCut = threshold === "tpr" ? { cases } : threshold === "fpr" ? { controls } : {};
      if (name === "tpr") return { ...behindCut, cases };
      if (name === "fpr") return { ...behindCut, controls };
      const { share } = TESTS[threshold](assessment, value);
      const known = knownMasses(assessment);
      if (name === "npv") return { ...behindCut, negatives: kish(known, (i) => 1 - share(i)) };
      // Under heavy censoring one more control among the positives would outweigh many of the cases there.
      const { nonCases } = assessment.observed;
      const inControls = (known.reduce((mass, own, i) => mass + own * share(i), 0) * kish(nonCases)) / sum(nonCases);
      return { ...behindCut, positives: Math.min(kish(known, share), inControls || Infinity) };
    },
    compute: (assessment) => RATES[name](TESTS[threshold](assessment, value)),
  };
}

/** The proportion of cases among the `fraction` of the population with the highest scores (Pfeiffer and Gail 2011). */
export function casesFollowed(fraction: number): Measure {
  const compute = (at: Assessment) => RATES.tpr(testAtShare(at, "weights", fraction, lastCut));
  return {
    name: "pcf",
    about: {
      label: "proportion of cases followed",
      sentence: "It is the share of cases found by following this fraction of the cohort, highest scores first.",
      citations: [PFEIFFER_2011],
    },
    restsOn: "cases",
    range: [0, 1],
    better: "higher",
    reads: "cohort",
    closedForm: true,
    compute,
  };
}

/** The proportion of the population, from the highest score down, that holds `fraction` of the cases. */
export function neededToFollow(fraction: number): Measure {
  const compute = (at: Assessment) => positiveShare("weights")(TESTS.tpr(at, fraction));
  return {
    name: "pnf",
    about: {
      label: "proportion needed to follow",
      sentence: "It is the share of the cohort to follow, highest scores first, to find this fraction of the cases.",
      citations: [PFEIFFER_2011],
    },
    restsOn: "cases",
    range: [0, 1],
    better: "lower",
    reads: "cohort",
    closedForm: true,
    compute,
  };
}
