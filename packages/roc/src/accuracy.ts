import { TdrocError, type Warning } from "@tdroc/core/internal";
import { confidenceOf, criticalValue, type EffectiveSizes } from "@tdroc/core/distributions";
import { checkMeasure, hasClosedForm } from "./applicability.js";
import type { Assessment } from "./assessment.js";
import { assessor } from "./assessor.js";
import { checkEstimation, type Estimation } from "./estimation.js";
import { effectiveSizes } from "./effective-size.js";
import { pullBack } from "./influence.js";
import { scoredCohorts, type MarkerData, type Scores } from "./marker-data.js";
import { valueOf, type Measure } from "./measure.js";
import { parseMeasure, type MeasureName } from "./measures/catalogue.js";
import { constant, minus, type Quantity } from "./quantity.js";
import { measureWarnings } from "./warnings.js";

/** The input of {@link accuracy}. */
export interface AccuracyInput extends MarkerData, Estimation {
  /** The time by which the event is predicted. */
  readonly horizon: number;
  /** A measure as on the command line, such as `brier` or `tpr@fpr=0.1`, or one of your own. Default: `auc`. */
  readonly measure?: MeasureName | (string & {}) | Measure;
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
  /** Why there is no interval, if the data are the cause. */
  readonly reason?: string;
  /** Anything a reader should know. */
  readonly warnings: readonly Warning[];
}

/** The input of {@link auc}. */
export type AucInput = Omit<AccuracyInput, "measure" | "calibration">;

/**
 * The chance that a case (the event by `horizon`) outscores a control (free of events through it), with its interval.
 * Higher scores mean higher risk, and equal scores count one half. Follows Uno et al. (2007).
 * @example auc({ time, event, marker, horizon: 365 }) // { estimate, se, lower, upper, warnings }
 */
export function auc(input: AucInput): Estimate {
  return accuracy({ ...input, measure: "auc" });
}

/**
 * Any measure at one horizon, of a score that was not fitted to these data.
 * @example accuracy({ time, event, risk, horizon: 365, measure: "brier" })
 */
export function accuracy(input: AccuracyInput): Estimate {
  const attach = scoredCohorts(input, ["horizon", "measure", "reference", "level", "calibration"]);
  const { horizon, reference, level = 0.95 } = input;
  const measure = singleMeasure(input.measure ?? "auc");
  criticalValue(level);
  checkEstimation(input, [horizon]);
  checkMeasure(measure, input);
  if (measure.compares && !reference) throw new TdrocError("usage", `${measure.name} needs a \`reference\` score.`);

  const assess = (scores: Scores) => assessor(attach(scores), input, [horizon])(horizon).until(measure.until);
  const own = assess(input);
  const other = reference ? assess(reference) : own;
  let quantity = toQuantity(measure.compute(own, other));
  if (reference && !measure.compares) quantity = minus(quantity, toQuantity(measure.compute(other, other)));
  const estimate = valueOf(quantity);
  const sides = reference ? [own, other] : [own];
  const warnings = sides.flatMap((side) => [...measureWarnings(measure, side), ...strayCutoff(measure, side)]);
  if (measure.heldOut) {
    const reason = `${measure.name} chooses its cutoff on these data, so it is too high. evaluate cross-validates it.`;
    return { estimate, reason, warnings: distinct(warnings) };
  }
  const derivatives = hasClosedForm(measure, input) ? pullBack(quantity, own, { reference: other }) : undefined;
  if (!derivatives) return { estimate, warnings: distinct(warnings) };

  const { weights } = own.basis.scored;
  let variance = 0;
  for (let i = 0; i < weights.length; i++) variance += (weights[i] * derivatives.byWeights[i]) ** 2;
  const sizes = fewest(sides.map((side) => effectiveSizes(measure, side)));
  const range = reference && !measure.compares ? rangeOfDifference(measure) : measure.range;
  const confidence = confidenceOf(
    { estimate, se: Math.sqrt(variance), range, sizes, stride: measure.stride },
    level,
    reference !== undefined,
  );
  if (confidence.reason)
    warnings.push({ code: "no-interval", message: `The ${measure.name} has no interval. ${confidence.reason}` });
  if (!reference && (confidence.upper ?? Infinity) < (measure.chance ?? -Infinity)) {
    const remedy = input.marker
      ? "To reverse `marker`, negate it"
      : "If `risk` holds chances of survival, give 1 less each";
    const message = `The ${measure.name} lies wholly below ${measure.chance}: low scores go with high risk. ${remedy}.`;
    warnings.push({ code: "reversed-marker", message });
  }
  return { estimate, ...confidence, warnings: distinct(warnings) };
}

function strayCutoff({ cutoff }: Measure, { score }: Assessment): Warning[] {
  if (cutoff === undefined || !(score.every((y) => y < cutoff) || score.every((y) => y > cutoff))) return [];
  return [{ code: "cutoff-out-of-range", message: `The cutoff ${cutoff} lies outside the range of the score.` }];
}

function rangeOfDifference({ range: [least, most] = [-Infinity, Infinity] }: Measure): [number, number] {
  return [least - most, most - least];
}

function fewest([own, other = own]: EffectiveSizes[]): EffectiveSizes {
  return Object.fromEntries(Object.keys(own).map((kind) => [kind, Math.min(own[kind] ?? 0, other[kind] ?? 0)]));
}

function distinct(warnings: Warning[]): Warning[] {
  return [...new Map(warnings.map((warning) => [warning.message, warning])).values()];
}

function singleMeasure(measure: string | Measure): Measure {
  const [first, ...rest] = typeof measure === "string" ? parseMeasure(measure) : [measure];
  if ("compute" in first && rest.length === 0) return first;
  throw new TdrocError("usage", `${first.name} is not one number at one horizon. Use evaluate from @tdroc/evaluate.`);
}

function toQuantity(computed: number | Quantity): Quantity {
  return typeof computed === "number" ? constant(computed) : computed;
}
