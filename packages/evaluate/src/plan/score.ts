import type { Model } from "@tdroc/models";

/** What any score can have. */
export interface LabelledScore {
  /** Its name in the rows. Default: as it is written, or "saved model". */
  readonly label?: string;
}

/** A column whose higher values mean higher risk. A leading minus sign reverses it. */
export interface MarkerScore extends LabelledScore {
  /** The column, as in `bili` or `-albumin`, or one for each horizon, as in `a@365,b@1095`. */
  readonly marker: string;
}

/** Probabilities of the event, predicted elsewhere. */
export interface RiskScore extends LabelledScore {
  /** One column, or one for each horizon, as in `p1@365,p5@1825`. */
  readonly risk: string;
}

/** Probabilities of being free of the event, predicted elsewhere. The score is one minus them. */
export interface SurvivalScore extends LabelledScore {
  /** One column, or one for each horizon, as in `s1@365,s5@1825`. */
  readonly survival: string;
}

/** A model to fit to these data. */
export interface ModelScore extends LabelledScore {
  /** A kind and a formula, as in `cox:age+log(bili)`, or a model of your own with `formula` beside it. */
  readonly model: string | Model;
  /** The terms of a model that is given as an object. */
  readonly formula?: string;
}

/** A saved model, which is validated as it stands. */
export interface SavedScore extends LabelledScore {
  /** The text of the saved file. */
  readonly saved: string;
}

/** Something that ranks subjects by risk. */
export type Score = MarkerScore | RiskScore | SurvivalScore | ModelScore | SavedScore;
