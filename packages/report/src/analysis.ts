import {
  applicablePlan,
  columnsInUse,
  curve,
  describe,
  evaluate,
  fit,
  loadPlugins,
  obstacleToResults,
  situationOf,
  survival,
  TdrocError,
  toTable,
  type CurveKind,
  type DescribeResult,
  type Plan,
  type Result,
  type Row,
  type RunOptions,
  type SurvivalPlan,
  type SurvivalResult,
  type Table,
  type TableLike,
} from "@tdroc/evaluate/internal";
import { namingOf } from "./naming.js";
import { roundTimes } from "./sharing.js";

/** The plan of `evaluate`, and `split` for risk groups. */
export type ReportPlan = Plan & Pick<SurvivalPlan, "split">;

/** Everything that a report estimates. */
export interface ReportFindings {
  /** The measures and curves at the plan's horizons, from one set of fits and replicates. */
  readonly result: Result;
  /** The AUC on a grid of horizons. */
  readonly overTime?: Result;
  /** The curves to draw. */
  readonly drawn: readonly CurveKind[];
  /** The outcomes, and the columns that the scores read. */
  readonly cohort: DescribeResult;
  /** The cohort's curve, at round times. */
  readonly incidence?: SurvivalResult;
  /** The same in the groups of each score that is split. */
  readonly riskGroups: readonly SurvivalResult[];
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

/** The columns of a signature are too many for a table. */
const MOST_DESCRIBED = 30;

export async function analyse(data: TableLike, given: ReportPlan, run: RunOptions): Promise<ReportFindings> {
  const table = toTable(data);
  const { split, ...plan } = given;
  const plugins = await loadPlugins(plan.plugins);
  const { scores } = situationOf("evaluate", plan, plugins);
  const unfitted = (plan.scores ?? []).filter((_, k) => scores[k].kind !== "model");
  if (split !== undefined && (unfitted.length === 0 || plan.by !== undefined)) {
    throw new TdrocError("usage", "--split needs a --marker, --risk or --load, and cannot go with --by.");
  }

  const isWanted = (kind: CurveKind) => plan.curves?.includes(kind) ?? true;
  const obstacles = PARTS.map(({ measures, curves }) => obstacleTo({ ...plan, measures, curves }, plugins));
  const parts = PARTS.filter((_, k) => !obstacles[k]);
  const hasRisks = scores.some(({ kind }) => kind !== "marker");
  const measures = plan.measures ?? parts.flatMap((part) => (part.judgesRisks && !hasRisks ? [] : part.measures));
  const drawn = parts.flatMap(({ curves }) => curves).filter(isWanted);
  // The quantiles of the risks say where the curves over risks run out of subjects.
  const needed: CurveKind[] = drawn.some((kind) => kind === "decision" || kind === "calibration")
    ? ["predictiveness"]
    : [];
  const measured = await evaluate(table, { ...plan, measures, curves: [...new Set([...drawn, ...needed])] }, run);
  requireEstimate(measured);
  const result = plan.measures ? measured : withoutIdleRows(measured);

  const overAll = { ...plan, at: undefined, measures: [], curves: ["auc" as const] };
  const obstacle = obstacleToResults(overAll, plugins);
  const hasOverTime = isWanted("auc") && !obstacle && result.rows.every((row) => !("landmark" in row));
  const overTime = hasOverTime
    ? await curve(
        "auc",
        table,
        { ...applicablePlan("curve", applicablePlan("evaluate", overAll, plugins), plugins) },
        run,
      ).catch(unlessUndefined)
    : undefined;

  const fitted = (plan.scores ?? []).filter((score) => !unfitted.includes(score));
  const at = scores.some((score) => score.kind === "model" && score.model.timeSpecific) ? plan.at : undefined;
  const models =
    fitted.length > 0
      ? await fit(table, applicablePlan("fit", { ...plan, scores: fitted, at }, plugins), run)
      : undefined;

  const cohort = await describeCohort(table, plan, [...new Set(scores.flatMap(({ columns }) => columns))]);
  const end = cohort.rows.find(({ measure, group }) => measure === "last-horizon" && group === undefined)?.estimate;
  const times = end ? roundTimes(end, namingOf([result]).timeAxis("time").per) : undefined;
  const curvesOf = (more: object) =>
    survival(
      table,
      applicablePlan("survival", {
        ...plan,
        ci: plan.ci === "none" ? "none" : "auto",
        at: times,
        ...more,
      } as SurvivalPlan),
    );
  return {
    result,
    overTime,
    drawn: overTime ? [...drawn, "auc"] : drawn,
    cohort,
    incidence: times && curvesOf({ scores: undefined }),
    riskGroups: split !== undefined && times ? unfitted.map((score) => curvesOf({ scores: [score], split })) : [],
    models,
    omissions: [
      ...PARTS.flatMap(({ name }, k) => (obstacles[k] ? `${name}: ${obstacles[k]}` : [])),
      ...(isWanted("auc") && obstacle ? [`The AUC over time: ${obstacle}`] : []),
      ...(hasOverTime && !overTime ? ["The AUC over time: too few horizons have enough cases and controls."] : []),
      ...(times
        ? []
        : ["The curve of the cohort: no time has five cases before it and five subjects followed beyond it."]),
    ],
  };
}

function obstacleTo(plan: Plan, plugins: Awaited<ReturnType<typeof loadPlugins>>): string | undefined {
  const { needsRisk, scores } = situationOf("evaluate", plan, plugins);
  const isOpen =
    plan.ci === "influence" &&
    plan.method !== "model" &&
    needsRisk &&
    scores.some(({ kind }) => kind === "marker" || kind === "model");
  return (
    obstacleToResults(plan, plugins) ??
    (isOpen ? "--ci influence does not cover every fitted risk. Leave it out to have them." : undefined)
  );
}

async function describeCohort(table: Table, plan: Plan, columns: readonly string[]): Promise<DescribeResult> {
  const shown = columns.length > MOST_DESCRIBED ? [] : columns;
  const outcome = applicablePlan("describe", plan);
  const read = new Set([...(await columnsInUse(outcome)), ...shown].map((name) => name.toLowerCase()));
  const own = Object.entries(table.columns).filter(([name]) => read.has(name.toLowerCase()));
  const described = describe({ ...table, columns: Object.fromEntries(own) }, outcome);
  const isShown = (name: string) => shown.some((column) => column.toLowerCase() === name.toLowerCase());
  return { ...described, columns: described.columns.filter(({ name, kind }) => isShown(name) && kind !== "date") };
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

/** Data that answer the question asked may still define nothing on a grid that nobody asked for. */
function unlessUndefined(error: unknown): undefined {
  if ((error as TdrocError).code !== "undefined-result") throw error;
}
