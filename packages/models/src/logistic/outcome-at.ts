import { Buffers, CAUSE, firstBeyond, TdrocError, type BinaryOutcome, type WeightedCohort } from "@tdroc/core/internal";
import { censoringWeightsAt, controlsAt, kaplanMeierCensoring, type Censoring } from "@tdroc/survival/internal";
import { checkEvents } from "../checks.js";

/**
 * Whether each subject has the event of interest by `horizon`, as inverse probability of censoring weights on either
 * outcome. A competing event is a failure. Censoring is by Kaplan–Meier unless it is given.
 */
export function outcomeAt(
  sample: WeightedCohort,
  horizon: number,
  censoring?: Censoring,
  buffers = new Buffers(),
): BinaryOutcome {
  const { cohort, weights } = sample;
  checkEvents(cohort, weights, horizon);
  const split = firstBeyond(cohort, horizon);
  const controls = controlsAt(cohort, horizon);
  if (!weights.subarray(controls.first).some((weight, j) => weight > 0 && controls.includes(controls.first + j))) {
    throw new TdrocError(
      "undefined-result",
      `Nobody being fitted is followed up to time ${horizon}, so the risk by then is undefined. Choose an earlier horizon.`,
    );
  }
  const failures = buffers.get("failures", cohort.size);
  const successes = buffers.get("successes", cohort.size).fill(0);
  censoringWeightsAt(sample, censoring ?? kaplanMeierCensoring(sample, buffers), horizon, failures);
  for (let i = 0; i < split; i++) {
    if (cohort.status[i] !== CAUSE) continue;
    successes[i] = failures[i];
    failures[i] = 0;
  }
  return { successes, failures };
}
