import type { Result } from "./result.js";

/** One of the groups that `survival` compares. */
export interface SurvivalGroup {
  /** Its name in the rows. */
  readonly group: string;
  /** Who is in it, as in "bili > 1.35". */
  readonly label: string;
  /** The number of its subjects. */
  readonly size: number;
  /** How many of them have the event of interest. */
  readonly events: number;
}

/** One group's Kaplan–Meier curve, or its cumulative incidence where events compete, on a grid of round times. */
export interface SurvivalCurve {
  /** The group's name in the rows, if there are groups. */
  readonly group?: string;
  /** Who is in the group, or "" if there are no groups. */
  readonly label: string;
  /** The curve at 0, wherever it has stepped, and at the end of follow-up. */
  readonly points: readonly { time: number; estimate: number; lower?: number; upper?: number }[];
  /** Where to mark that somebody was censored. */
  readonly censored: readonly { time: number; estimate: number }[];
  /** The number of subjects at risk at a time. */
  atRisk(time: number): number;
}

/** The outcome of `survival`. */
export interface SurvivalResult extends Result {
  /** The groups, from `by` or `split`. */
  readonly groups?: readonly SurvivalGroup[];
  /** The cutoffs of `split`. Given as `split`, they make the same groups of another cohort. */
  readonly cutoffs?: readonly number[];
  /** The whole curves for a plot, whatever the horizons. They hold no subject's own time. */
  curves(): SurvivalCurve[];
}
