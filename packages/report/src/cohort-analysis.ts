import {
  applicablePlan,
  columnsInUse,
  describe,
  survivalAt,
  type DescribeResult,
  type Plan,
  type Result,
  type Score,
  type SurvivalPlan,
  type SurvivalResult,
  type Table,
} from "@tdroc/evaluate/internal";
import { namingOf } from "./naming.js";
import { roundTimes } from "./sharing.js";

/** What a report says of the subjects themselves. */
export interface CohortFindings {
  /** The outcomes, and the columns that the scores read. Absent where a row is a period, and not a subject. */
  readonly cohort?: DescribeResult;
  /** The cohort's curve, at round times. Absent if no time has five cases before it and five subjects after. */
  readonly incidence?: SurvivalResult;
  /** The same in the groups of each score that is split. */
  readonly riskGroups: readonly SurvivalResult[];
}

/** The columns of a signature are too many for a table. */
const MOST_DESCRIBED = 30;

/**
 * @param result The main analysis, which has checked the plan against the data.
 * @param columns Those to describe.
 * @param splits The scores to split, each with how.
 */
export async function analyseCohort(
  table: Table,
  given: Plan,
  result: Result,
  columns: readonly string[],
  splits: readonly { scores: Score[]; split: SurvivalPlan["split"] }[],
): Promise<CohortFindings> {
  const isOfPeriods = result.counts.followed !== undefined && given.visit === undefined;
  const plan = { ...given, id: isOfPeriods ? "none" : (given.id ?? "none"), where: oneDataSet(table, given) };
  const described = await describeColumns(
    table,
    { ...plan, by: plan.by ?? plan.leaveOut },
    columns.length > MOST_DESCRIBED ? [] : columns,
  );
  const end = described.rows.find(({ measure, group }) => measure === "last-horizon" && group === undefined)?.estimate;
  const cohort = isOfPeriods ? undefined : described;
  if (!end) return { cohort, riskGroups: [] };

  const at = roundTimes(end, namingOf([result]).timeAxis("time").per);
  const curvesOf = (more: object) =>
    survivalAt(
      table,
      applicablePlan("survival", { ...plan, ci: plan.ci === "none" ? "none" : "auto", ...more } as SurvivalPlan),
      at,
    );
  return { cohort, incidence: curvesOf({ scores: undefined }), riskGroups: splits.map(curvesOf) };
}

/** The conditions of a plan, with one more that keeps only the first of any imputed data sets. */
function oneDataSet({ columns }: Table, { where, imputation }: Plan): Plan["where"] {
  if (imputation === undefined) return where;
  const name = Object.keys(columns).find((column) => isSameName(column, imputation)) ?? imputation;
  const first = Array.from(columns[name] ?? []).find((label) => label && label !== "0");
  return [...[where ?? []].flat(), `${name}=${first}`];
}

async function describeColumns(table: Table, plan: Plan, shown: readonly string[]): Promise<DescribeResult> {
  const outcome = applicablePlan("describe", plan);
  const inUse = (await columnsInUse(outcome)).flatMap((name) => [name, ...name.split(",")]);
  const read = new Set([...inUse, ...shown].map((name) => name.trim().toLowerCase()));
  const own = Object.entries(table.columns).filter(([name]) => read.has(name.toLowerCase()));
  const described = describe({ ...table, columns: Object.fromEntries(own) }, outcome);
  const columns = described.columns.filter(
    ({ name, kind, isOfRows }) => shown.some((column) => isSameName(column, name)) && kind !== "date" && !isOfRows,
  );
  return { ...described, columns };
}

function isSameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}
