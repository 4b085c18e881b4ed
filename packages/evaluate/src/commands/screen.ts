import { formatTime, type TimeUnit, TdrocError, toTable, type TableLike, type Warning } from "@tdroc/core/internal";
import { checkOptions } from "../plan/check-options.js";
import type { RunOptions, ScreenPlan } from "../plan/plan.js";
import { optionSettings } from "../plan/settings.js";
import type { ScreenResult, ScreenRow } from "../results/screen-result.js";
import { tidy, tidyWarnings } from "../results/tidy.js";
import { runJob, type JobData } from "../run.js";
import { adjustedP } from "../screening/false-discovery.js";
import type { MarkerRows } from "../screening/marker-rows.js";
import { prepareScreening } from "../screening/screening.js";
import { screeningTasks } from "../screening/tasks.js";
import { countsOf } from "../study/counts.js";
import { unitOf } from "../study/subject-options.js";

/**
 * The AUC and the Cox coefficient of each of many markers, with p-values that hold far into the tail, and Benjamini and
 * Hochberg's q. Each marker uses its own complete rows. One that fails has undefined rows, and the rest go on.
 * @example await screen(table, { time: "time", event: "death", markers: ["G*"], at: [1825] })
 */
export async function screen(data: TableLike, plan: ScreenPlan, run: RunOptions = {}): Promise<ScreenResult> {
  run.signal?.throwIfAborted();
  const situation = checkOptions("screen", plan);
  const table = toTable(data);
  const screening = prepareScreening(table, plan);
  const { names, study, everybody, horizons, level } = screening;
  const { count, task } = screeningTasks(screening);
  const job = { kind: "screen", table, plan: plan as JobData["plan"], readsInPlace: true };
  const blocks = new Array<MarkerRows>(count);
  await runJob(count, task, (block, index) => (blocks[index] = block), job, run);

  const rows = blocks.flatMap((block) => block.rows);
  if (rows.every(({ estimate }) => estimate === null)) throw new TdrocError("undefined-result", rows[0].reason ?? "");
  const families = Array.from({ length: horizons.length + 1 }, (_, k) =>
    names.map((_, j) => rows[j * (horizons.length + 1) + k]),
  );
  for (const family of families) addQ(family);
  const byScore = blocks.reduce((total, block) => total + block.byScore, 0);
  const competing = study.whole.cohort.hasCompeting ? (plan.competing ?? "controls") : undefined;
  const intervals = [...new Set(rows.flatMap(({ ci }) => ci ?? []))];
  return {
    rows,
    n: study.sample.cohort.size,
    counts: countsOf(study, [everybody], horizons),
    warnings: tidyWarnings([
      ...(study.design?.warnings ?? []),
      ...families.flatMap((family) => untested(family, unitOf(plan))),
    ]),
    settings: tidy({
      ...optionSettings(situation),
      at: horizons,
      markers: names.length,
      byScore,
      competing,
      level,
      intervals,
    }),
  };
}

function addQ(family: readonly ScreenRow[]): void {
  adjustedP(Float64Array.from(family, ({ p }) => p ?? NaN)).forEach((q, j) => {
    if (!Number.isNaN(q)) Object.assign(family[j], { q });
  });
}

function untested(family: readonly ScreenRow[], unit?: TimeUnit): Warning[] {
  const failed = family.filter(({ p }) => p === undefined);
  if (failed.length === 0) return [];
  const [{ score, time, reason = "" }] = failed;
  const what = time === undefined ? "hazard ratio" : `AUC at ${formatTime(time, unit)}`;
  const who = failed.length === 1 ? `"${score}" has` : `${failed.length} markers have`;
  const first = failed.length === 1 ? "" : ` The first is "${score}".`;
  return [{ code: "untested-markers", message: `${who} no test of the ${what}.${first} ${reason}`.trim() }];
}
