import { aboutCensoring } from "@tdroc/roc/internal";
import type { Settings } from "../result.js";
import type { ScreenResult } from "../screen-result.js";
import { counted, listed, thousands } from "../words.js";
import { plainly, stating, type Statements } from "./statement.js";
import { formatTime } from "@tdroc/core/internal";
import { unitOf } from "../../study/subject-options.js";

/** How the markers of a screen were measured and tested. */
export function screeningStatements(given: Settings): Statements {
  if (!("markers" in given)) return [];
  const { markers, byScore, adjust, competing, censoring, entry, at = [] } = given as ScreenResult["settings"];
  const hazards = `${competing ? "cause-specific " : ""}Cox model${adjust ? ` adjusted for ${adjust}` : ""}`;
  const weights = aboutCensoring({ censoring, hasSwitched: byScore > 0, hasEntry: entry !== undefined });
  return [
    {
      topic: "Markers",
      brief: `${thousands(markers)}. An AUC below 0.5, or a ratio below 1, means that higher values are safer.`,
      sentence: `Each of ${counted(markers, "marker")} was judged on its own complete rows, by its AUC at ${listed(at.map((time) => formatTime(time, unitOf(given))))} and by a ${hazards}.`,
    },
    stating(
      "Censoring",
      weights,
      byScore > 0 ? `Estimated within groups of the marker, for ${thousands(byScore)} of them.` : undefined,
    ),
    {
      topic: "q",
      brief: "The false discovery rate of the list down to that marker.",
      sentence:
        "The AUC was tested against 0.5 by its permutation distribution, and the coefficient by Wald's test. Below " +
        "0.01, the permutation tail came from a saddlepoint approximation, and a coefficient had the larger of Wald's " +
        "p and that of its permuted score.",
    },
  ];
}

/** That validation covers the selection, where a lasso or `top` makes one. */
export function selectionStatements({ cv, optimism, top, alpha }: Settings): Statements {
  const isCovered = (cv ?? optimism) !== undefined && (top ?? alpha) !== undefined;
  return [
    plainly("Validation", isCovered && `The model selected its terms afresh in every ${cv ? "fold" : "sample"}.`),
  ];
}
