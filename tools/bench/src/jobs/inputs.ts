import type { ModelInput } from "@tdroc/models";
import type { Cohort } from "../data.js";
import { TERMS } from "../simulate.js";

/** The outcome's columns, for a plan. */
export const OUTCOME = { time: "time", event: "event" };

/** The outcome and all ten covariates. */
export function modelInput(cohort: Cohort): ModelInput {
  const covariates = Object.fromEntries(TERMS.map((term) => [term, cohort[term]]));
  return { time: cohort.time, event: cohort.event, covariates };
}

/** A model of the first `count` covariates, as in `cox:x1+x2`. */
export function modelOf(kind: string, count: number): string {
  return `${kind}:${TERMS.slice(0, count).join("+")}`;
}
