import { countAtMost, cumulativeShares, quantileIndex } from "@tdroc/core/internal";
import type { Assessment } from "../assessment.js";
import { PEPE_2008 } from "../citations.js";
import { kish } from "../effective-size.js";
import type { Measure } from "../measure.js";
import { ofSubjects } from "../quantity.js";
import { shareWindow } from "../share-window.js";

/** Among fewer different risks a quantile jumps from one to the next, and is far from normal. */
const SMOOTH_RISKS = 20;

/** The predictiveness curve at one point: that quantile of the predicted risks (Pepe et al. 2008). */
export function riskQuantile(quantile: number): Measure {
  return {
    name: "risk",
    about: {
      label: "predictiveness curve",
      sentence: "It gives the predicted risk at each percentile of the risks.",
      citations: [PEPE_2008],
    },
    range: [0, 1],
    reads: "cohort",
    needs: ["risk"],
    fields: { quantile },
    closedForm: true,
    followsRisk: true,
    restsOn(assessment) {
      const { effectiveCases: cases, effectiveControls: controls, riskRanking } = assessment;
      if (riskRanking.values.length >= SMOOTH_RISKS) return { cases, controls };
      const [low, high] = sharesAround(assessment, quantile).map((end) => quantileIndex(riskShares(assessment), end));
      return { cases, controls, "different risks near this quantile": high - low + 1 };
    },
    compute: (assessment) => quantileOfRisks(assessment, quantile),
  };
}

/** F at each distinct risk. */
export function riskShares(assessment: Assessment): Float64Array {
  return assessment.once("risk shares", () => cumulativeShares(assessment.riskRanking, assessment.weights));
}

/** The subjects whose risks lie evenly around `risk`, and the width of that stretch. A gap in the risks has none. */
export function riskWindow(assessment: Assessment, risk: number): { positions: Int32Array; width: number } {
  const { order, starts, values } = assessment.riskRanking;
  const shares = riskShares(assessment);
  const [low, high] = sharesAround(assessment, shares[countAtMost(values, risk) - 1] ?? 0);
  const half = Math.min(risk - values[quantileIndex(shares, low)], values[quantileIndex(shares, high)] - risk);
  const inner = half * (1 - 1e-9);
  const [from, to] = [risk - inner, risk + inner].map((end) => starts[countAtMost(values, end)]);
  return { positions: order.subarray(from, Math.max(from, to)), width: 2 * half };
}

/** A quantile falls by the excess of weight below it times the spacing of the risks, and moves with the risks near it. */
function quantileOfRisks(assessment: Assessment, quantile: number) {
  const { order, starts, values } = assessment.riskRanking;
  const shares = riskShares(assessment);
  const index = quantileIndex(shares, quantile);
  return ofSubjects(assessment, values[index], (influence, factor) => {
    const { risk, weights } = assessment;
    const [low, high] = sharesAround(assessment, quantile);
    const spacing = (values[quantileIndex(shares, high)] - values[quantileIndex(shares, low)]) / (high - low);
    const [into, scale] = [
      assessment.via("weights", influence),
      (factor * spacing) / assessment.total("weights").value,
    ];
    for (let i = 0; i < risk.length; i++) into[i] -= scale * weights[i] * (+(risk[i] <= values[index]) - shares[index]);

    const { byRisk } = influence;
    if (!byRisk) return;
    const around = riskWindow(assessment, values[index]).positions;
    const near = around.length > 0 ? around : order.subarray(starts[index], starts[index + 1]);
    const nearWeight = near.reduce((total, i) => total + weights[i], 0);
    for (const i of near) byRisk[i] += (factor * weights[i]) / nearWeight;
  });
}

function sharesAround(assessment: Assessment, share: number) {
  return shareWindow(
    share,
    assessment.onceForAll("effective weights", () => kish(assessment.weights)),
  );
}
