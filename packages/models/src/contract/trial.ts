import { gather, sortCohort, type Cohort } from "@tdroc/core/internal";
import { randomStreams } from "@tdroc/core/random";
import type { Covariates, Fit, Model, ModelData } from "../model.js";

const SUBJECTS = 150;

/** The horizon at which the contract is checked, about the median follow-up. */
export const HORIZON = 1;

/** A simulated subject. The hazard rises with `harm` and falls with `help`. */
export interface Subject {
  readonly time: number;
  readonly status: number;
  readonly entry: number;
  readonly weight: number;
  readonly harm: number;
  readonly help: number;
}

/** A model prepared for some subjects. */
export interface Trial extends ModelData {
  readonly weights: Float64Array;
  /** Fits at {@link HORIZON}, under the subjects' own weights by default. */
  fit(weights?: Float64Array, start?: Fit): Fit;
}

/** Subjects with all that the model claims to take: delayed entry, competing events, or neither. */
export function simulateSubjects({ takesEntry, takesCompeting }: Partial<Model>): Subject[] {
  const random = randomStreams(1)(0);
  return Array.from({ length: SUBJECTS }, () => {
    const [harm, help] = [random.normal(), random.normal()];
    const failure = (2 * random.exponential()) / Math.exp(harm - 0.5 * help);
    const time = Math.min(failure, 0.2 + 5 * random.uniform());
    const cause = random.uniform() < 0.2 && takesCompeting ? 2 : 1;
    const entry = random.uniform() < 0.3 && takesEntry ? time * random.uniform() : 0;
    return { time, status: time === failure ? cause : 0, entry, weight: 0.5 + random.uniform(), harm, help: 3 + help };
  });
}

/** Sorts the subjects, and prepares the model for them. */
export function prepareTrial(model: Model, subjects: readonly Subject[]): Trial {
  const { cohort, covariates, weights } = dataOf(subjects);
  const fitter = model.prepare({ cohort, covariates });
  const horizon = model.timeSpecific ? HORIZON : undefined;
  return { cohort, covariates, weights, fit: (given = weights, start) => fitter(given, { horizon, start }) };
}

/** The subjects as a model receives them. */
export function dataOf(subjects: readonly Subject[]): {
  cohort: Cohort;
  covariates: Covariates;
  weights: Float64Array;
} {
  const column = (name: keyof Subject) => Float64Array.from(subjects, (subject) => subject[name]);
  const entry = subjects.some((subject) => subject.entry > 0) ? column("entry") : undefined;
  const cohort = sortCohort(column("time"), Uint8Array.from(column("status")), entry);
  const [harm, help, weights] = (["harm", "help", "weight"] as const).map((name) => gather(column(name), cohort.rows));
  return { cohort, covariates: { names: ["harm", "help"], columns: [harm, help], size: cohort.size }, weights };
}
