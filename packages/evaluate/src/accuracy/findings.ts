import { TdrocError, type Warning } from "@tdroc/core";
import { standardDeviation } from "@tdroc/resample";
import { massWarnings, pairWarnings, rocPoints, type Assessment, type RocPoints } from "@tdroc/roc/internal";
import { isUndefinedResult, LostReplicates } from "../failures.js";
import { unusedDrawOptions } from "../plan/inference-plan.js";
import type { RunOptions } from "../plan/plan.js";
import { noticingPace, runJob } from "../run.js";
import { originalWeighting } from "../study/weighting.js";
import type { Repeat } from "./cross-validation.js";
import type { RiskRange } from "./curves.js";
import { widenForFewCases } from "./few-cases.js";
import { foldMeans } from "./fold-means.js";
import { InfluenceErrors } from "./influence-errors.js";
import { closedFormCells, widenToBands, type Spread } from "./intervals.js";
import type { Cell, Layout } from "./layout.js";
import { measureAll, type Observer } from "./measure-panel.js";
import type { Findings } from "./rows.js";
import { accuracyTask, type AccuracyJob, type Replicate } from "./tasks.js";

const MOST_REPLICATE_VALUES = 250_000_000;

/** Measures the original data, cross-validates and resamples. */
export async function findAll(layout: Layout, cells: readonly Cell[], risks: RiskRange, run: RunOptions) {
  const { plan, inference, validation } = layout.analysis;
  const closed = closedFormCells(layout, cells);
  const open = inference.ci === "none" ? [] : cells.filter(({ index }) => !closed.has(index));
  const unused = unusedDrawOptions(
    plan,
    open.length > 0 || plan.bands === true,
    validation !== undefined && !validation.given,
  );

  const { apparent, influence, corners, warnings } = measureOriginal(layout, closed);
  const [first] = cells;
  if (cells.every(({ index }) => apparent.reasons.has(index))) {
    throw new TdrocError("undefined-result", apparent.reasons.get(first.index) ?? "");
  }
  const resampled = Int32Array.from(open, ({ index }) => index).filter((index) => !apparent.reasons.has(index));
  const { repeats, replicates, lost } = await runLongPart(layout, resampled, risks, run);

  const { critical, resampling } = inference;
  const spreads = new Map<number, Spread>();
  for (const [index, se] of influence.errors) spreads.set(index, { ci: "influence", se, critical });
  for (const [index, values] of replicates) {
    const { sd, lost: count } = standardDeviation(values);
    if (lost.allowInterval(count)) spreads.set(index, { ci: resampling, se: sd, critical });
  }
  widenForFewCases(layout, cells, spreads);
  if (plan.bands) widenToBands(layout, cells, spreads, replicates, influence.sketches);
  const validated = validation && foldMeans(layout, cells, repeats, apparent);
  const findings: Omit<Findings, "riskRangeOf"> = { apparent, validated: validated?.values, spreads, corners };
  return { findings, warnings: [...warnings, ...(validated?.warnings ?? []), ...lost.warnings(resampling), ...unused] };
}

function measureOriginal(layout: Layout, closed: ReadonlySet<number>) {
  const { plan, study, validation, groups } = layout.analysis;
  const firstOfRoc = layout.items.findIndex(({ curve }) => curve === "roc");
  const cutoffs = plan.cutoffs && Float64Array.from(plan.cutoffs);
  const influence = new InfluenceErrors(layout, closed);
  const corners = new Map<number, RocPoints>();
  const warnings: Warning[] = [];
  const seen = new WeakSet<Assessment>();
  const observe: Observer = (cell, computed, assessment) => {
    const { measure } = layout.items[cell.item];
    if (typeof computed === "object") influence.observe(cell, computed);
    if (cell.item === firstOfRoc && !validation) corners.set(cell.index, rocPoints(assessment, cutoffs));
    const isPairs = measure.reads === "pairs";
    if ((isPairs && !measure.needs?.includes("censoring")) || seen.has(assessment)) return;
    seen.add(assessment);
    const { label } = groups[cell.group];
    for (const { code, message } of isPairs ? pairWarnings(assessment) : warningsOf(assessment)) {
      warnings.push({ code, message: label === undefined ? message : `Group ${label}: ${message}` });
    }
  };
  const apparent = measureAll(layout, originalWeighting(study), { isStrict: true, observe });
  return { apparent, influence, corners, warnings };
}

/** A measure that reads only risks can be defined where the masses are not. */
function warningsOf(assessment: Assessment): Warning[] {
  try {
    return massWarnings(assessment);
  } catch (error) {
    if (isUndefinedResult(error)) return [];
    throw error;
  }
}

async function runLongPart(layout: Layout, resampled: Int32Array, risks: RiskRange, run: RunOptions) {
  const { plan, study, inference, validation } = layout.analysis;
  const count = resampled.length > 0 ? inference.replicates : 0;
  if (resampled.length * count > MOST_REPLICATE_VALUES) {
    const remedy = "Ask for fewer horizons, groups or --replicates.";
    throw new TdrocError(
      "too-large",
      `${count} replicates of ${resampled.length} results are too many to keep. ${remedy}`,
    );
  }
  const repeats = new Array<Repeat>(validation?.repeats ?? 0);
  const columns = Array.from(resampled, () => new Float64Array(count));
  const lost = new LostReplicates(count);
  if (repeats.length + count > 0) {
    const job: AccuracyJob = { kind: "accuracy", table: study.source, plan, risks, resampled };
    const consume = (result: Repeat | Replicate, index: number) => {
      if ("folds" in result) repeats[index - count] = result;
      else {
        for (let k = 0; k < columns.length; k++) columns[k][index] = result.numbers[k];
        lost.add(index, result.reason);
      }
    };
    await runJob(repeats.length + count, accuracyTask(layout, resampled), consume, job, noticingPace(run));
  }
  return { repeats, replicates: new Map(columns.map((values, k) => [resampled[k], values])), lost };
}
