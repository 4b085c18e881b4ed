import { placeOf } from "@tdroc/core/internal";
import type { Validation } from "../inference/estimand.js";
import type { Plan } from "../plan/plan.js";
import type { AnyMeasure, Request } from "../plan/request.js";
import { refuseGiven, usage } from "../plan/usage.js";
import type { Scorer } from "../scores/scorer.js";
import { requireWholeUnits } from "../study/clusters.js";
import { cohortCategories } from "../study/groups.js";
import type { Study } from "../study/study.js";
import type { Units } from "../study/units.js";

const [FOLDS, REPEATS, BOOTSTRAP_SAMPLES] = [5, 10, 200];

/**
 * What is validated, and how. A measure that chooses a cutoff always is. So is all that is fitted here, if the plan asks
 * for it or a model has more than one term to weigh.
 */
export function validationOf({ plan, wanted }: Request, study: Study, scorers: readonly Scorer[], units: Units) {
  const isAsked = (plan.validate ?? plan.cv ?? plan.cvRepeats ?? plan.folds ?? plan.leaveOut) !== undefined;
  const isFlattered = scorers.some(({ model }) => model && model.covariates.names.length > 1);
  const coversFits = plan.cv !== "none" && (isAsked || isFlattered);
  const isFitted = ({ model, plan }: Scorer, { needs }: AnyMeasure) =>
    model !== undefined || (plan.kind === "marker" && needs?.includes("risk") === true);
  const validates = (score: number, measure: AnyMeasure) =>
    plan.cv !== "none" &&
    measure.validation !== "apparent" &&
    ("heldOut" in measure || (coversFits && isFitted(scorers[score], measure)));
  const isUsed = wanted.some((measure) => scorers.some((_, score) => validates(score, measure)));
  if (coversFits && scorers.some(({ model }) => model)) {
    refuseGiven(plan, ["cutoffs"], "needs --cv none, since each fold's score has a scale of its own");
  }
  if (coversFits && plan.markerFit === "local") {
    throw usage("--marker-fit local needs --cv none, since its risks come from the very rows that are measured.");
  }
  const splits = isUsed || plan.leaveOut !== undefined ? splitsOf(plan, study, units) : undefined;
  return { validates, validation: isUsed ? splits : undefined };
}

function splitsOf(plan: Plan, study: Study, units: Units): Validation {
  const { cv, cvRepeats = REPEATS } = plan;
  const option = plan.leaveOut === undefined ? "folds" : "leaveOut";
  const folds = plan[option];
  if (plan.validate === "bootstrap") return { kind: "bootstrap", samples: plan.replicates ?? BOOTSTRAP_SAMPLES };
  if (folds === undefined) {
    return {
      kind: "cv",
      folds: typeof cv === "number" ? cv : Math.min(FOLDS, Math.max(units.count, 2)),
      repeats: cvRepeats,
    };
  }
  const { levels, codes } = cohortCategories(study, folds);
  if (levels.length < 2) refuseGiven(plan, [option], `needs a column with two or more values, and "${folds}" has one`);
  requireWholeUnits(study.clusters, codes, (position) => {
    const [place, unit] = [
      placeOf(study.table, study.whole.cohort.rows[position]),
      plan.cluster ? "cluster" : "subject",
    ];
    return `The ${unit} at ${place} has more than one value of "${folds}", so a fit would see part of it. Give each ${unit} one.`;
  });
  return { kind: "cv", folds: levels.length, repeats: 1, given: codes };
}
