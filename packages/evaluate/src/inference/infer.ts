import type { Warning } from "@tdroc/core";
import { leastSize, tooFewReason } from "@tdroc/core/distributions";
import { influenceReplicates, Replicates } from "@tdroc/resample/internal";
import type { Inference } from "../plan/inference-plan.js";
import type { RunOptions } from "../plan/plan.js";
import { usage } from "../plan/usage.js";
import { noticingPace, runJob, type JobData } from "../run.js";
import { repeatsOf, type Repeat } from "./cross-validation.js";
import type { Estimand, Schedule, Target } from "./estimand.js";
import { distanceErrors, parametersOf } from "./distances.js";
import { drawingOf, sparingOf } from "./drawing.js";
import type { Finding } from "./finding.js";
import { optimismOf } from "./optimism.js";
import { replicatesOf, resampledErrors, type Replicate } from "./replicates.js";
import { readerOf, type Sheet } from "./sheet.js";
import { crossValidated, lessOptimism, type Validated } from "./validated.js";

/** What was found of each target that gives a row. */
export interface Inferred<Own extends Target = Target> {
  readonly findings: readonly Finding<Own>[];
  readonly warnings: readonly Warning[];
  /** Whether any replicates were drawn. */
  readonly isResampled: boolean;
}

/**
 * Estimates, validates and finds the error of each target: in closed form where every stage has derivatives, and
 * otherwise from replicates. `job` is what a worker needs to make the same estimand.
 */
export async function infer<Own extends Target>(
  estimand: Estimand<Own>,
  inference: Inference,
  run: RunOptions,
  job?: JobData,
): Promise<Inferred<Own>> {
  const { schedule, count, task, consume, finish } = inquire(estimand, inference);
  const isFolds = schedule.resampled.length === 0 && estimand.validation?.kind === "cv";
  const quicker = isFolds
    ? "Fewer --cv-repeats would be quicker."
    : "Fewer --replicates, or --ci none, would be quicker.";
  await runJob(count, task, consume, job && { ...job, inference, schedule }, noticingPace(run, quicker));
  return finish();
}

/** The same, without a pause or another thread, for a caller that is itself a task. */
export function inferAtOnce<Own extends Target>(estimand: Estimand<Own>, inference: Inference): Inferred<Own> {
  const { count, task, consume, finish } = inquire(estimand, inference);
  for (let index = 0; index < count; index++) consume(task(index), index);
  return finish();
}

/** The long part, as numbered tasks: first the replicates, and then the repeats or samples of the validation. */
export function tasksOf(estimand: Estimand, inference: Inference, schedule: Schedule) {
  const { resampled, validated } = schedule;
  const validation = validated.length > 0 ? estimand.validation : undefined;
  const drawing = drawingOf(estimand, inference, schedule, resampled);
  const [replicates, replicate] = [drawing.count, replicatesOf(estimand, inference, drawing, resampled)];
  const [rounds, validate] =
    validation?.kind === "cv"
      ? [validation.repeats, repeatsOf(estimand, validation, inference, schedule)]
      : [validation?.samples ?? 0, optimismOf(estimand, inference, validated)];
  const task = (index: number): Replicate | Repeat =>
    index < replicates ? replicate(index) : validate(index - replicates);
  return { drawing, rounds, task };
}

