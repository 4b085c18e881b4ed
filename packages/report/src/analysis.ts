import {
  curve,
  CURVE_KINDS,
  evaluate,
  isTdrocError,
  TdrocError,
  type Columns,
  type CurveKind,
  type ModelScore,
  type Plan,
  type Result,
  type RunOptions,
  type Table,
} from "@tdroc/evaluate/internal";

/** Everything that a report estimates about the scores. */
export interface Analysis {
  /** The measures and curves at the plan's horizons. */
  readonly result: Result;
  /** The AUC on a grid of horizons. */
  readonly overTime?: Result;
  /** A sentence for each part that was left out. */
  readonly omissions: readonly string[];
}

/** Measures and curves that stand or fall together. */
interface Part {
  readonly name: string;
  readonly measures: readonly string[];
  readonly curves: readonly CurveKind[];
  readonly needsRisk?: boolean;
  /** Why it cannot apply to a plan, if it cannot. */
  obstacle(plan: Plan): string | undefined;
}

const CALIBRATION = ["oe", "calibration-slope"];

const PARTS: readonly Part[] = [
  { name: "The ROC curve", measures: ["auc"], curves: ["roc"], obstacle: () => undefined },
  { name: "Predictive values", measures: [], curves: ["ppv"], obstacle: splitsNoCohort },
  {
    name: "Prediction error, net benefit and predictiveness",
    measures: ["brier", "ipa"],
    curves: ["decision", "predictiveness"],
    needsRisk: true,
    obstacle: splitsNoCohort,
  },
  {
    name: "Calibration",
    measures: CALIBRATION,
    curves: ["calibration"],
    needsRisk: true,
    obstacle: (plan) => splitsNoCohort(plan) ?? trustsModel(plan),
  },
];

const NO_CLOSED_FORM =
  "Intervals of the curves at each horizon, and further measures: --ci influence does not cover them all. Leave it out to have them.";

export async function analyse(data: Table | Columns, plan: Plan, run: RunOptions): Promise<Analysis> {
  const atHorizons = await analyseHorizons(data, plan, run);
  requireEstimate(atHorizons.result);
  if (plan.curves && !plan.curves.includes("auc")) return atHorizons;
  try {
    return { ...atHorizons, overTime: await aucOverTime(data, plan, atHorizons.result, run) };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { ...atHorizons, omissions: [...atHorizons.omissions, `The AUC over time: ${error.message}`] };
  }
}

async function analyseHorizons(data: Table | Columns, plan: Plan, run: RunOptions): Promise<Analysis> {
  const attempt = async (obstacleOf: (part: Part) => string | undefined): Promise<Analysis> => {
    const kept = PARTS.filter((part) => !obstacleOf(part));
    const measures = plan.measures ?? kept.flatMap((part) => part.measures).filter((name) => isTelling(name, plan));
    const curves = (plan.curves ?? CURVE_KINDS).filter((kind) => kept.some((part) => part.curves.includes(kind)));
    const omissions = PARTS.filter(obstacleOf).map((part) => `${part.name}: ${obstacleOf(part)}`);
    if (plan.ci !== "influence") return { result: await evaluate(data, { ...plan, measures, curves }, run), omissions };
    const result = await evaluateApart(data, { ...plan, measures: plan.measures ?? ["auc"], curves }, run);
    return { result, omissions: [...omissions, NO_CLOSED_FORM] };
  };
  try {
    return await attempt((part) => part.obstacle(plan));
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // Some scores rank subjects but give no risk. If that was not the trouble, this fails too.
    return attempt((part) => part.obstacle(plan) ?? (part.needsRisk ? error.message : undefined)).catch((second) => {
      throw isRefusal(second) ? error : second;
    });
  }
}

/** A predictiveness curve reads no outcome, so it can be drawn at a horizon where there is nothing to report. */
function requireEstimate({ rows }: Result): void {
  const measures = rows.filter(({ curve }) => curve === undefined);
  if (measures.length > 0 && measures.every(({ estimate }) => estimate === null)) {
    throw new TdrocError("undefined-result", measures[0].reason ?? "The data define none of the measures.");
  }
}

/** Influence functions cover few measures and no curve, so the curves come from a second pass without intervals. */
async function evaluateApart(data: Table | Columns, plan: Plan, run: RunOptions): Promise<Result> {
  const measured = await evaluate(data, without(plan, ["curves", "cutoffs", "markerFit"]), run);
  if (!plan.curves?.length) return measured;
  const bare = without(plan, ["measures", "level", "bands", "replicates", "seed"]);
  const { rows, warnings, settings } = await evaluate(data, { ...bare, ci: "none" }, run);
  return {
    ...measured,
    rows: [...measured.rows, ...rows],
    warnings: [...measured.warnings, ...warnings],
    settings: { ...settings, ...measured.settings },
  };
}

/** The AUC needs less than the whole report, so it is spared the options that it would refuse as having no use. */
async function aucOverTime(data: Table | Columns, plan: Plan, atHorizons: Result, run: RunOptions): Promise<Result> {
  const { settings } = atHorizons;
  const unused: (keyof Plan)[] = ["at", "measures", "curves", "cutoffs"];
  if (!settings.methods?.includes("model")) {
    unused.push("markerFit");
    const models = settings.scores?.filter(({ kind }) => kind === "model") ?? [];
    if (models.length === 0) unused.push("cv", "cvRepeats", "folds", "ties");
  }
  const result = await curve("auc", data, without(plan, unused), run);
  const said = new Set(atHorizons.warnings.map(({ message }) => message));
  const warnings = result.warnings
    .filter(({ code, message }) => code !== "unused-option" && !said.has(message))
    .map(({ code, message }) => ({ code, message: `In the AUC over time: ${message}` }));
  return { ...result, warnings };
}

function without(plan: Plan, options: readonly (keyof Plan)[]): Plan {
  return { ...plan, ...Object.fromEntries(options.map((option) => [option, undefined])) };
}

/** A marker predicts no risk of its own, so it has no calibration to summarise. */
function isTelling(measure: string, { scores }: Plan): boolean {
  return !CALIBRATION.includes(measure) || [scores].flat().some((score) => !Object.hasOwn(score ?? {}, "marker"));
}

function splitsNoCohort({ cases, controlsAfter }: Plan): string | undefined {
  if (cases !== "incident" && controlsAfter === undefined) return undefined;
  const choice = cases === "incident" ? "incident cases" : "static controls";
  return `With ${choice}, cases and controls do not make up the whole cohort, so risks have no meaning.`;
}

function trustsModel({ method, scores }: Plan): string | undefined {
  // A model of the whole cohort's likelihood is always measured by its own risks.
  const isImplied = [scores].flat().some((score) => /^\s*npmle\s*:/i.test(String((score as ModelScore)?.model)));
  return isImplied || [method].flat().includes("model")
    ? "It would be perfect by construction under --method model."
    : undefined;
}

/** Whether an analysis was declined, as opposed to stopped or broken. */
function isRefusal(error: unknown): error is Error {
  return isTdrocError(error) && error.code !== "worker-failed";
}
