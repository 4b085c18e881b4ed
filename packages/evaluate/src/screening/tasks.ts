import { columnFinder, TdrocError, type Table } from "@tdroc/core/internal";
import { columnsWithRoles } from "../plan/column-sets.js";
import type { ScreenPlan } from "../plan/plan.js";
import type { JobData } from "../run.js";
import { selectColumns } from "../study/complete-rows.js";
import { joinedTable } from "../study/subjects.js";
import { markerScreener, type MarkerRows } from "./marker-rows.js";
import { prepareScreening, type Screening } from "./screening.js";

/** A task reads about this many values, which takes some milliseconds. */
const VALUES_PER_TASK = 50_000;

/** What a worker needs. The study comes without the markers, so that no thread copies them in order to select rows. */
export interface ScreenJob {
  readonly table: Table;
  readonly plan: ScreenPlan;
  /** The given row of each row of `markers`. */
  readonly kept?: Int32Array;
  readonly markers: Table;
  readonly names: readonly string[];
}

/** The markers in blocks, each of which is a task. */
export function screeningTasks(screening: Screening, { markers, names }: Pick<ScreenJob, "markers" | "names">) {
  const screenSome = markerScreener(screening, markers);
  const size = Math.ceil(VALUES_PER_TASK / Math.max(screening.study.sample.cohort.size, 200));
  const task = (index: number): MarkerRows => screenSome(names.slice(index * size, (index + 1) * size));
  return { count: Math.ceil(names.length / size), task };
}

/** What the workers are sent. Markers that a reader put in shared memory stay there. */
export function screenJob(
  given: Table,
  { plan, study }: Screening,
  own: Pick<ScreenJob, "markers" | "names">,
): JobData {
  const roles = columnsWithRoles(plan).flatMap((name) => [name, ...name.split(",")]);
  const withoutMarkers = (table: Table) => {
    const find = columnFinder(Object.keys(table.columns));
    return selectColumns(table, [...new Set(roles.flatMap((name) => find(name) ?? []))]);
  };
  const join = joinedTable(plan);
  const sent = { ...plan, ...(join && { join: withoutMarkers(join) }) } as JobData["plan"];
  return { kind: "screen", table: withoutMarkers(given), plan: sent, kept: study.kept, ...own };
}

export async function screeningJob(job: ScreenJob): Promise<(index: number) => MarkerRows> {
  const screening = prepareScreening(job.table, job.plan, []);
  if (screening.study.kept?.join() !== job.kept?.join()) {
    throw new TdrocError("worker-failed", "The markers decide which rows are merged here. Use --threads 1.");
  }
  return screeningTasks(screening, job).task;
}