function inquire<Own extends Target>(estimand: Estimand<Own>, inference: Inference) {
  const { targets, validation } = estimand;
  const { original, schedule } = readOriginal(estimand, inference);
  const { drawing, rounds, task } = tasksOf(estimand, inference, schedule);
  const replicates = drawing.count;
  const drawn = new Replicates(schedule.resampled.length, replicates);
  const results = new Array<Replicate | Repeat>(rounds);
  const consume = (result: Replicate | Repeat, index: number) => {
    if (index >= replicates) results[index - replicates] = result;
    else if ("values" in result) drawn.add(index, result.values, result.reason);
  };

  function finish(): Inferred<Own> {
    const validated: Validated =
      validation?.kind === "cv" && rounds > 0
        ? crossValidated(targets, schedule, results as Repeat[], original)
        : lessOptimism(targets, schedule, results as Replicate[], original);
    const resampled = resampledErrors(targets, schedule.resampled, drawn, drawing, original.numbers);
    const closed = new Map([...original.errors, ...validated.closed]);
    const sketched = [...closed].flatMap(([index, { sketch }]) => (sketch ? [{ index, sketch }] : []));
    const draws =
      sketched.length > 0
        ? influenceReplicates(
            sketched.map(({ sketch }) => sketch),
            inference,
          )
        : [];
    const drawsOf = new Map(sketched.map(({ index }, k) => [index, draws[k]]));
    const findingAt = (index: number): Finding<Own> => {
      const [apparent, own, form] = [original.numbers[index], validated.values.get(index), closed.get(index)];
      const error = form
        ? { ci: form.ci, variance: form.variance, degrees: form.degrees, draws: drawsOf.get(index) }
        : (resampled.get(index) ?? validated.resampled.get(index));
      return {
        target: targets[index],
        estimate: own?.estimate ?? apparent,
        reason: own?.reason ?? original.reasons.get(index),
        sizes: original.sizes.get(index),
        error: error && own?.between ? { ...error, variance: error.variance + own.between } : error,
        fields: own && { apparent },
      };
    };
    const distanceErrorAt = distanceErrors(findingAt, original.gaps);
    const findings = targets.flatMap(({ isHidden }, index) => {
      if (isHidden) return [];
      const isDistance = inference.ci !== "none" && parametersOf(targets, index).length > 0;
      return isDistance ? { ...findingAt(index), error: distanceErrorAt(index) } : findingAt(index);
    });
    if (inference.ci === "influence") refuseOpen(targets, validated.open);
    const lost = drawn.warnings(inference.resampling === "bootstrap" ? "--ci perturb" : undefined);
    const isResampled = replicates > 0 || sketched.length > 0 || validated.open.length > 0;
    return { findings, warnings: [...original.warnings, ...validated.warnings, ...lost], isResampled };
  }
  return { schedule, count: replicates + rounds, task, consume, finish };
}

function readOriginal(estimand: Estimand, inference: Inference): { original: Sheet; schedule: Schedule } {
  const { ci, resampling, bands } = inference;
  const { targets, units } = estimand;
  const shown = [...targets.keys()].filter((index) => !targets[index].isHidden);
  // The error of a distance comes from those of its curve's parameters.
  const carriersOf = (indexes: readonly number[]) => [
    ...new Set(
      indexes.flatMap((index) => (parametersOf(targets, index).length > 0 ? parametersOf(targets, index) : index)),
    ),
  ];
  const isClosable = (index: number) => !targets[index].validation && !targets[index].interval;
  const original = readerOf(estimand, {
    values: ci === "none" ? shown : [...shown, ...carriersOf(shown)],
    errors: ci === "none" || ci === resampling ? [] : carriersOf(shown).filter(isClosable),
    isSpared: sparingOf(estimand, inference),
    sketches: bands,
    sizes: ci !== "none",
    isOriginal: true,
  })({ training: units.original, test: units.original });

  const defined = shown.filter((index) => Number.isFinite(original.numbers[index]));
  const uncertain = carriersOf(
    defined.filter(
      (index) => ci !== "none" && targets[index].interval !== "none" && !tooFewReason(original.sizes.get(index) ?? {}),
    ),
  );
  const isValidated = (index: number) => targets[index].validation !== undefined;
  const open = uncertain.filter((index) => !isValidated(index) && !original.errors.has(index));
  if (ci === "influence") refuseOpen(targets, open);
  const validated = [...new Set([...defined, ...uncertain])].filter(isValidated);
  const sizes = new Map(uncertain.map((index) => [index, leastSize(original.sizes.get(index) ?? {})]));
  return { original, schedule: { resampled: open, validated, uncertain: uncertain.filter(isValidated), sizes } };
}

function refuseOpen(targets: readonly Target[], [first]: readonly number[]): void {
  if (first === undefined) return;
  const { measure, score } = targets[first].fields;
  throw usage(`--ci influence has no closed form for ${measure}${score ? ` of ${score}` : ""} here. Use --ci auto.`);
}
