import { formatTime, type TimeUnit } from "@tdroc/core/internal";
import { isUndefinedResult } from "../failures.js";
import type { Inference } from "../plan/inference-plan.js";
import type { RunOptions } from "../plan/plan.js";
import type { JobData } from "../run.js";
import type { Part } from "../study/parts.js";
import type { Study } from "../study/study.js";
import type { Estimand } from "./estimand.js";
import type { Finding } from "./finding.js";
import { poolImputations } from "./imputations.js";
import { infer, type Inferred } from "./infer.js";
import { type PlacedWarning } from "../accuracy/switches.js";

/** A study, made ready for inference. */
export interface Ready {
  readonly estimand: Estimand;
  /** What a worker needs to make that estimand, besides its place among the parts. */
  readonly job: JobData;
}

/** A part that was analysed: each of its imputed data sets or its one study, and what was found there. */
export interface Analysed<Own> {
  readonly sets: readonly (Own & { readonly inferred: Inferred })[];
  /** The findings, pooled over the sets. */
  readonly findings: readonly Finding[];
}

/**
 * Infers within each imputed data set of each part, and pools over the sets. `prepare` is given the first set of the
 * part, and the first of all, for their grids. A landmark that fails has undefined findings, unless all do.
 */
export async function inferParts<Own extends Ready>(
  parts: readonly Part[],
  prepare: (study: Study, first: { ofPart?: Own; ofAll?: Own }) => Own,
  inference: Inference,
  run: RunOptions,
) {
  const outcomes: (Analysed<Own> | Error)[] = [];
  let ofAll: Own | undefined;
  for (const [part, { landmark, studies }] of parts.entries()) {
    try {
      const sets: Analysed<Own>["sets"][number][] = [];
      for (const [set, study] of studies().entries()) {
        const own = prepare(study, { ofPart: sets[0], ofAll });
        ofAll ??= own;
        const [before, count] = [part * studies().length + set, parts.length * studies().length];
        const onProgress = (done: number, total: number) => run.onProgress?.(before * total + done, count * total);
        sets.push({
          ...own,
          inferred: await infer(own.estimand, inference, { ...run, onProgress }, { ...own.job, part, set }),
        });
      }
      const each = sets.map(({ inferred }) => inferred.findings);
      const pooled = sets.length > 1 ? poolImputations(each, inference.seed) : each[0];
      outcomes.push({
        sets,
        findings: landmark === undefined ? pooled : pooled.map((finding) => ({ ...finding, landmark })),
      });
    } catch (error) {
      if (landmark === undefined || !isUndefinedResult(error, ["fit-failed", "bad-design"])) throw error;
      outcomes.push(error);
    }
  }
  const analysed = outcomes.filter((outcome): outcome is Analysed<Own> => !(outcome instanceof Error));
  if (analysed.length === 0) throw outcomes[0];
  const undefinedAt = (landmark: number | undefined, reason: string) =>
    analysed[0].findings
      .filter(({ target }) => target.fields.row === undefined)
      .map(({ target }): Finding => ({ target, landmark, estimate: NaN, reason }));
  return {
    analysed,
    findings: outcomes.flatMap((outcome, k) =>
      outcome instanceof Error ? undefinedAt(parts[k].landmark, outcome.message) : outcome.findings,
    ),
    isResampled: analysed.some(({ sets }) => sets.some(({ inferred }) => inferred.isResampled)),
  };
}

/** The warnings of a study, saying which landmark they are about. */
export function atLandmark(
  { landmark }: Study,
  unit: TimeUnit | undefined,
  warnings: readonly PlacedWarning[],
): readonly PlacedWarning[] {
  if (landmark === undefined) return warnings;
  const when = formatTime(landmark, unit);
  return warnings.map(({ code, message, switched }) => ({
    code,
    message: `Landmark ${when}: ${message}`,
    switched: switched && { ...switched, place: `${switched.place} from landmark ${when}` },
  }));
}
