import type { Plugins } from "../plan/plugins.js";
import type { ScoreSettings } from "../results/result.js";
import type { Group } from "../study/groups.js";
import type { Study } from "../study/study.js";
import type { Weighting } from "../study/weighting.js";
import type { Prediction } from "./prediction.js";
import type { StudyModel } from "./study-model.js";

/** A score, understood but not yet read from the data. */
export interface PlannedScore<Kind extends string = string> {
  readonly kind: Kind;
  readonly label: string;
  /** The columns that it reads. Until the data are known, a pattern stands for its columns. */
  readonly columns: readonly string[];
  /** The horizon of each column, if it has one for each. */
  readonly horizons?: readonly number[];
  /** Whether it is minus a column, in whose units its cutoffs are. */
  readonly reversed?: boolean;
}

/** All that is particular to markers, to risks, to models or to saved models. */
export interface ScoreKind<Planned extends PlannedScore> {
  /** What the results say of it, besides its kind and label. */
  settings(plan: Planned): Omit<ScoreSettings, "kind" | "label">;
  /** Reads it from the data. `everybody` gives a fitted model its censoring curve. */
  read(plan: Planned, study: Study, everybody: Group): ReadScore;
  /** What to tell a user who may have given it the wrong way round. */
  reversal?(plan: Planned): string;
}

/** A score, read from the data. */
export interface ReadScore {
  /** The model, if the score is fitted to these data. */
  readonly model?: StudyModel;
  /** The prediction for the sample under some weights. A score that is not fitted always gives the same one. */
  predict(weighting: Weighting): Prediction;
}

/** Gives the columns of a set that vary, and those that do not. */
export type SetFinder = (set: readonly string[]) => { columns: readonly string[]; constant: readonly string[] };

/** What besides its own text decides what a score means. */
export interface ScoreContext<Options> {
  readonly options: Options;
  readonly plugins: Plugins;
  /** Without it, each pattern in `columns()` stands for itself. */
  readonly findSet?: SetFinder;
}
