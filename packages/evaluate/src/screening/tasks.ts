import type { Table } from "@tdroc/core";
import type { ScreenPlan } from "../plan/plan.js";
import { markerScreener, type MarkerRows } from "./marker-rows.js";
import { prepareScreening, type Screening } from "./screening.js";

/** A task reads about this many values, which takes some milliseconds. */
const VALUES_PER_TASK = 50_000;

/** The markers in blocks, each of which is a task. */
export function screeningTasks(screening: Screening) {
  const { names, study } = screening;
  const screenSome = markerScreener(screening);
  const size = Math.ceil(VALUES_PER_TASK / Math.max(study.sample.cohort.size, 200));
  const task = (index: number): MarkerRows => screenSome(names.slice(index * size, (index + 1) * size));
  return { count: Math.ceil(names.length / size), task };
}

/** A worker's task. A wide table that `readTable` put in shared memory reaches it without a copy. */
export async function screeningJob({ table, plan }: { table: Table; plan: ScreenPlan }) {
  return screeningTasks(prepareScreening(table, plan)).task;
}
