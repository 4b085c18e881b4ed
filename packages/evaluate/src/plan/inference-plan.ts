import { criticalValue } from "@tdroc/core/distributions";
import { type Warning } from "@tdroc/core/internal";
import type { IntervalKind, Row, Settings } from "../results/result.js";
import { withDefaults } from "./options/table.js";
import type { InferencePlan, StudyPlan } from "./plan.js";
import { refuseGiven, usage } from "./usage.js";

/** How intervals are made, with the defaults filled in. */
export interface Inference extends Required<InferencePlan> {
  /** How to resample whatever has no closed form. */
  readonly resampling: "perturb" | "bootstrap";
  /** Whether subsamples may stand in for replicates, as the plan asks for none in particular. */
  readonly maySubsample: boolean;
  readonly bands: boolean;
}

export function inferenceOf(plan: InferencePlan & StudyPlan & { bands?: boolean }): Inference {
  const { ci, replicates, seed, level, bands = false } = withDefaults("evaluate", plan);
  if (ci === "bootstrap" && plan.design) {
    throw usage("--ci bootstrap ignores how the sample was drawn, so it is wrong under --design. Use --ci perturb.");
  }
  const resampling = ci === "bootstrap" ? ci : "perturb";
  criticalValue(level);
  return {
    ci,
    replicates,
    seed,
    level,
    resampling,
    bands,
    maySubsample: ci === "auto" && plan.replicates === undefined,
  };
}

/** The settings that describe the intervals of the rows. `isRandom` says whether the seed had another use. */
export function intervalSettings(inference: Inference, rows: readonly Row[], isRandom = false): Settings {
  const kinds = new Set<IntervalKind>();
  for (const { ci } of rows) if (ci) kinds.add(ci);
  const isDrawn = inference.bands || kinds.has(inference.resampling);
  return {
    intervals: [...kinds],
    level: inference.ci === "none" ? undefined : inference.level,
    replicates: isDrawn ? inference.replicates : undefined,
    seed: isDrawn || isRandom || kinds.has("subsample") ? inference.seed : undefined,
  };
}

/** Says so if the plan gave options for random draws, and nothing was drawn. Unless `--ci auto` chose that, it is an error. */
export function unusedDrawOptions(plan: InferencePlan, isResampled: boolean, isRandom: boolean): Warning[] {
  // Then nothing is drawn only if no row has enough subjects for an interval, which its reason says.
  if (plan.ci === "perturb" || plan.ci === "bootstrap") return [];
  const unused = [
    ...(isResampled ? [] : ["replicates" as const]),
    ...(isResampled || isRandom ? [] : ["seed" as const]),
  ];
  if ((plan.ci ?? "auto") !== "auto") refuseGiven(plan, unused, `has no use here, as --ci ${plan.ci} draws nothing`);
  return unused
    .filter((option) => plan[option] !== undefined)
    .map((option) => ({
      code: "unused-option",
      message: `--${option} played no part, as every interval has a closed form. --ci perturb would resample.`,
    }));
}
