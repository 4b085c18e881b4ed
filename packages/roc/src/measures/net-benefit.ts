import type { Assessment } from "../assessment.js";
import type { Measure } from "../measure.js";
import { constant, minus, ratio, times, type Quantity } from "../quantity.js";
import { sortedMassAbove, testAbove } from "./positivity.js";
import { prevalenceOf, wholeMass } from "./prediction-error.js";

/**
 * True positives less false positives, weighed by the odds of the risk threshold, for each subject (Vickers and Elkin
 * 2006). The threshold may be the prevalence, which is then estimated with the rest.
 */
export function netBenefit(threshold: number | "prevalence"): Measure {
  return {
    name: "nb",
    better: "higher",
    reads: "cohort",
    needs: ["risk"],
    closedForm: threshold !== "prevalence",
    compute(assessment) {
      const risk = threshold === "prevalence" ? prevalenceOf(assessment).value : threshold;
      const test = testAbove(assessment, assessment.risk, risk);
      return benefit(assessment, test.positive("cases"), test.positive("nonCases"), risk);
    },
  };
}

/** The same net benefit, as one of the many points of a decision curve. */
export function decisionPoint(risk: number): Measure {
  const compute = (at: Assessment) =>
    benefit(at, sortedMassAbove(at, "cases", risk), sortedMassAbove(at, "nonCases", risk), risk);
  return { ...netBenefit(risk), compute };
}

/** The net benefit of treating everybody. */
export function treatAllBenefit(threshold: number): Measure {
  const compute = (at: Assessment) => benefit(at, at.total("cases"), at.total("nonCases"), threshold);
  return { name: "nb-all", reads: "cohort", closedForm: true, compute };
}

function benefit(assessment: Assessment, truePositives: Quantity, falsePositives: Quantity, risk: number): Quantity {
  return ratio(minus(truePositives, times(falsePositives, constant(risk / (1 - risk)))), wholeMass(assessment));
}
