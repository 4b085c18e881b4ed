import type { Cohort } from "./cohort.js";

/** How a sample sits in its cohort. A design describes this, and the models that need more than weights read it. */
export interface TwoPhase {
  /** The kind of design, as `--design` names it. */
  readonly kind: string;
  /** The whole cohort, sampled or not, as far as it is known. */
  readonly cohort: Cohort;
  /** If only the sample is known, so that it is `cohort`: how many of the cohort each of its subjects stands for. */
  readonly represents?: Float64Array;
  /** Whether `cohort` is only the members of matched sets, who cannot stand for any cohort. */
  readonly isSetsAlone?: boolean;
  /** Whether follow-up was ended early after the sample was drawn, so that only the weights still hold. */
  readonly isCutShort?: boolean;
  /** The ascending positions, in the whole cohort, of the sampled subjects. The j-th is subject j of the sample. */
  readonly sampled: Int32Array;
  /** For each subject of the whole cohort, the index of its sampling or matching group, whatever its status. */
  readonly groups: Int32Array;
  /** The number of those groups: 1 without strata or matching. */
  readonly groupCount: number;
  /** For each subject of the whole cohort, 1 if it is in the random subcohort, where that is known. */
  readonly subcohort?: Uint8Array;
  /** The matched sets of a nested case-control study, by group and then by time, where they are known. */
  readonly sets?: readonly MatchedSet[];
  /** For each of `sets`, the sum of the cohort's `values` over the subjects who could have been drawn as its controls. */
  sumOverEligible?(values: Float64Array): Float64Array;
  /** Where the subject at a position of the whole cohort stands in the input, as a message says it: "line 12". */
  placeOf(position: number): string;
}

/** A case and the controls drawn for it. Positions are those of the whole cohort. */
export interface MatchedSet {
  /** The position of the case. */
  readonly indexCase: number;
  /** Cases at the same time who share these controls. In a cohort, each has a set of its own too, without controls. */
  readonly tiedCases?: Int32Array;
  /** The positions of its controls. */
  readonly controls: Int32Array;
}
