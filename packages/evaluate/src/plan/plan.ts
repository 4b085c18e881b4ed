import type { OutcomeColumns } from "@tdroc/core";
import type { DesignName } from "@tdroc/designs/internal";
import type { Model } from "@tdroc/models";
import type { Estimation, Measure, Method } from "@tdroc/roc/internal";
import type { JobThreads } from "../run.js";

/** A column whose higher values mean higher risk. A leading minus sign reverses it. */
export interface MarkerScore {
  /** The column, as in `bili` or `-albumin`. */
  readonly marker: string;
}

/** Probabilities of the event, predicted elsewhere. */
export interface RiskScore {
  /** One column, or one for each horizon, as in `p1@365,p5@1825`. */
  readonly risk: string;
}

/** A model to fit to these data. */
export interface ModelScore {
  /** A kind and a formula, as in `cox:age+log(bili)`, or a model of your own with `formula` beside it. */
  readonly model: string | Model;
  /** The terms of a model that is given as an object. */
  readonly formula?: string;
}

/** A saved model, which is validated as it stands. */
export interface SavedScore {
  /** The text of the saved file. */
  readonly saved: string;
  /** Its name in the rows. Default: "saved model". */
  readonly label?: string;
}

/** Something that ranks subjects by risk. */
export type Score = MarkerScore | RiskScore | ModelScore | SavedScore;

/** How a sample was drawn from the cohort. The table holds the whole cohort, with scores empty outside the sample. */
export interface DesignPlan {
  /** Case-cohort or nested case-control. */
  readonly design?: DesignName;
  /** The column that is 1 for sampled subjects. */
  readonly sampled?: string;
  /** The columns that, with case status, define the strata of a case-cohort study. */
  readonly strata?: readonly string[];
  /** The number of controls drawn for each case. */
  readonly controls?: number;
  /** The columns on which controls were matched. */
  readonly match?: readonly string[];
  /** The column that is 1 for members of the random subcohort. */
  readonly subcohort?: string;
  /** The column of each subject's matched sets, as in `4;17;52*`. */
  readonly set?: string;
  /** Terms known for everyone, to which the weights are raked. */
  readonly augment?: string;
}

/** Which rows are analysed, and what happened to them. */
export interface StudyPlan extends OutcomeColumns, DesignPlan {
  /** Analyse the complete rows as a cohort even if they look like a case-control sample. */
  readonly completeRows?: boolean;
}

/** The options of the models. Each must apply to at least one model in use. */
export interface ModelPlan {
  /** How a Cox fit treats tied event times. Default: `efron`. */
  readonly ties?: "efron" | "breslow";
  /** The index of a `transform` model: 0 for proportional hazards, 1 for proportional odds. */
  readonly r?: number;
  /** How a `transform` or an `aft` model is fitted. Default: `npmle` and `gehan`. */
  readonly solver?: "npmle" | "ee" | "gehan" | "buckley-james";
  /** The link of a `logistic` model. Default: `logit`. */
  readonly link?: "logit" | "cloglog" | "probit";
  /** The terms of a Cox model for censoring. Default: censoring weights come from Kaplan–Meier. */
  readonly censoring?: string;
  /** URLs of modules whose default export is a model, a measure or an array of them. Unlike objects, they reach threads. */
  readonly plugins?: readonly (string | URL)[];
}

/** How the intervals are made. */
export interface InferencePlan {
  /** `auto`, the default, is `influence` where a closed form covers all that was estimated, and otherwise `perturb`. */
  readonly ci?: "auto" | "influence" | "perturb" | "bootstrap" | "none";
  /** The number of replicates. Default: 1000. */
  readonly replicates?: number;
  /** The seed of replicates and folds. Default: 1. */
  readonly seed?: number;
  /** The level of the intervals. Default: 0.95. */
  readonly level?: number;
}

/** A kind of curve. */
export type CurveKind = "roc" | "ppv" | "auc" | "decision" | "calibration" | "predictiveness";

/** What to evaluate, and how. Every option is named as on the command line. */
export interface Plan extends StudyPlan, ModelPlan, InferencePlan, Omit<Estimation, "method"> {
  /** The scores. The first is the reference for differences. */
  readonly scores: readonly Score[];
  /** The horizons. Concordance defaults to all of follow-up, and the `auc` curve to a grid. All else needs them. */
  readonly at?: readonly number[];
  /** The measures, by name or as objects. Default: `auc`, unless `curves` are asked for. */
  readonly measures?: readonly (string | Measure)[];
  /** Curves whose points are added to the rows. They share the fits and replicates of the measures. */
  readonly curves?: readonly CurveKind[];
  /** The cutoffs of the `roc` curve. Default: all. */
  readonly cutoffs?: readonly number[];
  /** The estimator, or several to set side by side. Default: `ipw`. */
  readonly method?: Method | readonly Method[];
  /** How a marker is turned into a risk where one is needed. Default: `spline`. */
  readonly markerFit?: "spline" | "linear" | "local";
  /** The column whose groups are each analysed apart. Models are still fitted once, to everyone. */
  readonly by?: string;
  /** The number of folds, or `none`. Default: 5 if a model has more than one coefficient. */
  readonly cv?: number | "none";
  /** How often the folds are dealt afresh. Default: 10. */
  readonly cvRepeats?: number;
  /** The column that gives each row's fold. */
  readonly folds?: string;
  /** Make the intervals hold simultaneously over horizons and groups. */
  readonly bands?: boolean;
}

/** The plan of a table of survival, cumulative hazard and cumulative incidence. */
export interface SurvivalPlan extends OutcomeColumns {
  /** The horizons. Default: time 0, every event time and the end of follow-up. */
  readonly at?: readonly number[];
  /** The column whose groups each get a curve. */
  readonly by?: string;
  /** The level of the intervals. Default: 0.95. */
  readonly level?: number;
  /** `none` leaves out the standard errors and intervals. */
  readonly ci?: "auto" | "none";
}

/** The plan of a table of coefficients. */
export interface FitPlan extends StudyPlan, ModelPlan, InferencePlan {
  /** The models. One that is nested in a later one gives a test of the added terms. */
  readonly scores: readonly ModelScore[];
  /** Horizons at which each row's risk is given, and at which a time-specific model is fitted. */
  readonly at?: readonly number[];
}

/** The plan of predictions from a saved model. */
export interface PredictPlan extends SavedScore, Pick<ModelPlan, "plugins"> {
  /** The horizons. */
  readonly at: readonly number[];
}

/** How a long job is run. None of this changes a number. */
export interface RunOptions {
  /** Worker threads, from `workerThreads` in `@tdroc/evaluate/node`. Default: the calling thread alone. */
  readonly threads?: JobThreads;
  /** Stops the job, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Told how many of the folds and replicates are done. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Told up front, before the slow part, that a job will be long and what would be quicker. */
  readonly onNotice?: (message: string) => void;
}
