import { TdrocError, type Row, type SurvivalCurve, type SurvivalResult } from "@tdroc/evaluate";
import { max } from "d3-array";
import { formatCount, formatLevel, formatTest, formatWithInterval } from "../format.js";
import type { Naming } from "../naming.js";
import { roundDomain } from "./axis.js";
import type { Chart } from "./chart.js";
import { WIDE } from "./curve-kinds.js";
import { limitsOf } from "./facets.js";
import { figureChart } from "./figure.js";
import type { Series } from "./marks.js";

/** A curve to draw. Its number at risk may be words, such as "< 5". */
export type DrawnCurve = Omit<SurvivalCurve, "atRisk"> & { atRisk(time: number): number | string };

/** More censorings than this would only thicken the line. */
const MOST_MARKED_SUBJECTS = 3000;

/**
 * The Kaplan–Meier curve of each group, or the cumulative incidence where other events compete, with the numbers at
 * risk, the hazard ratios and the test.
 * @param coarse Curves at a few times, to be joined by straight lines, in place of the result's own.
 */
export function survivalChart(result: SurvivalResult, naming: Naming, coarse?: readonly DrawnCurve[]): Chart {
  const { settings } = result;
  const curves = coarse ?? result.curves?.();
  if (!curves) throw new TdrocError("usage", "The result holds no survival curve. Make one with survival(data, plan).");
  const { label, per } = naming.timeAxis("time");
  const series = curves.map(({ group, points, censored, atRisk }): Series => ({
    name: group === undefined ? "" : naming.group(group),
    line: points.map(({ time, estimate, lower, upper }) => ({ x: time / per, y: estimate, lower, upper })),
    isStepped: !coarse,
    strokes:
      result.n > MOST_MARKED_SUBJECTS ? [] : censored.map(({ time, estimate }) => ({ x: time / per, y: estimate })),
    atRisk(x) {
      const count = atRisk(x * per);
      return typeof count === "number" ? formatCount(count) : count;
    },
  }));
  const points = curves.flatMap((curve) => curve.points);
  const isIncidence = settings.competing !== undefined;
  const y = isIncidence
    ? {
        label: "Cumulative incidence",
        domain: roundDomain([0, max(points, ({ upper, estimate }) => upper ?? estimate)]),
      }
    : { label: "Probability of being event-free", domain: [0, 1] as const };
  const x = { label, domain: [0, (max(points, ({ time }) => time) || 1) / per] as const };
  return figureChart({
    name: isIncidence ? "Cumulative incidence" : "Kaplan–Meier estimate",
    panels: [{ title: "", x, y, series, guides: [], remarks: remarksOf(result, naming) }],
    aspect: WIDE,
    limits: limitsOf(settings),
    note: series.some(({ strokes }) => strokes?.length) ? "Strokes: censoring." : undefined,
  });
}

export function testName({ test }: Row): string {
  return test === "gray" ? "Gray's test" : "Log-rank test";
}

/** What a hazard ratio between groups is. Gray's test is of incidence, but the ratio is of the event's own hazard. */
export function ratioName({ settings }: SurvivalResult): string {
  return settings.competing ? "Cause-specific hazard ratio" : "Hazard ratio";
}

function remarksOf(result: SurvivalResult, naming: Naming): string[] {
  const { rows, groups = [], settings } = result;
  const ratios = rows.filter(({ measure, estimate }) => measure === "hazard-ratio" && estimate !== null);
  const test = rows.find(({ measure }) => measure === "log-rank");
  const [name, level, reference] = [
    ratioName(result),
    `${formatLevel(settings)} CI`,
    naming.group(groups[0]?.group ?? ""),
  ];
  const groupOf = ({ group = "" }: Row) => naming.group(group);
  const compared =
    ratios.length === 1
      ? [
          `${groupOf(ratios[0])} against ${reference}`,
          `${name} ${formatWithInterval(ratios[0]).replace("(", `(${level} `)}`,
        ]
      : ratios.map((row) => `${groupOf(row)}: HR ${formatWithInterval(row)}`);
  const hasLimits = ratios.some(({ lower }) => lower !== undefined);
  return [
    ...(ratios.length > 1 ? [`${name}s${hasLimits ? ` (${level})` : ""} against ${reference}`] : []),
    ...compared,
    ...(test?.p === undefined ? [] : [`${testName(test)}: ${formatTest(test.p)}`]),
  ];
}
