import { withKeys } from "@tdroc/core/internal";
import { confidenceOf, tooFewReason, type EffectiveSizes, type Interval } from "@tdroc/core/distributions";
import type { IntervalKind, Row } from "../results/result.js";
import { tidy } from "../results/tidy.js";
import type { Target } from "./estimand.js";

/** All that is known of one target. */
export interface Finding<Own extends Target = Target> {
  readonly target: Own;
  readonly landmark?: number;
  /** `NaN` if it is undefined. */
  readonly estimate: number;
  /** Why it is undefined, or why its error is. */
  readonly reason?: string;
  readonly sizes?: EffectiveSizes;
  readonly error?: SamplingError;
  /** Further fields of its row. */
  readonly fields?: Partial<Row>;
}

/** How far an estimate may be off. */
export interface SamplingError {
  readonly ci: IntervalKind;
  readonly variance: number;
  /** The degrees of freedom of the variance. Default: infinite. */
  readonly degrees?: number;
  /** Draws from its distribution, around any centre. Those of all targets go together, index by index. */
  readonly draws?: Float64Array;
  /** The limits at a level, where they do not follow from the variance. */
  readonly limits?: (level: number) => Interval;
}

/** The row of a finding. Its limits hold at `bandLevel`, where a band needs that to be above `level`. */
export function rowOf(finding: Finding, level: number, bandLevel = level): Row {
  const { target, landmark, estimate, reason, sizes = {}, error, fields } = finding;
  if (!Number.isFinite(estimate)) {
    return tidy({
      ...target.fields,
      landmark,
      estimate: null,
      ...fields,
      reason: withKeys(reason ?? "The data give it no finite value."),
    });
  }
  if (!error)
    return tidy({
      ...target.fields,
      landmark,
      estimate,
      ...fields,
      reason: withKeys(tooFewReason(sizes) ?? reason ?? "") || undefined,
    });
  const { range, stride, isFittedAsLogit } = target;
  const uncertain = {
    estimate,
    se: Math.sqrt(error.variance),
    range,
    stride,
    isFittedAsLogit,
    sizes,
    degrees: error.degrees,
  };
  const confidence = confidenceOf(uncertain, bandLevel, target.isTested);
  const own = confidence.reason ? undefined : { ...error.limits?.(bandLevel), ci: error.ci };
  return tidy({ ...target.fields, landmark, estimate, ...confidence, ...own, ...fields });
}
