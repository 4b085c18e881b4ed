import { countAtMost, timeTolerance } from "@tdroc/core/internal";
import type { GroupedSteps } from "./group-steps.js";

/** The derivative of one group's curve at `time` by the weight of each subject of the whole cohort. */
export function curveDerivatives(
  steps: GroupedSteps,
  group: number,
  curve: "survival" | "cumhaz" | "incidence",
  time: number,
): Float64Array {
  const { cohort } = steps.data;
  const passed = countAtMost(steps.times, time + timeTolerance(cohort.times));
  const by = steps.zeros();
  if (curve !== "cumhaz") by[curve][passed] = 1;
  else {
    const { atRisk, events } = steps.groups[group];
    for (let j = 0; j < passed; j++) {
      if (events[j] === 0) continue;
      by.events[j] = 1 / atRisk[j];
      by.atRisk[j] = -events[j] / atRisk[j] ** 2;
    }
  }
  return steps.pullBack(group, by, new Float64Array(cohort.size));
}
