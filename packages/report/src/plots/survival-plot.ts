import {
  survival,
  TdrocError,
  type Columns,
  type Result,
  type Row,
  type SurvivalPlan,
  type Table,
} from "@tdroc/evaluate";
import { groups, least, max } from "d3-array";
import { roundDomain, ticksOf } from "./axis.js";
import { bandNote, timeLabel } from "./curve-plot.js";
import { drawFigure } from "./figure.js";
import type { AtRisk } from "./legend.js";

/**
 * Draws the Kaplan–Meier curve of each group as a standalone SVG document, or the cumulative incidence where other
 * events compete. Under each tick is the number at risk at the nearest time that the result holds, and that time.
 * @param result The result of `survival`. One that was asked for at a few horizons is drawn as separate points.
 */
export async function plotSurvival(result: Result): Promise<string> {
  return drawSurvival(result, result.rows);
}

/**
 * Estimates and draws the survival of a cohort as {@link plotSurvival} does, with the numbers at risk exactly at the ticks.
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

function drawSurvival(result: Result, riskSets: readonly Row[]): string {
  const { settings } = result;
  const isIncidence = settings.competing !== undefined;
  const rows = result.rows.filter(({ measure }) => measure === (isIncidence ? "incidence" : "survival"));
  if (rows.length === 0) {
    throw new TdrocError("usage", "The result holds no survival curve. Make one with survival(data, plan).");
  }
  const domain = timeDomain(rows);
  const curves = groups(rows, ({ group }) => group).map(([group, curve]) => ({
    name: group === undefined ? "" : `${settings.by ?? "group"} = ${group}`,
    points: curve.map(({ time = 0, estimate, lower, upper }) => ({ x: time, y: estimate, lower, upper })),
    join: settings.at === undefined ? ("steps" as const) : ("none" as const),
    counts: countsNear(
      ticksOf(domain),
      riskSets.filter((row) => row.measure === "survival" && row.group === group),
    ),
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

/** The number at risk between two rows is unknown, so a tick without a row gets that of the nearest, with its time. */
function countsNear(ticks: readonly number[], rows: readonly Row[]): AtRisk["counts"] {
  return ticks.flatMap((tick) => {
    const { time = NaN, atRisk } = least(rows, (row) => Math.abs((row.time ?? NaN) - tick)) ?? {};
    return atRisk !== undefined && Math.abs(time - tick) < ticks[1] / 2 ? [{ tick, time, count: atRisk }] : [];
  });
}

function timeDomain(rows: readonly Row[]): [number, number] {
  return [0, max(rows, ({ time }) => time) || 1];
}
