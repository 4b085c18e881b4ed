import { isTdrocError, TdrocError, type Warning } from "@tdroc/core";
import { checkMeasure } from "./applicability.js";
import { assessor } from "./assessor.js";
import { checkEstimation, type Estimation } from "./estimation.js";
import { scoredCohorts, type MarkerData } from "./marker-data.js";
import { areaUnderCurve, auc } from "./measures/auc.js";
import { massWarnings } from "./warnings.js";

/** The input of {@link aucOverTime}. */
export interface AucOverTimeInput extends MarkerData, Estimation {
  /** The horizons, in any order. */
  readonly horizons: ArrayLike<number>;
}

/** The AUC as a function of time. */
export interface AucOverTime {
  /** The horizons, as given. */
  readonly horizons: readonly number[];
  /** The AUC at each horizon, or null where it is undefined. A warning then gives the reason. */
  readonly auc: readonly (number | null)[];
  /** Anything a reader should know: the first warning of each kind. */
  readonly warnings: readonly Warning[];
}

/**
 * The area under the ROC curve at each horizon, sorting the data only once. It throws if no horizon has one.
 * @example aucOverTime({ time, event, marker, horizons: [365, 730] }).auc
 */
export function aucOverTime(input: AucOverTimeInput): AucOverTime {
  const attach = scoredCohorts(input, ["horizons"]);
  const horizons = Array.from(input.horizons ?? []);
  if (horizons.length === 0) throw new TdrocError("usage", "`horizons` must be an array of at least one time.");
  checkEstimation(input, horizons);
  checkMeasure(auc, input);

  const ascending = [...new Set(horizons)].sort((a, b) => a - b);
  const assess = assessor(attach(input, ascending), input, ascending);
  const areas = new Map<number, number>();
  const warnings = new Map<string, Warning>();
  const warn = (warning: Warning) => warnings.has(warning.code) || warnings.set(warning.code, warning);
  for (const horizon of ascending) {
    try {
      const assessment = assess(horizon);
      areas.set(horizon, areaUnderCurve(assessment).value);
      massWarnings(assessment).forEach(warn);
    } catch (error) {
      if (!isTdrocError(error) || error.code !== "undefined-result") throw error;
      if (areas.size === 0 && horizon === ascending.at(-1)) throw error;
      warn({ code: error.code, message: error.message });
    }
  }
  return { horizons, auc: horizons.map((horizon) => areas.get(horizon) ?? null), warnings: [...warnings.values()] };
}
