import {
  applicablePlan,
  curve,
  evaluate,
  fit,
  loadPlugins,
  obstacleToResults,
  situationOf,
  TdrocError,
  toTable,
  type CurveKind,
  type Plan,
  type Result,
  type Row,
  type RunOptions,
  type SurvivalPlan,
  type Table,
  type TableLike,
} from "@tdroc/evaluate/internal";
import { analyseCohort, type CohortFindings } from "./cohort-analysis.js";

type Plugins = Awaited<ReturnType<typeof loadPlugins>>;

/** The plan of `evaluate`, and `split` for risk groups. */
export type ReportPlan = Plan & Pick<SurvivalPlan, "split">;

/** Everything that a report estimates. */
export interface ReportFindings extends CohortFindings {
  /** The measures and curves at the plan's horizons, from one set of fits and replicates. */
  readonly result: Result;
  /** The AUC on a grid of horizons. */
  readonly overTime?: Result;
  /** The curves to draw. */
  readonly drawn: readonly CurveKind[];
  /** The coefficients of the models. */
  readonly models?: Result;
  /** A sentence for each part that was left out. */
  readonly omissions: readonly string[];
}

/** Measures and curves that stand or fall together. */
interface Part {
  readonly name: string;
  readonly measures: readonly string[];
  readonly curves: readonly CurveKind[];
  /** Whether its measures say nothing of a marker, whose risks are fitted to these very data. */
  readonly judgesRisks?: boolean;
}

const PARTS: readonly Part[] = [
  { name: "The ROC curve", measures: ["auc"], curves: ["roc"] },
  { name: "Predictive values", measures: [], curves: ["ppv"] },
  {
    name: "Prediction error, net benefit and predictiveness",
    measures: ["brier", "ipa"],
    curves: ["decision", "predictiveness"],
  },
  {
    name: "Calibration",
    measures: ["oe", "calibration-intercept", "calibration-slope"],
    curves: ["calibration"],
    judgesRisks: true,
  },
];

export async function analyse(data: TableLike, given: ReportPlan, run: RunOptions): Promise<ReportFindings> {
  const table = toTable(data);
  const { split, ...plan } = given;
  const plugins = await loadPlugins(plan.plugins);
  const { scores } = situationOf("evaluate", plan, plugins);
  const [fitted, fixed] = [true, false].map((is) =>
    (plan.scores ?? []).filter((_, k) => (scores[k].kind === "model") === is),
  );
  if (split !== undefined) checkSplit(plan, fixed.length);

  const atHorizons = await analyseHorizons(table, plan, plugins, run);
  const { overTime, omissions } = await analyseOverTime(table, plan, plugins, run);
  const at = scores.some((score) => score.kind === "model" && score.model.timeSpecific) ? plan.at : undefined;
  const models =
    fitted.length > 0
      ? await fit(table, applicablePlan("fit", { ...plan, scores: fitted, at }, plugins), run)
      : undefined;
  const columns = [...new Set(scores.flatMap((score) => score.columns))];
  const splits = split === undefined ? [] : fixed.map((score) => ({ scores: [score], split }));
  return {
    ...(await analyseCohort(table, plan, atHorizons.result, columns, splits)),
    result: atHorizons.result,
    overTime,
    drawn: [...atHorizons.drawn, "auc"],
    models,
    omissions: [...atHorizons.omissions, ...omissions],
  };
}

function checkSplit(plan: Plan, fixedScores: number): void {
  if (fixedScores === 0) throw new TdrocError("usage", "--split needs a --marker, --risk or --load.");
  const obstacle = (["by", "imputation", "landmark", "visit"] as const).find((key) => plan[key] !== undefined);
  if (obstacle) throw new TdrocError("usage", `--split cannot go with --${obstacle}.`);
}

async function analyseHorizons(table: Table, plan: Plan, plugins: Plugins, run: RunOptions) {
  const obstacles = PARTS.map(({ measures, curves }) => obstacleTo({ ...plan, measures, curves }, plugins));
  const parts = PARTS.filter((_, k) => !obstacles[k]);
  const hasRisks = plan.scores?.some((score) => !("marker" in score));
  const measures = plan.measures ?? parts.flatMap((part) => (part.judgesRisks && !hasRisks ? [] : part.measures));
  const drawn = parts.flatMap(({ curves }) => curves).filter((kind) => plan.curves?.includes(kind) ?? true);
  // The quantiles of the risks say where the curves over risks run out of subjects.
  const needed: CurveKind[] = drawn.includes("decision") || drawn.includes("calibration") ? ["predictiveness"] : [];
  const result = await evaluate(table, { ...plan, measures, curves: [...new Set([...drawn, ...needed])] }, run);
  requireEstimate(result);
  return {
    result: plan.measures ? result : withoutIdleRows(result),
    drawn,
    omissions: PARTS.flatMap(({ name }, k) => (obstacles[k] ? `${name}: ${obstacles[k]}` : [])),
  };
}

async function analyseOverTime(
  table: Table,
  plan: Plan,
  plugins: Plugins,
  run: RunOptions,
): Promise<Pick<ReportFindings, "overTime" | "omissions">> {
  // With landmarks or centres, the measures are drawn against those instead.
  if (plan.curves?.includes("auc") === false || (plan.landmark ?? plan.leaveOut) !== undefined)
    return { omissions: [] };
  const overAll = { ...plan, at: undefined, measures: [], curves: ["auc" as const] };
  const without = (why: string) => ({ omissions: [`The AUC over time: ${why}`] });
  const obstacle = obstacleToResults(overAll, plugins);
  if (obstacle) return without(obstacle);
  try {
    const own = applicablePlan("curve", applicablePlan("evaluate", overAll, plugins), plugins);
    return { overTime: await curve("auc", table, own, run), omissions: [] };
  } catch (error) {
    // Data that answer the question asked may still define nothing on a grid that nobody asked for.
    if ((error as TdrocError).code !== "undefined-result") throw error;
    return without("Too few horizons have enough cases and controls.");
  }
}

function obstacleTo(plan: Plan, plugins: Plugins): string | undefined {
  const { needsRisk, scores } = situationOf("evaluate", plan, plugins);
  const fitsRisks = needsRisk && scores.some(({ kind }) => kind === "marker" || kind === "model");
  const isOpen = fitsRisks && plan.ci === "influence" && plan.method !== "model";
  const open = "--ci influence does not cover every fitted risk. Leave it out to have them.";
  return obstacleToResults(plan, plugins) ?? (isOpen ? open : undefined);
}

/** Of the measures that nobody asked for, these tell nothing: a marker's calibration, and differences in calibration. */
function withoutIdleRows(result: Result): Result {
  const calibration = PARTS.flatMap(({ measures, judgesRisks }) => (judgesRisks ? measures : []));
  const markers = result.settings.scores?.flatMap(({ kind, label }) => (kind === "marker" ? label : [])) ?? [];
  const isIdle = ({ measure, score = "", reference }: Row) =>
    calibration.includes(measure) && (reference !== undefined || markers.includes(score));
  return { ...result, rows: result.rows.filter((row) => !isIdle(row)) };
}

/** A predictiveness curve reads no outcome, so it can be drawn at a horizon where there is nothing to report. */
function requireEstimate({ rows }: Result): void {
  const measures = rows.filter(({ curve }) => curve === undefined);
  if (measures.length > 0 && measures.every(({ estimate }) => estimate === null)) {
    throw new TdrocError("undefined-result", measures[0].reason ?? "The data define none of the measures.");
  }
}
