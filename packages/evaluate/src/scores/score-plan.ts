import { checkKept } from "@tdroc/models/internal";
import type { Plugins } from "../plan/plugins.js";
import type { ModelScore, Score } from "../plan/score.js";
import { usage } from "../plan/usage.js";
import type { ScoreSettings } from "../results/result.js";
import { tidy } from "../results/tidy.js";
import { unitOf } from "../study/subject-options.js";
import type { ScoreContext, ScoreKind, SetFinder } from "./kind.js";
import { MARKER, planMarker, type MarkerPlan } from "./marker.js";
import { MODEL, planModel, planUpdate, type FittingOptions } from "./model.js";
import { planRisk, RISK, type RiskPlan } from "./risk.js";
import { planSaved, SAVED, type SavedPlan } from "./saved.js";
import type { FormulaPlan } from "./study-model.js";

export type { FormulaPlan, SavedPlan };

/** A score, understood but not yet read from the data. */
export type ScorePlan = MarkerPlan | RiskPlan | FormulaPlan | SavedPlan;

type ScoreOptions = FittingOptions & Parameters<typeof unitOf>[0];

/** What is particular to a score's kind. */
export function kindOf({ kind }: ScorePlan): ScoreKind<ScorePlan> {
  return { marker: MARKER, risk: RISK, model: MODEL, saved: SAVED }[kind];
}

/** Without `findSet`, which knows the data, each pattern in `columns()` stands for itself. */
export function planScores(
  scores: readonly Score[],
  options: ScoreOptions,
  plugins: Plugins,
  findSet?: SetFinder,
): ScorePlan[] {
  if (!Array.isArray(scores) || scores.length === 0) {
    throw usage("A score is needed: give --marker, --risk, --model or --load.");
  }
  const plans = scores.map((score) => labelled(planScore(checkKeys(score), { options, plugins, findSet }), score));
  const labels = new Set<string>();
  const repeated = plans.find(({ label }) => labels.size === labels.add(label).size);
  if (repeated) throw usage(`The score "${repeated.label}" is given twice.`);
  const formulas = plans.flatMap((plan) => (plan.kind === "model" ? plan.formula : []));
  if (findSet && formulas.length > 0) checkKept(formulas, options.keep);
  return formulas.length > 1
    ? plans.map((plan) => (plan.kind === "model" ? { ...plan, isOneOfMany: true } : plan))
    : plans;
}

export function scoreSettings(score: ScorePlan): ScoreSettings {
  return tidy({ label: score.label, kind: score.kind, ...kindOf(score).settings(score) });
}

function planScore(score: Score, context: ScoreContext<ScoreOptions>): ScorePlan {
  const { options, plugins } = context;
  const { marker, risk, survival, saved, model } = Object(score) as Record<string, unknown>;
  const unit = unitOf(options);
  if (typeof marker === "string") return planMarker(marker, unit);
  if (typeof risk === "string") return planRisk(risk, false, unit);
  if (typeof survival === "string") return planRisk(survival, true, unit);
  if (model !== undefined) return planModel(score as ModelScore, context);
  if (typeof saved === "string") {
    const plan = planSaved(saved, plugins.models, unit);
    return options.update ? planUpdate(plan, options.update, options) : plan;
  }
  throw usage(
    'A score is one of { marker: "column" }, { risk: "column" }, { survival: "column" }, { model: "cox:a+b" } and { saved: text }.',
  );
}

/** A score has one kind, and besides it only what goes with that kind. */
function checkKeys(score: Score): Score {
  const keys = Object.keys(score ?? {}).filter((key) => key !== "label" && !(key === "formula" && "model" in score));
  if (keys.length > 1)
    throw usage(`A score has one kind and may have a label, but this has "${keys.join('" and "')}".`);
  return score;
}

function labelled(plan: ScorePlan, { label }: Score): ScorePlan {
  if (label === undefined || label === plan.label) return plan;
  if (typeof label !== "string" || label === "") throw usage(`The label of ${plan.label} must be text.`);
  return { ...plan, label };
}
