import { multiply } from "@tdroc/core/internal";
import type { Study } from "../study/study.js";
import { unitsOf, type Units } from "../study/units.js";

/** How the analysed subjects came to be in the study, as far as a variance needs to know. */
export interface Sampling {
  /** `plain` subjects are independent and of weight 1, and `weighted` ones are independent. */
  readonly kind: "plain" | "weighted" | "dependent";
  readonly units: Units;
  /** The variance of an estimate and its degrees of freedom, given its derivative by each subject's weight. */
  errorOf(byWeight: Float64Array, isShare?: boolean): { variance: number; degrees?: number };
}

export function samplingOf(study: Study, isWeighted: boolean): Sampling {
  const units = unitsOf(study);
  const { weights } = study.sample;
  return {
    kind: study.design || !units.areRows ? "dependent" : isWeighted ? "weighted" : "plain",
    units,
    errorOf(byWeight, isShare) {
      const influence = multiply(weights, byWeight);
      return { variance: units.variance({ influence }), degrees: units.degrees({ influence }, isShare) };
    },
  };
}
