import type { Warning } from "@tdroc/core";
import type { EffectiveSizes, Uncertain } from "@tdroc/core/distributions";
import type { IntervalKind, Row } from "../results/result.js";
import type { Derivatives } from "../study/derivatives.js";
import type { Units } from "../study/units.js";
import type { Weighting } from "../study/weighting.js";

/** Named numbers, as a function of a split. It is all that `infer` knows of a measure, a coefficient or a risk. */
export interface Estimand<Own extends Target = Target> {
  readonly targets: readonly Own[];
  readonly units: Units;
  readonly validation?: Validation;
  /** Into how many subsamples its subjects can be cut. With `isFixed`, nothing is fitted to them. */
  mostSubsamples(isFixed: boolean): number;
  /** Writes to `slate` each number that it wants and that is not derived from others. */
  read(split: Split, slate: Slate): void;
}

/** One number of an estimand. Other targets are named by their indexes. */
export interface Target extends Pick<Uncertain, "range" | "stride" | "isFittedAsLogit"> {
  /** The fields that name its row. */
  readonly fields: Omit<Row, "estimate">;
  /** Whether it gets a p-value against 0. */
  readonly isTested?: boolean;
  /** Whether it only feeds other targets, and gives no row. */
  readonly isHidden?: boolean;
  /** Whether it is one of many that come from the same work, as the points of a curve do. */
  readonly isOneOfMany?: boolean;
  /** The targets of a family share a band. */
  readonly family?: string;
  /** If it is validated, how cross-validation takes it: as a mean over the folds, or on their pooled predictions. */
  readonly validation?: "folds" | "pooled";
  /** It is the first of these less the second. */
  readonly contrast?: readonly [own: number, reference: number];
  /** It is a smooth function of these. */
  readonly summary?: { readonly inputs: readonly number[]; combine(values: readonly number[]): number };
  /** `percentile` takes the limits from the replicates themselves. */
  readonly interval?: "percentile" | "none";
  /** It is the distance of a curve from the ideal one, and these hidden targets fix that curve. */
  readonly parameters?: readonly number[];
}

/** The distance between two curves, given their parameters. The second is by default the ideal one. */
export type CurveGap = (parameters: readonly number[], from?: readonly number[]) => number;

/** Where an estimand writes its numbers. */
export interface Slate {
  /** Whether these are the original data, on which a fit that fails is an error and not just an undefined number. */
  readonly isOriginal: boolean;
  readonly warnings: Warning[];
  wants(index: number): boolean;
  write(index: number, value: number, reading?: Reading): void;
  fail(index: number, reason: string): void;
}

/** A variance in closed form. */
export interface ClosedForm {
  readonly ci: IntervalKind;
  readonly variance: number;
  /** The degrees of freedom of the variance. Default: infinite. */
  readonly degrees?: number;
  /** For bands, a short stand-in for the influence values. */
  readonly sketch?: Float64Array;
}

/** What an estimand can tell of a number besides its value. Only what is needed is asked for, and at once. */
export interface Reading {
  sizes?(): EffectiveSizes;
  /** For a distance, how it is measured. */
  gap?(): CurveGap;
  /** Its derivatives, if every stage has them. */
  derivatives?(): Derivatives | undefined;
  /** A variance that comes more cheaply than through derivatives, or from a model. It is preferred, but for bands. */
  closedForm?(): ClosedForm | undefined;
}

/** The weights under which scores are fitted, and those under which they are measured. */
export interface Split {
  readonly training: Weighting | Dealing;
  readonly test: Weighting;
  /** Under a dealing, whether each fold is measured apart. If not, the held-out predictions are pooled. */
  readonly averagesFolds?: boolean;
  /** For a subsample, the ascending positions of the only subjects who count. Its weights are the original ones. */
  readonly subset?: Int32Array;
}

/** The subjects, dealt to folds. Each is predicted by the fit that leaves its fold out. */
export interface Dealing {
  /** The fold of each subject of the whole cohort. */
  readonly foldOf: Int32Array;
  readonly folds: number;
}

/** How the targets that flatter themselves are corrected. */
export type Validation =
  | {
      readonly kind: "cv";
      readonly folds: number;
      readonly repeats: number;
      /** The fold of each subject of the whole cohort, if a column gives it. */
      readonly given?: Int32Array;
    }
  | { readonly kind: "bootstrap"; readonly samples: number };

/** What is left to do once the original data are read. Targets are named by their indexes. */
export interface Schedule {
  /** Those that are neither validated nor have a closed form. */
  readonly resampled: readonly number[];
  readonly validated: readonly number[];
  /** Those of the validated whose errors are wanted. */
  readonly uncertain: readonly number[];
  /** For each target whose error is wanted, the effective number of the scarcest kind of subject that it rests on. */
  readonly sizes: ReadonlyMap<number, number>;
}

/** How the errors that have no closed form are drawn. */
export interface Drawing {
  readonly ci: IntervalKind;
  /** The number of replicates or subsamples. */
  readonly count: number;
  /** For subsamples, into how many parts the cohort is cut. */
  readonly parts?: number;
}

/** The targets from which one is derived. */
export function inputsOf({ contrast, summary }: Target): readonly number[] {
  return contrast ?? summary?.inputs ?? [];
}

/** Whether a validation draws anything. */
export function isRandom(validation: Validation | undefined): boolean {
  return validation !== undefined && (validation.kind !== "cv" || !validation.given);
}
