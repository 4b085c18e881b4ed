import { formatTime, groupBy } from "@tdroc/core/internal";
import type { Result, Row, ScoreSettings, Settings } from "@tdroc/evaluate";
import type { LoadedModel } from "@tdroc/models";
import { addedTermsText, fromLandmark } from "./accuracy.js";
import { estimateGrid, KEYS, shortLabel, timeText } from "./estimates.js";
import { facts, grid, titled, type GridColumn } from "./grid.js";
import { brief, interval, percent, pValue, rounded, type Estimated } from "./numbers.js";
import { analysisFacts } from "./preamble.js";
import { counted, wrap } from "./words.js";
import { savedUnit } from "@tdroc/models/internal";

const MOST_RISKS = 10;

/** The result of `fit`, for people: what a paper reports of each model. */
export function fitText(result: Result): string[] {
  const { rows, settings } = result;
  const { scores = [] } = settings;
  const byMeasure = groupBy(rows, (row) => row.measure);
  const rowsOf = (measure: string, { label }: ScoreSettings) =>
    (byMeasure.get(measure) ?? []).filter((row) => (row.score ?? label) === label);
  const { Intervals, ...others } = analysisFacts(result);
  const fits = new Set(scores.flatMap(({ about }) => about?.sentence ?? []));
  return [
    facts({ ...others, Scores: undefined, Fit: [...fits], Intervals }),
    ...scores.flatMap((score) => {
      const short = shortLabel(score.label, settings);
      const title = short === score.label || scores.length === 1 ? score.label : `${short} ${score.label}`;
      const lines = [
        coefficientGrid(rowsOf("coef", score), score, settings),
        selectionText(rowsOf("coef", score), rowsOf("lambda", score), settings),
        baselinesText(score),
        ...rowsOf("loglik", score).map((row) => likelihoodText(row, settings)),
      ];
      return [
        titled(title, lines.filter(Boolean).join("\n")),
        hazardsGrid(rowsOf("ph-test", score), settings),
        riskGrid(rowsOf("risk", score), settings),
      ];
    }),
    ...(byMeasure.get("added-terms") ?? []).map((test) => addedTermsText(test, settings)),
  ];
}

function coefficientGrid(rows: readonly Row[], { ratio }: ScoreSettings, settings: Settings): string {
  const { level } = settings;
  const keys: GridColumn<Row>[] = [
    KEYS.landmark(settings),
    KEYS.time(settings),
    { head: "term", cell: (row) => row.term, isText: true },
  ];
  const instead: GridColumn<Row>[] | undefined =
    ratio === undefined
      ? undefined
      : [
          { head: ratio, cell: (row) => rounded(ratioOf(row).estimate, ratioOf(row)) },
          { head: `${percent(level)} interval`, cell: (row) => interval(ratioOf(row)) },
        ];
  return estimateGrid(rows, { keys, head: "coefficient", level, instead });
}

/** The exponential of a coefficient and its limits. That of an intercept is no ratio. */
function ratioOf({ term = "", estimate, se, lower, upper }: Row): Estimated {
  if (estimate === null || /^\(intercept\)$/i.test(term)) return { estimate: null };
  const exp = (value?: number) => (value === undefined ? undefined : Math.exp(value));
  return { estimate: Math.exp(estimate), se: se && se * Math.exp(estimate), lower: exp(lower), upper: exp(upper) };
}

function selectionText(coefficients: readonly Row[], [penalty]: readonly Row[], { top }: Settings): string {
  const isSelected =
    penalty || (top !== undefined && coefficients.every(({ estimate, se }) => estimate !== null && !se));
  if (!isSelected) return "";
  const size = penalty?.estimate ? ` at --lambda ${+penalty.estimate.toPrecision(6)}` : "";
  return wrap(
    `${counted(coefficients.length, "term")} selected${size}. Intervals would ignore that choice, so there are none.`,
  );
}

function baselinesText({ baselines = {} }: ScoreSettings): string {
  const levels = Object.entries(baselines).map(([column, level]) => `${column}=${level}`);
  return levels.length > 0 ? `Baseline level${levels.length > 1 ? "s" : ""}: ${levels.join(", ")}` : "";
}

function hazardsGrid(rows: readonly Row[], settings: Settings): string {
  const columns: GridColumn<Row>[] = [
    KEYS.landmark(settings),
    { head: "term", cell: (row) => row.term, isText: true },
    { head: "chi-square", cell: (row) => row.estimate?.toFixed(2) },
    { head: "df", cell: (row) => brief(row.degrees) },
    { head: "p", cell: (row) => pValue(row.p) },
    { head: "note", cell: (row) => row.reason, isText: true },
  ];
  return rows.length > 0
    ? titled("Proportional hazards: a small p means that an effect changes with time", grid(rows, columns))
    : "";
}

/** What a reader should know of the file that `--save` wrote, given its text. */
export function savedText(text: string): string {
  if (!text) return "";
  const { exact, exactAt, followUp = 0 } = JSON.parse(text) as Pick<LoadedModel, "exact" | "exactAt" | "followUp">;
  const say = (time: number) => formatTime(time, savedUnit(text));
  if (exact) return facts({ Saved: "With every step, from which subjects can be recovered. Do not share the file." });
  const where = exactAt?.length
    ? `exact at ${exactAt.map(say).join(", ")}, and interpolated elsewhere`
    : "interpolated";
  const risks = exactAt ? ` Its risks are ${where}, up to ${say(followUp)}. --save-exact keeps every step.` : "";
  return facts({ Saved: `Without any subject's own values.${risks}` });
}

function likelihoodText(row: Row, settings: Settings): string {
  const { estimate, time } = row;
  return estimate === null
    ? ""
    : `Log likelihood${time === undefined ? "" : ` at time ${timeText(time, settings)}`}${fromLandmark(row, settings)}: ${estimate.toFixed(2)}`;
}

function riskGrid(rows: readonly Row[], settings: Settings): string {
  const { level } = settings;
  const keys: GridColumn<Row>[] = [
    { head: "row", cell: (row) => brief(row.row) },
    KEYS.landmark(settings),
    KEYS.time(settings),
  ];
  return titled(
    "Predicted risks",
    estimateGrid(rows.slice(0, MOST_RISKS), { keys, head: "risk", level, total: rows.length }),
  );
}
