import { checkChoice } from "@tdroc/core/internal";
import { accuracy, type AccuracyInput, type Estimate } from "./accuracy.js";
import type { MarkerData } from "./marker-data.js";

/** The input of {@link concordance}. */
export interface ConcordanceInput extends MarkerData, Pick<AccuracyInput, "reference" | "level" | "competing"> {
  /** Which index. The default is `harrell`. `incident` has no closed-form standard error. */
  readonly index?: "harrell" | "uno" | "incident";
  /** Only events by this time count. Default: all of follow-up. */
  readonly horizon?: number;
}

/**
 * The chance that, of two subjects, the one who fails first has the higher score. Equal scores count one half, and two
 * events at one time are not compared. It takes O(n log n) time.
 * @example concordance({ time, event, marker }).estimate
 */
export function concordance(input: ConcordanceInput): Estimate {
  const { index = "harrell", horizon, ...rest } = input ?? {};
  checkChoice("index", index, ["harrell", "uno", "incident"]);
  return accuracy({
    ...rest,
    horizon: horizon ?? 0,
    measure: `c-${index}${horizon === undefined ? "@until=end" : ""}`,
  });
}
