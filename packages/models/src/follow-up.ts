import { formatTime, type TimeUnit, countThrough, TdrocError, type WeightedCohort } from "@tdroc/core/internal";
import type { Covariates, Predictor } from "./model.js";

/** The longest follow-up among the subjects of positive weight. With strata, that of the stratum where it is shortest. */
export function followUpOf({
  cohort,
  weights,
  covariates,
}: WeightedCohort & { readonly covariates?: Covariates }): number {
  const { strata } = covariates ?? {};
  if (!strata) return cohort.time[weights.findLastIndex((weight) => weight > 0)];
  const ends = new Map<number, number>();
  for (let i = 0; i < strata.length; i++) if (weights[i] > 0) ends.set(strata[i], cohort.time[i]);
  return Math.min(...ends.values());
}

/** The same predictor, whose risks are undefined after `followUp`: a flat baseline there would say that nobody fails. */
export function withinFollowUp(
  predictor: Predictor,
  followUp: number | undefined,
  whose = "The model's follow-up",
  unit?: TimeUnit,
): Predictor {
  if (followUp === undefined) return predictor;
  const limited =
    (predict: Predictor["risk"]): Predictor["risk"] =>
    (covariates, horizon) => {
      if (countThrough([horizon], followUp) > 0) return predict.call(predictor, covariates, horizon);
      throw new TdrocError(
        "undefined-result",
        `${whose} ends at ${unit ? formatTime(followUp, unit) : `time ${followUp}`}${covariates.strata ? " in one stratum" : ""}, so it gives no risk at ${formatTime(horizon, unit)}. Choose an earlier horizon${unit ? "" : ", in the unit of its times"}.`,
      );
    };
  const { score, risk, eventFree, scoreVaries, riskHorizons, logHazardRatios } = predictor;
  return {
    scoreVaries,
    riskHorizons,
    logHazardRatios,
    // A score only ranks, so past the follow-up it keeps its last value.
    score: (covariates, horizon) => score.call(predictor, covariates, Math.min(horizon, followUp)),
    risk: limited(risk),
    eventFree: eventFree && limited(eventFree),
  };
}
