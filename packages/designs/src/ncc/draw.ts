import { checkNumber, sortValues, TdrocError, type Cohort, type Table } from "@tdroc/core/internal";
import { shuffle, type Random } from "@tdroc/core/random";
import { readGroups } from "../columns.js";
import type { DrawOptions, Sample } from "../design.js";
import { casesOf, controlCountsOf } from "./cases.js";
import { MatchedRiskSets } from "./risk-sets.js";
import { selectionOf, type Selection } from "./selection.js";

/** Draws a nested case-control sample. Sets are independent, so a subject may be a control in several. */
export function drawNested(table: Table, cohort: Cohort, options: DrawOptions, random: Random): Sample {
  if (options.controls === undefined) {
    throw new TdrocError("usage", "To draw a sample, --design ncc needs --controls: the number for each case.");
  }
  const groups = readGroups(table, cohort, options.match);
  const riskSets = new MatchedRiskSets(cohort, groups, drawIndexCases(cohort, options, random));
  const selection = selectionOf(cohort, riskSets, controlCountsOf(riskSets, options.controls));
  const sampled = new Uint8Array(cohort.size);
  const set = new Array<string>(cohort.size).fill("");
  drawSets(selection, random, (i, j) => {
    set[i] += `${sampled[i] ? ";" : ""}${j + 1}${riskSets.own[i] === j ? "*" : ""}`;
    sampled[i] = 1;
  });
  return { sampled, probability: selection.probability, set, warnings: selection.warnings };
}

function drawIndexCases(cohort: Cohort, { caseFraction = 1 }: DrawOptions, random: Random): Int32Array {
  checkNumber("--case-fraction", caseFraction, "above 0 and at most 1", (value) => value > 0 && value <= 1);
  const cases = casesOf(cohort);
  const count = Math.round(caseFraction * cases.length);
  if (count === 0) {
    throw new TdrocError(
      "usage",
      `--case-fraction ${caseFraction} leaves none of the ${cases.length} cases. Raise it.`,
    );
  }
  return count === cases.length ? cases : shuffle(cases, random, count).slice(0, count).sort();
}

/** Subjects join a pool as they come at risk, and are thrown out only when a draw finds that they have left. */
function drawSets(selection: Selection, random: Random, add: (position: number, set: number) => void): void {
  const { cases, from, to } = selection.riskSets;
  const arrivals = sortValues(new Float64Array(from)).order;
  const pool = new Int32Array(from.length);
  for (let j = 0, arrived = 0, size = 0; j < cases.length; j++) {
    while (arrived < arrivals.length && from[arrivals[arrived]] <= j) pool[size++] = arrivals[arrived++];
    add(cases[j], j);
    for (let taken = 0; taken < selection.controlCounts[j];) {
      const slot = taken + random.below(size - taken);
      const i = pool[slot];
      if (to[i] <= j) pool[slot] = pool[--size];
      else if (i !== cases[j]) {
        pool[slot] = pool[taken];
        pool[taken++] = i;
        add(i, j);
      }
    }
  }
}
