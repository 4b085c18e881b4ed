import type { About, Warning } from "@tdroc/core/internal";
import type { MeasureFields, MeasureTraits, Method } from "@tdroc/roc/internal";
import type { CurveKind, Plan } from "../plan/plan.js";
import type { RowAccount } from "../study/subjects.js";

/** What gave a standard error. `model` is the model's own variance. */
export type IntervalKind = "influence" | "model" | "perturb" | "bootstrap" | "subsample";

/** One number, with what it is and how sure it is. A row has only the fields that apply to it. */
export interface Row extends MeasureFields {
  /**
   * The measure, as typed. `survival` gives `survival`, `cumhaz` and `incidence`. `fit` gives `coef`, `loglik` and
   * `risk`, and `predict` gives `score` and `risk`. Nested models add `added-terms`, a chi-square statistic. The curves
   * give `tpr`, `ppv`, `auc`, `nb` (with `nb-all` and `nb-none`), `observed` and `risk`.
   */
  readonly measure: string;
  /** The curve of which this is a point. */
  readonly curve?: CurveKind;
  /** The score's label. */
  readonly score?: string;
  /** On a difference or a comparison, the label of the score that is subtracted. */
  readonly reference?: string;
  /** The estimator, where several are set side by side. */
  readonly method?: Method;
  /** The landmark, from which the horizon is counted. */
  readonly landmark?: number;
  /** The horizon. */
  readonly time?: number;
  /** The group, as text. */
  readonly group?: string;
  /** The name of a coefficient. */
  readonly term?: string;
  /** The data row, from 1. */
  readonly row?: number;
  /** On a ROC curve, the score above which subjects are positive. Absent at the last point, and under cross-validation. */
  readonly cutoff?: number;
  /** On a ROC curve, the true positive rate, which is also the estimate. */
  readonly tpr?: number;
  /** In a survival table, the number of subjects at risk. */
  readonly atRisk?: number;
  /** The estimate, or null if it is undefined. */
  readonly estimate: number | null;
  /** Its standard error. */
  readonly se?: number;
  /** The lower limit of its interval. */
  readonly lower?: number;
  /** The upper limit of its interval. */
  readonly upper?: number;
  /** The p-value of a coefficient, a difference or a test. */
  readonly p?: number;
  /** The degrees of freedom of a test. */
  readonly degrees?: number;
  /** The kind of a test. */
  readonly test?: "likelihood-ratio" | "wald" | "score" | "log-rank" | "gray";
  /** What gave the standard error. */
  readonly ci?: IntervalKind;
  /** Beside a validated estimate, the value on the rows that were fitted. */
  readonly apparent?: number;
  /** The fraction of the information that is missing, in a row that is pooled over imputations. */
  readonly fmi?: number;
  /** In a summary over centres, how many it pools. */
  readonly centres?: number;
  /** Their SD beyond chance, on the scale of the interval: the logit for an AUC. */
  readonly tau?: number;
  /** The lower limit of the interval in which a new centre's true value should lie. */
  readonly predictionLower?: number;
  /** Its upper limit. */
  readonly predictionUpper?: number;
  /** Why the estimate is undefined, or why it has no interval. */
  readonly reason?: string;
}

/** How the analysed subjects of a group stand at a horizon. The counts are not weighted. */
export interface HorizonCounts {
  /** The landmark, from which the horizon is counted. */
  readonly landmark?: number;
  /** The horizon. */
  readonly time: number;
  /** The group. */
  readonly group?: string;
  /** Those with the event of interest by the horizon. */
  readonly cases: number;
  /** Those seen to be free of events through the horizon, or through `controlsAfter`. */
  readonly controls: number;
  /** Those with a competing event by the horizon. */
  readonly competing: number;
  /** Those censored before the horizon. */
  readonly censored: number;
}

