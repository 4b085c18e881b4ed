import { CAUSE, EPSILON, firstBeyond, formatTime, type Warning, type WeightedCohort } from "@tdroc/core/internal";
import type { Censoring } from "@tdroc/survival";
import type { Measure } from "./measure.js";
import type { Assessment } from "./assessment.js";
import { needsCensoring } from "./estimation.js";

const LOW_UNCENSORED = 0.05;

/** All that a reader should know about a measure's value, which must be defined. */
export function measureWarnings(measure: Measure, assessment: Assessment): Warning[] {
  const isByHazards = measure.needs?.includes("calibration") && assessment.basis.estimation.calibration === "cox";
  const ofMasses =
    measure.reads === "pairs" || isByHazards ? [] : assessment.once("warnings", () => massWarnings(assessment));
  return [...ofMasses, ...(measure.warnings?.(assessment) ?? [])];
}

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
      message: `At ${formatTime(horizon, basis.scored.cohort.unit)} the km curve turns back or leaves the unit square, as that estimator can. --method ipw and nne never do.`,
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
  const censoring = scored.censoring(horizon);
  const heavy = lastCase < 0 ? [] : heavyCensoring(scored, horizon, censoring.beforeExit[lastCase]);
  return [...switchWarnings(censoring, horizon), ...heavy];
}

function censoringWarnings({ basis: { scored, estimation }, horizon }: Assessment): Warning[] {
  const through = estimation.controlsAfter ?? horizon;
  const censoring = scored.censoring(through);
  return [
    ...switchWarnings(censoring, through),
    ...heavyCensoring(scored, through, lowestChance(scored, censoring, through)),
  ];
}

function switchWarnings({ byScore, source }: Censoring, through: number): Warning[] {
  if (!byScore?.trend) return [];
  const { of, z } = byScore.trend;
  const finding = of === "entry" ? "late entry is" : "censoring is";
  const message =
    `Before ${formatTime(through, source.cohort.unit)}, ${finding} more common among ${z > 0 ? "high" : "low"}-risk scores (z = ${z.toFixed(1)}), so the ` +
    `censoring weights come from ${byScore.groups} groups of the score. --censoring=marginal gives the number of other packages, which ignore this.`;
  return [{ code: "censoring-by-score", message }];
}

function lowestChance({ cohort, weights }: WeightedCohort, censoring: Censoring, through: number): number {
  if (censoring.ofControls && !cohort.entry) return censoring.ofControls(through);
  const inverse = censoring.inverseAt(through);
  let most = 1;
  for (let i = 0; i < inverse.length; i++) if (inverse[i] > most && weights[i] > 0) most = inverse[i];
  return 1 / most;
}

function heavyCensoring({ cohort }: WeightedCohort, through: number, lowest: number): Warning[] {
  if (lowest >= LOW_UNCENSORED) return [];
  const chance = `${lowest.toPrecision(2)}, so a few subjects carry large weights`;
  const message = cohort.entry
    ? `By ${formatTime(through, cohort.unit)} the chance of being under observation is as low as ${chance}. If few had entered by the first events, start the clock later.`
    : `By ${formatTime(through, cohort.unit)} the chance of being uncensored falls to ${chance}. An earlier horizon is more reliable.`;
  return [{ code: "heavy-censoring", message }];
}

function turnsBack(path: Float64Array): boolean {
  const slack = EPSILON * path[path.length - 1];
  return path.some((sum, k) => sum < path[k - 1] - slack);
}
