import type { Situation } from "../plan/options/rules.js";
import { usage } from "../plan/usage.js";
import { hasPeriods, type Study } from "./study.js";

const LANDMARK = "Give --landmark, the times from which to predict with what is known by then";

/** Refuses what has no meaning for values that change during follow-up, or for rows that are made from a sample. */
export function checkRepeated(study: Study, { command, plan, scores, wanted }: Situation): void {
  const models = scores.flatMap((score) => (score.kind === "model" ? { ...score.model, label: score.label } : []));
  const twoPhase = study.subjects && models.find(({ knowsDesign, usesUnsampled }) => knowsDesign || usesUnsampled);
  if (twoPhase)
    throw usage(
      `${twoPhase.label} takes neither landmarks nor repeated measurements. Use cox, which is then weighted.`,
    );
  if (!hasPeriods(study)) return;

  const fixed = models.find(
    ({ takesEntry, readsCensoring, needsFixedTerms }) => !takesEntry || readsCensoring || needsFixedTerms,
  );
  if (fixed)
    throw usage(`${fixed.label} needs values that are fixed at the start, and these change. ${LANDMARK}, or use cox.`);
  if (command === "fit" && plan.at)
    throw usage(`A risk by --at needs a time from which to predict, as these values change. ${LANDMARK}.`);
  const isCurrent = plan.cases === "incident" && plan.controlsAfter === undefined;
  const refused = wanted.find(({ reads, needs }) => (reads === "pairs" ? needs?.includes("censoring") : !isCurrent));
  if (!refused) return;
  throw usage(
    `${refused.name} needs one score for each subject, and here they change during follow-up. ${LANDMARK}. ` +
      "To judge each subject's current value, use --cases incident or --measure c-harrell.",
  );
}
