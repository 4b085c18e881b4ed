import { countAtMost, quantileIndex } from "@tdroc/core/internal";
import type { Assessment } from "../assessment.js";
import { kish, knownMasses } from "../effective-size.js";
import type { Measure } from "../measure.js";
import { plus, ratio } from "../quantity.js";
import { riskShares } from "./predictiveness.js";

const OF_RISKS = { reads: "cohort", needs: ["risk"], range: [0, 1], validation: "pooled" } as const;
const EMPTY = "Nobody with a known outcome is in this group.";

/**
 * The observed and the mean predicted risk between two quantiles of the predicted risk. Equal risks stay together, so
 * a group can be empty. The interval takes the group's members as given.
 */
export function riskGroup(from: number, to: number): Measure[] {
  const fields = { quantile: +((from + to) / 2).toPrecision(12) };
  const members = (assessment: Assessment) => {
    const [{ risk, riskRanking }, shares] = [assessment, riskShares(assessment)];
    const [low, high] = [from, to].map((q) => (q > 0 ? riskRanking.values[quantileIndex(shares, q)] : -1));
    const isMember = assessment.scratch("members");
    for (let i = 0; i < risk.length; i++) isMember[i] = +(risk[i] > low) * +(risk[i] <= high);
    return isMember;
  };
  const observed: Measure = {
    ...OF_RISKS,
    name: "observed-group",
    fields,
    closedForm: true,
    followsRisk: true,
    restsOn(assessment) {
      const isMember = members(assessment);
      return { subjects: kish(knownMasses(assessment), (i) => isMember[i]) };
    },
    compute(assessment) {
      const isMember = members(assessment);
      const cases = assessment.sumOf("cases", isMember);
      return ratio(cases, plus(cases, assessment.sumOf("nonCases", isMember)), EMPTY);
    },
  };
  const compute = (assessment: Assessment) => {
    const [{ risk, weights }, isMember] = [assessment, members(assessment)];
    let [total, weight] = [0, 0];
    for (let i = 0; i < risk.length; i++) {
      total += isMember[i] * weights[i] * risk[i];
      weight += isMember[i] * weights[i];
    }
    return total / weight;
  };
  return [observed, { ...OF_RISKS, name: "predicted-group", fields, interval: "none", compute }];
}

/** The share of the subjects whose predicted risk is within half of `width` of `risk`. */
export function riskShare(risk: number, width: number): Measure {
  const compute = (assessment: Assessment) => {
    const upTo = (limit: number) => riskShares(assessment)[countAtMost(assessment.riskRanking.values, limit) - 1] ?? 0;
    return upTo(+(risk + width / 2).toPrecision(12)) - upTo(+(risk - width / 2).toPrecision(12));
  };
  return { ...OF_RISKS, name: "risk-share", fields: { risk }, interval: "none", compute };
}
