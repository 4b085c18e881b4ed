import { gather, TdrocError, type Cohort, type Table } from "@tdroc/core/internal";
import { flagged, placer, readFlags, readGroups } from "../columns.js";
import type { Design, DesignKind, DesignOptions } from "../design.js";
import { stratify } from "../strata.js";
import { phaseOneVariance } from "../variance.js";
import { requireUnsampled } from "../whole-cohort.js";
import { aboutNested, aboutNestedDraw } from "./about.js";
import { casesOf, controlCountsOf } from "./cases.js";
import { drawNested } from "./draw.js";
import { readSets } from "./read-sets.js";
import { nestedReplicator } from "./replicates.js";
import { MatchedRiskSets } from "./risk-sets.js";
import { selectionOf } from "./selection.js";
import { setsAloneDesign } from "./sets-alone.js";
import { nestedVariance } from "./variance.js";

/** The nested case-control design: for each case, controls drawn from those still at risk. */
export const nestedCaseControl: DesignKind = {
  about: aboutNested,
  aboutDraw: aboutNestedDraw,
  readOptions: ["sampled", "controls", "match", "set", "cohortSize"],
  columns: ({ sampled, match = [], set }) => [sampled, ...match, set],
  read: readNested,
  drawOptions: ["controls", "match", "caseFraction"],
  draw: drawNested,
};

const IF_SAMPLE_ONLY =
  "Risks need everybody's follow-up: give the cohort as the file, and the matched sets in --sets. " +
  "The sets alone give hazard ratios, by fit --model clogit:TERMS with --set and --id and without --sampled.";

function readNested(table: Table, cohort: Cohort, options: DesignOptions): Design {
  const { cohortSize = "all" } = options;
  if (cohortSize !== "all" && cohortSize !== cohort.size) {
    throw new TdrocError(
      "usage",
      `Under --design ncc, --cohort-size cannot stand in for the cohort. ${IF_SAMPLE_ONLY}`,
    );
  }
  if (options.sampled !== undefined)
    return readInCohort(table, cohort, options, readFlags(table, cohort, options.sampled));
  if (options.set === undefined) {
    throw new TdrocError(
      "usage",
      "For a file of the whole cohort, --design ncc needs --sampled, the column that is 1 for sampled subjects, or --sets. " +
        "For a file with a row for each member of each matched set, it needs --set.",
    );
  }
  if (options.controls !== undefined || options.match?.length) {
    throw new TdrocError(
      "usage",
      "--controls and --match need the cohort, with --sampled or --sets. Matched sets alone need neither.",
    );
  }
  return setsAloneDesign(table, cohort, options.set);
}

function readInCohort(table: Table, cohort: Cohort, options: DesignOptions, isSampled: Uint8Array): Design {
  if (options.controls === undefined && options.set === undefined) {
    throw new TdrocError(
      "usage",
      "--design ncc needs --controls, the number drawn for each case, or the sets in --set.",
    );
  }
  const placeOf = placer(table, cohort);
  if (options.cohortSize === undefined) requireUnsampled(cohort, flagged(isSampled), IF_SAMPLE_ONLY);
  const groups = readGroups(table, cohort, options.match);
  const cases = casesOf(cohort);
  const known =
    options.set === undefined
      ? undefined
      : readSets(table, cohort, options.set, { isSampled, groups, controls: options.controls });
  const unsampledCase = known ? undefined : cases.find((i) => !isSampled[i]);
  if (unsampledCase !== undefined) {
    throw new TdrocError(
      "bad-design",
      `The case at ${placeOf(unsampledCase)} is not sampled, and unsampled cases need --set, ` +
        "to tell the cases that have a set from those drawn as controls.",
    );
  }
  const riskSets = known?.riskSets ?? new MatchedRiskSets(cohort, groups, cases);
  const sets = known?.sets;
  const controlCounts = sets
    ? Float64Array.from(sets, (set) => set.controls.length)
    : controlCountsOf(riskSets, options.controls);
  const selection = selectionOf(cohort, riskSets, controlCounts);
  const { probability, warnings } = selection;

  const sampled = flagged(isSampled);
  const impossible = sampled.find((i) => probability[i] === 0);
  if (impossible !== undefined) {
    throw new TdrocError(
      "bad-design",
      `The subject at ${placeOf(impossible)} is sampled but was never in a risk set: no case that it could match ` +
        "arose while it was under observation. Check --sampled, --match and --entry.",
    );
  }
  const weights = gather(probability, sampled).map((p) => 1 / p);
  const samplingVariance = nestedVariance(selection, sampled, weights);
  return {
    twoPhase: {
      kind: "ncc",
      cohort,
      sampled,
      groups: groups.codes,
      groupCount: groups.labels.length,
      sets,
      sumOverEligible: (values) => riskSets.sumOverEligible(values),
      placeOf,
    },
    strata: stratify(cohort, readGroups(table, cohort)),
    probability,
    weights,
    replicateWeights: nestedReplicator(selection, sampled, sets),
    variance: (u, c) => phaseOneVariance(weights, u, c) + samplingVariance(u),
    samplingVariance,
    warnings,
  };
}
