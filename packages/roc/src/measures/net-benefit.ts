import type { Assessment } from "../assessment.js";
import { VICKERS_2006 } from "../citations.js";
import { kish } from "../effective-size.js";
import type { Measure } from "../measure.js";
import { constant, minus, ratio, times, type Quantity } from "../quantity.js";
import { testAboveRisk } from "./positivity.js";
import { prevalenceOf, wholeMass } from "./prediction-error.js";

/**
 * True positives less false positives, weighed by the odds of the risk threshold, for each subject (Vickers and Elkin
 * 2006). The threshold may be the prevalence, which is then estimated with the rest.
 */
export function netBenefit(threshold: number | "prevalence", { isOnCurve = false } = {}): Measure {
  return {
    name: "nb",
    about: {
      label: "net benefit",
      sentence:
        "It is the true positives per subject, less the false positives weighted by the odds of the threshold. Treating no one gives 0.",
      citations: [VICKERS_2006],
    },
    better: "higher",
    reads: "cohort",
    needs: ["risk"],
    closedForm: true,
    followsRisk: true,
    restsOn(assessment) {
      const { effectiveCases: cases, effectiveControls: controls, risk } = assessment;
      if (threshold === "prevalence" || threshold <= 0.5) return { cases, controls };
      // Above even odds a false positive outweighs a true one, so the few that were seen decide the variance.
      return { cases, controls, "false positives": kish(assessment.observed.nonCases, (i) => +(risk[i] > threshold)) };
    },
    compute(assessment) {
      const risk = threshold === "prevalence" ? prevalenceOf(assessment) : constant(threshold);
      const test = testAboveRisk(assessment, risk, { isFixed: threshold !== "prevalence", isOnCurve });
      return benefit(assessment, test.positive("cases"), test.positive("nonCases"), risk);
    },
  };
}

/** The net benefit of treating everybody. */
export function treatAllBenefit(threshold: number): Measure {
  const compute = (at: Assessment) => benefit(at, at.total("cases"), at.total("nonCases"), constant(threshold));
  return { name: "nb-all", reads: "cohort", closedForm: true, compute };
}

function benefit(assessment: Assessment, truePositives: Quantity, falsePositives: Quantity, risk: Quantity): Quantity {
  const odds = ratio(risk, minus(constant(1), risk), "Everybody is a case.");
  return ratio(minus(truePositives, times(falsePositives, odds)), wholeMass(assessment));
}
