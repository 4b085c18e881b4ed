import { CAUSE, EPSILON, firstBeyond, type Warning } from "@tdroc/core/internal";
import type { Assessment } from "./assessment.js";
import { needsCensoring } from "./estimation.js";

const LOW_UNCENSORED = 0.05;

/** What a reader should know about the masses of an assessment. They must be defined. */
export function massWarnings(assessment: Assessment): Warning[] {
  const { basis, horizon } = assessment;
  const warnings: Warning[] = [];
  if (needsCensoring(basis.estimation)) warnings.push(...censoringWarnings(assessment));
  if (
    basis.estimation.method === "km" &&
    (["cases", "controls"] as const).some((name) => turnsBack(assessment.path(name)))
  ) {
    warnings.push({
      code: "km-not-monotone",
      message: `At ${horizon} the km curve turns back or leaves the unit square, as that estimator can. --method ipw and nne never do.`,
    });
  }
  return warnings;
}

/** What a reader should know about pairs that are weighted against censoring, as in Uno's index. */
export function pairWarnings({ basis: { scored }, horizon }: Assessment): Warning[] {
  const { cohort, weights } = scored;
  const lastCase = cohort.status
    .subarray(0, firstBeyond(cohort, horizon))
    .findLastIndex((status, i) => status === CAUSE && weights[i] > 0);
  return lastCase < 0 ? [] : heavyCensoring(horizon, scored.marginalCensoring().beforeExit[lastCase]);
}

function censoringWarnings({ basis, horizon }: Assessment): Warning[] {
  const { cohort, weights } = basis.scored;
  const through = basis.estimation.controlsAfter ?? horizon;
  const { at, beforeExit, relativeHazard } = basis.scored.censoring();
  const uncensored = at(through);
  let lowest = relativeHazard ? 1 : uncensored;
  for (let i = 0; relativeHazard && i < cohort.size; i++) {
    if (weights[i] === 0) continue;
    if (cohort.time[i] > through) lowest = Math.min(lowest, uncensored ** relativeHazard[i]);
    else if (cohort.status[i] > 0) lowest = Math.min(lowest, beforeExit[i]);
  }
  return heavyCensoring(through, lowest);
}

function heavyCensoring(through: number, lowest: number): Warning[] {
  if (lowest >= LOW_UNCENSORED) return [];
  const message = `By ${through} the chance of being uncensored falls to ${lowest.toPrecision(2)}, so a few subjects carry large weights. An earlier horizon is more reliable.`;
  return [{ code: "heavy-censoring", message }];
}

function turnsBack(path: Float64Array): boolean {
  const slack = EPSILON * path[path.length - 1];
  return path.some((sum, k) => sum < path[k - 1] - slack);
}
