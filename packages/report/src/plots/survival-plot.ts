import {
  survival,
  TdrocError,
  type Columns,
  type Result,
  type Row,
  type SurvivalPlan,
  type Table,
} from "@tdroc/evaluate";
import { groups, max } from "d3-array";
import { roundDomain, ticksOf } from "./axis.js";
import { bandNote, timeLabel } from "./curve-plot.js";
import { drawFigure } from "./figure.js";

/**
 * Draws the Kaplan–Meier curve of each group as a standalone SVG document, or the cumulative incidence where other
 * events compete. Numbers at risk are given at those ticks of the time axis for which the result has rows.
 * @param result The result of `survival`. One that was asked for at a few horizons is drawn as separate points.
 */
export async function plotSurvival(result: Result): Promise<string> {
  return drawSurvival(result, result.rows);
}

/**
 * Estimates and draws the survival of a cohort as {@link plotSurvival} does, with numbers at risk at every tick.
 * @param data The cohort.
 * @param plan Its outcome, and any groups.
 */
export async function plotCohort(data: Table | Columns, plan: Omit<SurvivalPlan, "at">): Promise<string> {
  return drawCohort(data, plan).svg;
}

export function drawCohort(data: Table | Columns, plan: SurvivalPlan): { svg: string; result: Result } {
  const result = survival(data, { ...plan, at: undefined });
  const atTicks = survival(data, { ...plan, at: ticksOf(timeDomain(result.rows)).filter((tick) => tick > 0) });
  return { svg: drawSurvival(result, [...result.rows.filter(({ time }) => time === 0), ...atTicks.rows]), result };
}

/** Whether the incidence of the event falls short of the chance of any event. */
export function hasCompeting({ rows }: Result): boolean {
  const ends = (measure: string) =>
    groups(
      rows.filter((row) => row.measure === measure),
      (row) => row.group,
    ).map(([, curve]) => curve.at(-1)?.estimate ?? 0);
  const survivors = ends("survival");
  return ends("incidence").some((incidence, k) => incidence + survivors[k] < 1 - 1e-9);
}

function drawSurvival(result: Result, riskSets: readonly Row[]): string {
  const { settings } = result;
  const isIncidence = hasCompeting(result);
  const rows = result.rows.filter(({ measure }) => measure === (isIncidence ? "incidence" : "survival"));
  if (rows.length === 0) {
    throw new TdrocError("usage", "The result holds no survival curve. Make one with survival(data, plan).");
  }
  const domain = timeDomain(rows);
  const ticks = new Set(ticksOf(domain));
  const curves = groups(rows, ({ group }) => group).map(([group, curve]) => ({
    name: group === undefined ? "" : `${settings.by ?? "group"} = ${group}`,
    points: curve.map(({ time = 0, estimate, lower, upper }) => ({ x: time, y: estimate, lower, upper })),
    join: curve[0].time === 0 ? ("steps" as const) : ("none" as const),
    counts: riskSets
      .filter((row) => row.measure === "survival" && row.group === group)
      .flatMap(({ time = 0, atRisk }) => (ticks.has(time) && atRisk !== undefined ? [{ time, count: atRisk }] : [])),
  }));
  const highest = max(rows, ({ upper, estimate }) => upper ?? estimate);
  return drawFigure({
    title: isIncidence ? "Cumulative incidence" : "Kaplan–Meier curve",
    x: { label: timeLabel("Time", settings), domain },
    y: isIncidence
      ? { label: "Cumulative incidence", domain: roundDomain([0, highest]) }
      : { label: "Probability of being event-free", domain: [0, 1] },
    panels: [{ title: "", series: curves, guides: [], atRisk: curves }],
    note: bandNote(rows, settings),
  });
}

function timeDomain(rows: readonly Row[]): [number, number] {
  return [0, max(rows, ({ time }) => time) || 1];
}
