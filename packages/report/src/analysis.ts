import {
  curve,
  CURVE_KINDS,
  evaluate,
  isTdrocError,
  type Columns,
  type CurveKind,
  type Plan,
  type Result,
  type RunOptions,
  type Table,
} from "@tdroc/evaluate";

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
    measures: ["oe", "calibration-slope"],
    curves: ["calibration"],
    needsRisk: true,
    obstacle: (plan) => splitsNoCohort(plan) ?? trustsModel(plan),
  },
];

export async function analyse(data: Table | Columns, plan: Plan, run: RunOptions): Promise<Analysis> {
  const atHorizons = await analyseHorizons(data, plan, run);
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
    const measures = plan.measures ?? kept.flatMap((part) => part.measures);
    const curves = (plan.curves ?? CURVE_KINDS).filter((kind) => kept.some((part) => part.curves.includes(kind)));
    const omissions = PARTS.filter(obstacleOf).map((part) => `${part.name}: ${obstacleOf(part)}`);
    return { result: await evaluate(data, { ...plan, measures, curves }, run), omissions };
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

function aucOverTime(data: Table | Columns, plan: Plan, { settings }: Result, run: RunOptions): Promise<Result> {
  const isTiedToHorizons = settings.scores?.some(({ kind }) => kind === "risk");
  const bare = { measures: undefined, curves: undefined, cutoffs: undefined, markerFit: undefined };
  return curve("auc", data, { ...plan, ...bare, at: isTiedToHorizons ? plan.at : undefined }, run);
}

function splitsNoCohort({ cases, controlsAfter }: Plan): string | undefined {
  if (cases !== "incident" && controlsAfter === undefined) return undefined;
  const choice = cases === "incident" ? "incident cases" : "static controls";
  return `With ${choice}, cases and controls do not make up the whole cohort, so risks have no meaning.`;
}

function trustsModel({ method }: Plan): string | undefined {
  return [method].flat().includes("model") ? "It would be perfect by construction under --method model." : undefined;
}

/** Whether an analysis was declined, as opposed to stopped or broken. */
function isRefusal(error: unknown): error is Error {
  return isTdrocError(error) && error.code !== "worker-failed";
}