/** Who was analysed, and who was left out. */
export interface Counts extends RowAccount {
  /** The rows of the table. */
  readonly rows: number;
  /** Under a two-phase design, the size of the cohort from which the analysed subjects were sampled. */
  readonly cohort?: number;
  /** The analysed subjects who have the event of interest at any time. */
  readonly events: number;
  /** The statuses that count as competing events, each with its number of subjects. */
  readonly otherCauses?: Readonly<Record<string, number>>;
  /** The subjects that were left out, for a missing value or a weight of 0. */
  readonly leftOut: number;
  /** For each column with missing values, their number. */
  readonly missing: Readonly<Record<string, number>>;
  /** At each landmark that gave results: the subjects analysed, and for each column those who had no value by then. */
  readonly landmarks?: readonly { landmark: number; subjects: number; missing?: Readonly<Record<string, number>> }[];
  /** The counts at each horizon, in each group. */
  readonly horizons: readonly HorizonCounts[];
}

/** A score, as it was understood. */
export interface ScoreSettings {
  /** Its name in the rows. */
  readonly label: string;
  /** Where it comes from. */
  readonly kind: "marker" | "risk" | "model" | "saved";
  /** For a marker, whether lower values mean higher risk. */
  readonly reversed?: boolean;
  /** For risks, whether their column held probabilities of being free of the event. */
  readonly survival?: boolean;
  /** For a model in `fit`, the level against which each category is measured, by its column. */
  readonly baselines?: Readonly<Record<string, string>>;
  /** For a model, its kind, such as `cox`. */
  readonly model?: string;
  /** For a model, how it describes itself. */
  readonly about?: About;
  /** For a model, what exp(coefficient) is, such as "hazard ratio". */
  readonly ratio?: string;
}

/** What was run, with the defaults filled in. An option that played no part is absent. */
export interface Settings extends Partial<
  Omit<
    Plan,
    "at" | "controlsAfter" | "landmark" | "scores" | "measures" | "curves" | "method" | "plugins" | "ci" | "cv"
  >
> {
  /** The horizons, ascending. */
  readonly at?: readonly number[];
  /** The time that static controls outlive. */
  readonly controlsAfter?: number;
  /** The landmarks, ascending. */
  readonly landmark?: readonly number[];
  /** The scores. */
  readonly scores?: readonly ScoreSettings[];
  /** The measures, with one for each curve. */
  readonly measures?: readonly Pick<MeasureTraits, "name" | "about" | "reads" | "needs">[];
  /** The estimators, unless only concordance was measured. */
  readonly methods?: readonly Method[];
  /** Where there are competing events, whether they are controls. */
  readonly competing?: "controls" | "exclude";
  /** The kinds of interval among the rows. Empty if there are none. */
  readonly intervals?: readonly IntervalKind[];
  /** The level of the intervals. */
  readonly level?: number;
  /** The number of replicates, if any were drawn. */
  readonly replicates?: number;
  /** The seed, if anything was random. */
  readonly seed?: number;
  /** The bootstrap correction for optimism, if there was any. */
  readonly optimism?: {
    /** The number of bootstrap samples. */
    readonly samples: number;
  };
  /** The cross-validation, if there was any. */
  readonly cv?: {
    /** The number of folds. */
    readonly folds: number;
    /** How often they were dealt. */
    readonly repeats: number;
    /** The column that gave the folds, unless they were dealt at random. */
    readonly column?: string;
  };
}

/** The outcome of an analysis: tidy rows, and all that is needed to read them. */
export interface Result<RowType = Row> {
  /** The numbers. */
  readonly rows: readonly RowType[];
  /** The number of subjects analysed. */
  readonly n: number;
  /** Who was analysed, and who was left out. */
  readonly counts: Counts;
  /** Anything a reader should know. */
  readonly warnings: readonly Warning[];
  /** What was run. */
  readonly settings: Settings;
}

/** The outcome of fitting models. */
export interface FitResult extends Result {
  /** The text of a file that holds the model. It needs a plan with just one. Only with `exact` does it give subjects away. */
  save(options?: { readonly exact?: boolean }): string;
}
