import { firstBeyond, toTable, type Columns, type Table, type Warning } from "@tdroc/core/internal";
import { survivalTable } from "@tdroc/survival";
import { checkHorizons } from "../plan/horizons.js";
import type { SurvivalPlan } from "../plan/plan.js";
import type { Result, Row } from "../results/result.js";
import { countsOf } from "../study/counts.js";
import { groupsOf, type Group } from "../study/groups.js";
import { checkOptions } from "../plan/check-options.js";
import { openStudy } from "../study/study.js";
import { tidy, tidyWarnings } from "../results/tidy.js";
import { optionSettings } from "../plan/settings.js";

const MEASURES = ["survival", "cumhaz", "incidence"] as const;

/** Kaplan–Meier survival, Nelson–Aalen cumulative hazard and Aalen–Johansen cumulative incidence, with intervals. */
export function survival(data: Table | Columns, plan: SurvivalPlan): Result {
  const situation = checkOptions("survival", plan);
  const { by, level = 0.95 } = plan;
  const hasIntervals = plan.ci !== "none";
  const horizons = plan.at && checkHorizons(plan.at);
  const study = openStudy(toTable(data), plan, { cohortColumns: by === undefined ? [] : [by] });
  const groups = groupsOf(study, by);

  const rows: Row[] = [];
  for (const { label, sample } of groups) {
    const place = label === undefined ? {} : { group: label };
    for (const curves of survivalTable(sample, { horizons, level, robust: plan.weights !== undefined })) {
      for (const measure of MEASURES) {
        const { time, atRisk, [measure]: value } = curves;
        rows.push({ measure, time, ...place, atRisk, ...(hasIntervals ? value : { estimate: value.estimate }) });
      }
    }
  }
  const competing = study.whole.cohort.hasCompeting ? "controls" : undefined;
  return {
    rows,
    n: study.sample.cohort.size,
    counts: countsOf(study, groups, horizons ?? []),
    warnings: tidyWarnings(groups.flatMap((group) => pastFollowUp(group, horizons ?? []))),
    settings: tidy({ ...optionSettings(situation), at: horizons, competing, level: hasIntervals ? level : undefined }),
  };
}

function pastFollowUp({ label, sample: { cohort } }: Group, horizons: readonly number[]): Warning[] {
  const horizon = horizons.find((time) => firstBeyond(cohort, time) === cohort.size);
  if (horizon === undefined) return [];
  const whose = label === undefined ? "" : ` of group ${label}`;
  const message = `${horizon} is at or past the end of follow-up${whose}, ${cohort.times.at(-1)}. From there the curves keep their last values.`;
  return [{ code: "past-follow-up", message }];
}
