import type { Scenario } from "../scenario.js";
import { AWKWARD } from "./awkward.js";
import { VALIDATED } from "./cross-validation.js";
import {
  bands,
  competing,
  dependent,
  estimators,
  incident,
  influence,
  resampling,
  spans,
  windows,
} from "./full-cohort.js";
import { FITTED_MODELS } from "./fitted-models.js";
import { MANY_MARKERS } from "./many-markers.js";
import { OBSERVATION } from "./observation.js";
import { REPEATED } from "./repeated.js";
import { riskGroups } from "./risk-groups.js";
import { augment, nestedDefaults, npmleCoverage, sampleOnly } from "./two-phase-defaults.js";
import { caseCohort, nestedCaseControl, nestedSizes, npmle, scenarioA } from "./two-phase.js";

/** The scenarios, by their names on the command line. */
export const SCENARIOS: Readonly<Record<string, Scenario>> = {
  influence,
  competing,
  resampling,
  bands,
  estimators,
  incident,
  dependent,
  windows,
  spans,
  ...VALIDATED,
  ...REPEATED,
  "scenario-a": scenarioA,
  npmle,
  cch: caseCohort,
  ncc: nestedCaseControl,
  "ncc-sizes": nestedSizes,
  "ncc-defaults": nestedDefaults,
  "sample-only": sampleOnly,
  augment,
  "npmle-coverage": npmleCoverage,
  "risk-groups": riskGroups,
  ...OBSERVATION,
  ...AWKWARD,
  ...FITTED_MODELS,
  ...MANY_MARKERS,
};
