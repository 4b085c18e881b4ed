import { CURVE_POINTS } from "@tdroc/roc/internal";
import { readerOf } from "../inference/sheet.js";
import type { Analysis } from "./analysis.js";
import { isOverRisks, placeKey, type RiskRanges } from "./curves.js";
import { accuracyOf } from "./estimand.js";

/** The middle 98% of each score's predicted risks, if any curve runs over them. */
export function riskRangesOf(analysis: Analysis): RiskRanges {
  const ranges = new Map<string, number[]>();
  if (!analysis.curves.some(isOverRisks)) return ranges;
  const ends = [0.01, 0.99].flatMap(CURVE_POINTS.predictiveness);
  const estimand = accuracyOf(
    analysis,
    ends.map((measure) => ({ measure, curve: "predictiveness" })),
  );
  const { original } = analysis.units;
  const read = readerOf(estimand, { values: [...estimand.targets.keys()], isOriginal: true });
  read({ training: original, test: original }).numbers.forEach((risk, index) => {
    const key = placeKey(estimand.targets[index]);
    if (Number.isFinite(risk)) ranges.set(key, [...(ranges.get(key) ?? []), risk]);
  });
  return ranges;
}
