import { CAUSE, CENSORED, firstBeyond, formatTime, TdrocError, type WeightedCohort } from "@tdroc/core/internal";
import { controlsAt } from "@tdroc/survival/internal";

/** Refuses, as undefined results, the horizons at which a cohort has no cases or no controls. */
export class HorizonRange {
  readonly #subjects: WeightedCohort;
  readonly #firstCase: number;
  readonly #lastFollowed: number;

  /** Throws at once if there is nobody, as in a group of which a design sampled none. */
  constructor(subjects: WeightedCohort) {
    const { cohort, weights } = (this.#subjects = subjects);
    this.#firstCase = cohort.status.findIndex((status, i) => status === CAUSE && weights[i] > 0);
    this.#lastFollowed = weights.findLastIndex((weight) => weight > 0);
    if (this.#lastFollowed < 0) {
      throw new TdrocError("undefined-result", "There are no cases and no controls, as nobody here is in the sample.");
    }
  }

  /** Throws, naming the horizons that work, if nobody has the event by this one. */
  requireCases(horizon: number): void {
    if (this.#firstCase >= 0 && this.#firstCase < firstBeyond(this.#subjects.cohort, horizon)) return;
    throw this.#refusal(`There are no cases by ${this.#said(horizon)}.`);
  }

  /** Throws, naming the horizons that work, if nobody is followed beyond this one or censored at it. */
  requireFollowUp(horizon: number): void {
    const { cohort, weights } = this.#subjects;
    if (this.#lastFollowed >= firstBeyond(cohort, horizon)) return;
    const { first, includes } = controlsAt(cohort, horizon);
    for (let i = first; i <= this.#lastFollowed; i++) if (weights[i] > 0 && includes(i)) return;
    const place = first > this.#lastFollowed ? "past" : "at";
    throw this.#refusal(`${this.#said(horizon)} is ${place} the end of follow-up, and nobody is left as a control.`);
  }

  #said(time: number): string {
    return formatTime(time, this.#subjects.cohort.unit);
  }

  #refusal(problem: string): TdrocError {
    const { cohort, weights } = this.#subjects;
    const [first, last] = [cohort.time[this.#firstCase], cohort.time[this.#lastFollowed]];
    const endsCensored = cohort.status.some(
      (status, i) => status === CENSORED && cohort.time[i] === last && weights[i] > 0,
    );
    const remedy =
      this.#firstCase < 0
        ? "Nobody has the event of interest."
        : first < last || endsCensored
          ? `Horizons from ${this.#said(first)} ${endsCensored ? "to" : "up to, but not including,"} ${this.#said(last)} work${cohort.unit ? "" : ", in the unit of the follow-up times"}.`
          : "No horizon works, as nobody is followed beyond the first event.";
    return new TdrocError("undefined-result", `${problem} ${remedy}`);
  }
}
