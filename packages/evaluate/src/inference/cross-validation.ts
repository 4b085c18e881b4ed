import type { Warning } from "@tdroc/core";
import { randomStreams } from "@tdroc/core/random";
import type { Inference } from "../plan/inference-plan.js";
import { drawingOf, sparingOf } from "./drawing.js";
import type { ClosedForm, Drawing, Estimand, Schedule, Validation } from "./estimand.js";
import { replicatesOf, type Replicate } from "./replicates.js";
import { readerOf } from "./sheet.js";

type CrossValidation = Extract<Validation, { kind: "cv" }>;

/** Flips the seed, so that the folds and the replicates draw from different streams. */
const FOLD_STREAMS = 0x5bd1e995;
/** Repeats have all but the same variance once they hold this many units between them, so the rest are spared it. */
const ENOUGH_UNITS = 20_000;

/** What one dealing of the folds gave. Targets are named by their indexes. */
export interface Repeat {
  readonly numbers: Float64Array;
  readonly reasons: ReadonlyMap<number, string>;
  readonly warnings: readonly Warning[];
  /** The closed forms, with the held-out predictions fixed. */
  readonly errors: ReadonlyMap<number, ClosedForm>;
  /** The targets that have none, and this repeat's share of their replicates, each less the repeat's own value. */
  readonly open: readonly number[];
  readonly replicates: readonly Replicate[];
  readonly drawing: Drawing;
}

/** The task that deals the folds once, and gives the held-out values with their errors. */
export function repeatsOf(
  estimand: Estimand,
  { folds, repeats, given }: CrossValidation,
  inference: Inference,
  schedule: Schedule,
): (repeat: number) => Repeat {
  const { validated, uncertain } = schedule;
  const { targets, units } = estimand;
  const streamOf = randomStreams((inference.seed ^ FOLD_STREAMS) >>> 0);
  const taken = (how: string) =>
    validated.filter((index) => targets[index].validation === how && !targets[index].contrast);
  const [averaged, pooled] = [taken("folds"), taken("pooled")];
  const isSpared = sparingOf(estimand, inference, true);
  const isClosable = (index: number) => !targets[index].interval && !isSpared(index, schedule.sizes.get(index) ?? 0);
  const errors = inference.ci === inference.resampling ? [] : uncertain.filter(isClosable);
  const readFolds = readerOf(estimand, { values: averaged });
  const readPooled = readerOf(estimand, { values: pooled });
  const readErrors = readerOf(estimand, { values: [...pooled, ...uncertain], errors, sketches: inference.bands });
  const measured = Math.min(repeats, Math.ceil(ENOUGH_UNITS / units.count));

  return (repeat) => {
    const training = { foldOf: given ?? units.deal(folds, streamOf(repeat)), folds };
    const split = { training, test: units.original };
    const [sheet, means] = [
      (repeat < measured ? readErrors : readPooled)(split),
      readFolds({ ...split, averagesFolds: true }),
    ];
    const lacking = uncertain.filter((index) => Number.isFinite(sheet.numbers[index]) && !sheet.errors.has(index));
    const open = repeat < measured ? lacking : [];
    const replicates: Replicate[] = [];
    const drawing = drawingOf(estimand, inference, schedule, open, true);
    if (open.length > 0 && inference.ci !== "influence") {
      const replicate = replicatesOf(estimand, inference, drawing, open, training);
      for (let b = Math.ceil((drawing.count * repeat) / measured); b < (drawing.count * (repeat + 1)) / measured; b++) {
        const { values, reason } = replicate(b);
        replicates.push({ values: values.map((value, k) => value - (sheet.numbers[open[k]] || 0)), reason });
      }
    }
    const { numbers, reasons } = sheet;
    for (const index of averaged) {
      numbers[index] = means.numbers[index];
      const reason = means.reasons.get(index);
      if (reason) reasons.set(index, reason);
    }
    return {
      numbers,
      reasons,
      warnings: [...means.warnings, ...sheet.warnings],
      errors: sheet.errors,
      open,
      replicates,
      drawing,
    };
  };
}
