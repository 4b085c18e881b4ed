import { cellNumber, timeTolerance } from "@tdroc/core/internal";
import { builtInModel, checkKept, loadModel, termColumns, type LoadedModel, type Model } from "@tdroc/models/internal";
import type { ModelPlan, ModelScore, SavedScore, Score } from "../plan/plan.js";
import type { Plugins } from "../plan/plugins.js";
import { usage } from "../plan/usage.js";
import type { ScoreSettings } from "../results/result.js";
import { tidy } from "../results/tidy.js";
import { planFormula, type FormulaPlan, type SetFinder } from "./formula-plan.js";

interface Described<Kind> {
  readonly kind: Kind;
  readonly label: string;
  /** The columns that it reads. */
  readonly columns: readonly string[];
}

export interface MarkerPlan extends Described<"marker"> {
  readonly reversed: boolean;
}

export interface RiskPlan extends Described<"risk"> {
  /** The horizon of each column, if they were given. */
  readonly horizons?: readonly number[];
}

export type { FormulaPlan };

export interface SavedPlan extends Described<"saved"> {
  readonly loaded: LoadedModel;
}

/** A score, understood but not yet read from the data. */
export type ScorePlan = MarkerPlan | RiskPlan | FormulaPlan | SavedPlan;

/** Without `findSet`, which knows the data, each pattern in `columns()` stands for itself. */
export function planScores(
  scores: readonly Score[],
  options: ModelPlan,
  plugins: Plugins,
  findSet?: SetFinder,
): ScorePlan[] {
  if (!Array.isArray(scores) || scores.length === 0) {
    throw usage("A score is needed: give --marker, --risk, --model or --load.");
  }
  const plans = scores.map((score) => labelled(planScore(checkKeys(score), options, plugins, findSet), score));
  const labels = new Set<string>();
  const repeated = plans.find(({ label }) => labels.size === labels.add(label).size);
  if (repeated) throw usage(`The score "${repeated.label}" is given twice.`);
  const formulas = plans.flatMap((plan) => (plan.kind === "model" ? plan.formula : []));
  if (findSet && formulas.length > 0) checkKept(formulas, options.keep);
  return plans;
}

export function planSaved({ saved, label = "saved model" }: SavedScore, plugins: Plugins): SavedPlan {
  const loaded = loadModel(saved, { plugins: plugins.models });
  return { kind: "saved", label, columns: termColumns(loaded.terms), loaded };
}

export function readsCensoring(score: ScorePlan): boolean {
  return score.kind === "model" && score.model.readsCensoring === true;
}

export function scoreSettings(score: ScorePlan): ScoreSettings {
  const { kind, label } = score;
  if (kind === "marker") return { label, kind, reversed: score.reversed };
  if (kind === "model") return tidy({ label, kind, model: score.model.name, ratio: score.model.ratio });
  return { label, kind };
}

/** The index of the column of risks for a horizon. */
export function riskColumnAt({ label, horizons }: RiskPlan, horizon: number): number {
  if (!horizons) return 0;
  const index = horizons.findIndex((own) => Math.abs(own - horizon) <= timeTolerance([horizon]));
  if (index < 0) throw usage(`--risk ${label} has no column for the horizon ${horizon}.`);
  return index;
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

function planScore(score: Score, options: ModelPlan, plugins: Plugins, findSet?: SetFinder): ScorePlan {
  const has = <Key extends string>(key: Key) => typeof score === "object" && score !== null && key in score;
  if (has("model")) return planModel(score as ModelScore, options, plugins, findSet);
  if (has("saved")) return planSaved(score as SavedScore, plugins);
  const { marker, risk } = (score ?? {}) as { marker?: unknown; risk?: unknown };
  if (typeof risk === "string") return planRisk(risk);
  if (typeof marker !== "string") {
    throw usage(
      'A score is one of { marker: "column" }, { risk: "column" }, { model: "cox:a+b" } and { saved: text }.',
    );
  }
  return { kind: "marker", label: marker, columns: [marker.replace(/^-/, "")], reversed: marker.startsWith("-") };
}

function planRisk(label: string): RiskPlan {
  if (!/@[\d.]/.test(label)) return { kind: "risk", label, columns: [label] };
  const parts = label.split(",").map((part) => /^\s*(.+)@([^@]+?)\s*$/.exec(part));
  const horizons = parts.map((part) => cellNumber(part?.[2]));
  if (horizons.some(Number.isNaN) || new Set(horizons).size < horizons.length) {
    throw usage(`--risk takes a column, or one for each horizon as in p1@365,p5@1825, not "${label}".`);
  }
  return { kind: "risk", label, columns: parts.map((part) => part?.[1] ?? ""), horizons };
}

function planModel(
  { model, formula }: ModelScore,
  options: ModelPlan,
  plugins: Plugins,
  findSet?: SetFinder,
): FormulaPlan {
  const describe = (label: string, model: Model, terms: string) =>
    planFormula({ label, model, terms }, options, findSet);
  if (typeof model !== "string") {
    if (typeof model?.prepare === "function" && formula) return describe(`${model.name}:${formula}`, model, formula);
    throw usage("A model of your own needs { model: { name, prepare }, formula }.");
  }
  const [, kind, terms] = /^\s*([^:]+?)\s*:(.*)$/s.exec(model) ?? [];
  if (!kind || formula !== undefined) throw usage(`--model takes KIND:TERMS, as in cox:age+log(bili), not "${model}".`);
  const own = plugins.models.find(({ name }) => name === kind);
  return describe(model, own ?? builtInModel(kind.toLowerCase(), options), terms);
}
