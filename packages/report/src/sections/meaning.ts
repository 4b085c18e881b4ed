import { aboutMeasure, type Result, type Row, type SurvivalResult } from "@tdroc/evaluate/internal";
import { capitalise, formatCount, formatLevel, formatTest, formatWithInterval } from "../format.js";
import { kindOf } from "../kind.js";
import { namingOf, type Labels, type Naming } from "../naming.js";
import { asRatio, isIntercept } from "../plots/coefficient-plot.js";
import { describeRow } from "../plots/facets.js";
import { ratioName, testName } from "../plots/survival-plot.js";
import type { ScreenedRow } from "../plots/volcano-plot.js";

/** Reads out the first numbers of a result, as an example by which the rest of its tables can be read. */
export function meaningOf(result: Result, { labels }: { readonly labels?: Labels } = {}): string[] {
  const rows = result.rows.filter(({ curve, estimate }) => curve === undefined && estimate !== null);
  const sentences = { evaluate: ofAccuracy, fit: ofModel, survival: ofGroups, screen: ofMarkers, describe: () => [] };
  return sentences[kindOf(result)]({ ...result, rows }, namingOf([result], labels)).filter(Boolean) as string[];
}

function ofAccuracy(result: Result, naming: Naming) {
  const own = result.rows.filter(({ reference, among }) => reference === undefined && among === undefined);
  // The summary of several centres says more than the first of them.
  const first = own.find((row) => "tau" in row) ?? own[0];
  if (!first) return [];
  const isBeside = (row: Row) =>
    (["measure", "time", "group", "landmark", "method"] as const).every((key) => row[key] === first[key]);
  const difference = result.rows.find((row) => row.reference === first.score && isBeside(row));
  const reading = aboutMeasure(first.measure, result.settings).sentence;
  const validated = first.apparent === undefined ? "" : ", after validation";
  const whose = describeRow(first, ["score", "method", "group", "landmark", "time"], naming);
  return [
    `${naming.measure(first.measure)} (${whose}): ${withInterval(first, result)}${validated}. ${reading}`.trim(),
    difference && ofDifference(difference, result, naming),
  ];
}

function ofDifference(row: Row, result: Result, naming: Naming): string {
  const { score = "", reference = "", lower, upper, p } = row;
  const side = lower === undefined || upper === undefined ? undefined : lower > 0 ? "higher" : upper < 0 ? "lower" : "";
  const gap = `a difference of ${withInterval(row, result)}${p === undefined ? "" : `, ${formatTest(p)}`}`;
  const [one, other] = [naming.name(score), naming.name(reference)];
  if (side === undefined) return `Between ${one} and ${other} there is ${gap}.`;
  if (side === "") return `The data do not show that it differs between ${one} and ${other}: ${gap}.`;
  return `It is ${side} for ${one} than for ${other}: ${gap}.`;
}

function ofModel(result: Result, naming: Naming) {
  const first = result.rows.find((row) => row.measure === "coef" && !isIntercept(row));
  const ratio = result.settings.scores?.find(({ label }) => label === first?.score)?.ratio;
  if (!first || !ratio) return [];
  const terms = result.rows.filter(({ measure, score }) => measure === "coef" && score === first.score);
  const given = terms.length > 1 ? ", with the other terms held fixed" : "";
  return [
    `The ${ratio} of ${naming.name(first.term ?? "")} is ${withInterval(asRatio(first), result)}${given}. ` +
      "A ratio is for one unit of a term, or for a category against its baseline, and 1 means no effect.",
  ];
}

function ofGroups(result: Result, naming: Naming) {
  const [baseline] = (result as SurvivalResult).groups ?? [];
  const ratio = result.rows.findLast(({ measure }) => measure === "hazard-ratio");
  const test = result.rows.find(({ measure }) => measure === "log-rank");
  if (!baseline || !ratio) return [];
  const groups = `${naming.group(ratio.group ?? "")} against ${naming.group(baseline.group)}`;
  return [
    `${capitalise(ratioName(result as SurvivalResult))} of ${groups}: ${withInterval(ratio, result)}. Above 1, the event comes sooner.`,
    test?.p !== undefined && `${testName(test)} of no difference between the groups: ${formatTest(test.p)}.`,
  ];
}

function ofMarkers({ rows }: Result) {
  const fitted = (rows as readonly ScreenedRow[]).filter(({ measure, q }) => measure === "coef" && q !== undefined);
  const found = fitted.filter(({ q = 1 }) => q < 0.05).length;
  return [
    fitted.length > 0 &&
      `In Cox models, ${formatCount(found)} of ${formatCount(fitted.length)} markers pass a false discovery rate of 5%. ` +
        "The best of many look better here than they will in new subjects.",
  ];
}

function withInterval(row: Row, { settings }: Result): string {
  return formatWithInterval(row).replace("(", `(${formatLevel(settings)} CI `);
}
