import { Buffers, dot, TdrocError, type Warning } from "@tdroc/core/internal";
import { criticalValue, waldInterval, waldP } from "@tdroc/core/distributions";
import { checkMeasure, hasClosedForm } from "./applicability.js";
import { assessor } from "./assessor.js";
import { checkEstimation, type Estimation } from "./estimation.js";
import { influenceOf, wholeInfluence } from "./influence.js";
import { scoredCohorts, type MarkerData, type Scores } from "./marker-data.js";
import { intervalScaleOf, valueOf, type Measure } from "./measure.js";
import { parseMeasure } from "./measures/catalogue.js";
import { constant, minus, viaWeightsOf, type Quantity } from "./quantity.js";
import { massWarnings } from "./warnings.js";

/** The input of {@link accuracy}. */
export interface AccuracyInput extends MarkerData, Estimation {
  /** The time by which the event is predicted. */
  readonly horizon: number;
  /** A measure as on the command line, such as `brier` or `tpr@fpr=0.1`, or one of your own. Default: `auc`. */
  readonly measure?: string | Measure;
  /** Another score of the same subjects. With it, the result is the paired difference from that score. */
  readonly reference?: Scores;
  /** The level of the interval. Default: 0.95. */
  readonly level?: number;
}

/** An estimate. It has a standard error and an interval where a closed form exists; `evaluate` resamples for the rest. */
export interface Estimate {
  /** The estimate. */
  readonly estimate: number;
  /** Its standard error, from the influence function. */
  readonly se?: number;
  /** The lower limit of the interval. */
  readonly lower?: number;
  /** The upper limit of the interval. */
  readonly upper?: number;
  /** For a comparison, the p-value of no difference. */
  readonly p?: number;
  /** Anything a reader should know. */
  readonly warnings: readonly Warning[];
}

/**
 * Any measure at one horizon, of a score that was not fitted to these data.
 * @example accuracy({ time, event, risk, horizon: 365, measure: "brier" })
 */
export function accuracy(input: AccuracyInput): Estimate {
  const attach = scoredCohorts(input);
  const { horizon, reference, level = 0.95 } = input;
  const measure = singleMeasure(input.measure ?? "auc");
  const critical = criticalValue(level);
  checkEstimation(input, [horizon]);
  checkMeasure(measure, input, input.entry !== undefined);
  if (measure.compares && !reference) throw new TdrocError("usage", `${measure.name} needs a \`reference\` score.`);

  const assess = (scores: Scores) => assessor(attach(scores), input, [horizon])(horizon);
  const own = assess(input);
  const other = reference ? assess(reference) : own;
  let quantity = toQuantity(measure.compute(own, other));
  if (reference && !measure.compares) quantity = minus(quantity, toQuantity(measure.compute(other, other)));
  const estimate = valueOf(quantity);
  const readsPairs = measure.reads === "pairs";
  const warnings = readsPairs ? [] : massWarnings(own);
  if (!hasClosedForm(measure, input) || (input.censoringHazard && !readsPairs)) return { estimate, warnings };

  const { scored } = own.basis;
  const parts = influenceOf(quantity, scored.cohort.size, new Buffers());
  const influence = readsPairs
    ? viaWeightsOf(parts)
    : wholeInfluence(scored, parts, input.controlsAfter ?? horizon, new Float64Array(scored.cohort.size));
  const se = Math.sqrt(dot(influence, influence));
  const interval = waldInterval(estimate, se, critical, reference ? "identity" : intervalScaleOf(measure));
  return { estimate, se, ...interval, ...(reference && { p: waldP(estimate, se) }), warnings };
}

function singleMeasure(measure: string | Measure): Measure {
  const [first, ...rest] = typeof measure === "string" ? parseMeasure(measure) : [measure];
  if ("compute" in first && rest.length === 0) return first;
  throw new TdrocError("usage", `${first.name} is not one number at one horizon. Use evaluate from @tdroc/evaluate.`);
}

function toQuantity(computed: number | Quantity): Quantity {
  return typeof computed === "number" ? constant(computed) : computed;
}
