import type { Random } from "@tdroc/core/random";

/** One estimate from one cohort, beside the truth. */
export interface Observation {
  /** How it was estimated. With `measure`, it names a row of the table. */
  readonly analysis: string;
  /** What was estimated. */
  readonly measure: string;
  /** The estimate and the true value. A band as a whole has neither. */
  readonly value?: { readonly estimate: number; readonly truth: number };
  /** The standard error. */
  readonly se?: number;
  /** Whether the interval holds the true value. */
  readonly covers?: boolean;
}

/** A simulation, which gives one table. */
export interface Scenario {
  /** What is simulated, in a sentence or two. */
  readonly description: string;
  /** The default number of cohorts. */
  readonly runs: number;
  /** The analysis against whose variance the efficiency of the others is given. */
  readonly baseline?: string;
  /** Draws one cohort and analyses it. */
  observe(random: Random): Promise<Observation[]>;
}
