import { TdrocError, type Result } from "@tdroc/evaluate";
import { groups, max } from "d3-array";
import { formatCount } from "../format.js";
import type { Naming } from "../naming.js";
import { roundDomain } from "./axis.js";
import type { Chart } from "./chart.js";
import { WIDE } from "./curve-kinds.js";
import { limitsOf } from "./facets.js";
import { figureChart } from "./figure.js";
import type { Series } from "./marks.js";

/** The Kaplan–Meier curve of each group, or the cumulative incidence where other events compete. */
export function survivalChart(result: Result, naming: Naming): Chart {
  const { settings } = result;
  const isIncidence = settings.competing !== undefined;
  const rows = result.rows.filter(({ measure }) => measure === (isIncidence ? "incidence" : "survival"));
  if (rows.length === 0) {
    throw new TdrocError("usage", "The result holds no survival curve. Make one with survival(data, plan).");
  }
  const end = max(rows, ({ time }) => time) || 1;
  const { label, per } = naming.timeAxis("time");
  const series = groups(rows, ({ group }) => group).map(([group, curve]): Series => ({
    name: group === undefined ? "" : naming.group(group),
    line: curve.map(({ time = 0, estimate, lower, upper }) => ({ x: time / per, y: estimate, lower, upper })),
    isStepped: true,
    atRisk: (x) => formatCount(curve.find(({ time = 0 }) => time >= x * per)?.atRisk ?? 0),
  }));
  const y = isIncidence
    ? { label: "Cumulative incidence", domain: roundDomain([0, max(rows, ({ upper, estimate }) => upper ?? estimate)]) }
    : { label: "Probability of being event-free", domain: [0, 1] as const };
  return figureChart({
    name: isIncidence ? "Cumulative incidence" : "Kaplan–Meier curve",
    panels: [{ title: "", x: { label, domain: [0, end / per] }, y, series, guides: [] }],
    aspect: WIDE,
    limits: limitsOf(settings),
  });
}
