import type { About, Cohort, Table, TwoPhase, Warning } from "@tdroc/core";
import type { Random } from "@tdroc/core/random";
import type { Strata } from "./strata.js";

/** A two-phase study, as estimators see it: weights, replicate weights and a variance formula. */
export interface Design {
  /** How the sample sits in its cohort. */
  readonly twoPhase: TwoPhase;
  /** The classes whose sizes raking keeps, and that an allocation is shared among. Each is all cases or has none. */
  readonly strata: Strata;
  /** The chance of being sampled, for each subject of the whole cohort, in the cohort's order. */
  readonly probability: Float64Array;
  /** The weight of each sampled subject, in the order of `twoPhase.sampled`. */
  readonly weights: Float64Array;
  /**
   * The weights of one perturbation replicate, with the sampling fractions estimated again. `multipliers` covers the
   * whole cohort. The next call overwrites the result.
   */
  replicateWeights(multipliers: Float64Array, random: Random): Float64Array;
  /**
   * The variance of an estimate, over both phases. For each sampled subject, `u` is the estimate's derivative by its
   * sampling weight, and `c` that by its weight in the censoring curve.
   */
  variance(u: Float64Array, c?: Float64Array): number;
  /** The part of that variance that comes from sampling the cohort. */
  samplingVariance(u: Float64Array): number;
  /** Anything the user should know about this design. */
  readonly warnings: readonly Warning[];
}

/** The size of a cohort, cases included, or that of each of its strata, as `{ "1/male": 900 }`. `all` says that the table lists everybody. */
export type CohortSize = "all" | number | Readonly<Record<string, number>>;

/** What a table says of how its sample was drawn. Each design takes only its own options. */
export interface DesignOptions {
  /** The column that is 1 for the sampled subjects and 0 for the rest. A table of the sample alone needs none. */
  readonly sampled?: string;
  /** Case-cohort: the size of the cohort, if the table holds only its cases and the sampled non-cases. */
  readonly cohortSize?: CohortSize;
  /** Case-cohort: the columns that, with case status, define the sampling strata. */
  readonly strata?: readonly string[];
  /** Case-cohort: the column that is 1 for members of the random subcohort. */
  readonly subcohort?: string;
  /** Nested case-control: how many controls were drawn for each case. Not needed with `set`. */
  readonly controls?: number;
  /** Nested case-control: the columns on which controls were matched. */
  readonly match?: readonly string[];
  /**
   * Nested case-control: the column of each subject's sets, as `4;17;52*`, where the star marks its own. Without
   * `sampled`, each row is a member of a set, and there is no cohort.
   */
  readonly set?: string;
}

/** How to draw a sample. A case-cohort draw takes one of `size`, `sizes` and `controls`. */
export interface DrawOptions extends Pick<DesignOptions, "strata" | "match"> {
  /** Case-cohort: the size of a simple random subcohort. All cases are sampled too. */
  readonly size?: number;
  /** Case-cohort: how many to draw from strata, by label, as `{ "noncase/0": 90 }`. Other strata are taken whole. */
  readonly sizes?: Readonly<Record<string, number>>;
  /** How many controls to draw for each case. For case-cohort it may be a fraction, and holds within `strata`. */
  readonly controls?: number;
  /** Nested case-control: the share of the cases that get a set. Default: 1. */
  readonly caseFraction?: number;
}

/** A drawn sample, with one entry for each subject. */
export interface Sample {
  /** 1 if the subject is sampled, and otherwise 0. */
  readonly sampled: Uint8Array;
  /** The subject's chance of being sampled, as the analysis will reckon it. */
  readonly probability: Float64Array;
  /** 1 for members of the simple random subcohort, if there is one. */
  readonly subcohort?: Uint8Array;
  /** The subject's matched sets, as `4;17;52*`, or "" if it has none. */
  readonly set?: readonly string[];
  /** Anything the user should know about this sample. */
  readonly warnings: readonly Warning[];
}

/** One kind of design. */
export interface DesignKind {
  /** A study with these options, in words. */
  about(options: DesignOptions): About;
  /** A draw with these options, as a sentence. */
  aboutDraw(options: DrawOptions): string;
  /** The options that `read` takes. */
  readonly readOptions: readonly (keyof DesignOptions)[];
  /** The columns that it reads, given those options. */
  columns(options: DesignOptions): (string | undefined)[];
  /** The design of a study that is done. */
  read(table: Table, cohort: Cohort, options: DesignOptions): Design;
  /** The options that `draw` takes. */
  readonly drawOptions: readonly (keyof DrawOptions)[];
  /** A new sample, in the cohort's order. */
  draw(table: Table, cohort: Cohort, options: DrawOptions, random: Random): Sample;
}
