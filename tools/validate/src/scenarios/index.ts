import type { Scenario } from "../scenario.js";
import { AWKWARD } from "./awkward.js";
import { VALIDATED } from "./cross-validation.js";
import { FITTED_MODELS } from "./fitted-models.js";
import { bands, competing, dependent, estimators, incident, influence, resampling } from "./full-cohort.js";
import { MANY_MARKERS } from "./many-markers.js";
import { OBSERVATION } from "./observation.js";
import { REPEATED } from "./repeated.js";
import { riskGroups } from "./risk-groups.js";
import { augment, caseCohort, nestedCaseControl, npmleCoverage, sampleOnly } from "./two-phase-defaults.js";
import { npmle, scenarioA } from "./two-phase.js";

/** Scenarios that share a section of the appendix. */
export interface Topic {
  /** The section's heading. */
  readonly title: string;
  /** The scenarios, by their names on the command line. */
  readonly scenarios: Readonly<Record<string, Scenario>>;
  /** Whether they have the same measures, and so make one table with a column for each. */
  readonly isMatrix?: boolean;
  /** Whether they depart from the defaults on purpose, which keeps them out of the figure. */
  readonly departs?: boolean;
}

export const TOPICS: readonly Topic[] = [
  { title: "Awkward studies", scenarios: AWKWARD, isMatrix: true },
  { title: "Validated models", scenarios: VALIDATED },
  { title: "Clusters, imputations, visits and centres", scenarios: REPEATED },
  {
    title: "Two-phase designs",
    scenarios: {
      cch: caseCohort,
      ncc: nestedCaseControl,
      "sample-only": sampleOnly,
      augment,
      "npmle-coverage": npmleCoverage,
    },
  },
  { title: "Fitted models and risk groups", scenarios: { ...FITTED_MODELS, "risk-groups": riskGroups } },
  { title: "Estimators", scenarios: { influence, competing, bands, estimators, incident, ...OBSERVATION } },
  { title: "Thousands of markers", scenarios: MANY_MARKERS },
  { title: "Other choices", scenarios: { resampling, dependent, "scenario-a": scenarioA, npmle }, departs: true },
];

/** Every scenario, by name. */
export const SCENARIOS = Object.fromEntries(TOPICS.flatMap(({ scenarios }) => Object.entries(scenarios)));
