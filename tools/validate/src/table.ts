import { markdownTable } from "@tdroc/findings";
import { SCENARIOS } from "./scenarios/index.js";
import type { Summary } from "./summary.js";

/** A 95% interval should cover this often, in percent. Less is set in bold. */
export const ACCEPTED = [93, 97] as const;

/** Fewer intervals than this say little of coverage. */
export const FEWEST_INTERVALS = 100;

/** A scenario's heading, description and table. */
export function sectionOf(name: string, summaries: readonly Summary[]): string {
  const { description, baseline } = SCENARIOS[name];
  const [{ runs }] = summaries;
  const error = summaries.some(({ intervals }) => intervals > 0) ? `, so coverage is ±${monteCarloError(runs)}` : "";
  return `### ${name}\n\n${description} ${runs.toLocaleString("en")} runs${error}.\n\n${tableOf(summaries, baseline)}\n`;
}

/** Efficiency is the variance under `baseline` over the row's own. */
export function tableOf(summaries: readonly Summary[], baseline?: string): string {
  const baselineSd = (measure: string) =>
    summaries.find((other) => other.analysis === baseline && other.measure === measure)?.sd ?? NaN;
  const isAlone = summaries.every(({ analysis }) => analysis === summaries[0].analysis);
  return markdownTable(summaries, [
    {
      title: "analysis",
      isText: true,
      cell: ({ analysis }, k) => (isAlone || analysis === summaries[k - 1]?.analysis ? "" : analysis),
    },
    { title: "measure", isText: true, cell: ({ measure }) => asCode(measure) },
    { title: "true", cell: ({ truth = NaN }) => fixed(truth, 3) },
    { title: "SD", cell: ({ sd = NaN }) => fixed(sd, 4) },
    { title: "bias / SD", cell: ({ bias = NaN, sd = NaN }) => fixed(bias / sd, 2) },
    { title: "SE / SD", cell: ({ se = NaN, sd = NaN }) => fixed(se / sd, 2) },
    { title: "coverage", cell: coverageOf },
    {
      title: "withheld",
      cell: ({ runs, intervals }) => (intervals > 0 && intervals < runs ? String(runs - intervals) : ""),
    },
    {
      title: "efficiency",
      cell: ({ analysis, measure, sd = NaN }) =>
        analysis === baseline ? "" : fixed((baselineSd(measure) / sd) ** 2, 2),
    },
  ]);
}

/** The coverage of each measure under each condition. Letters stand for the conditions, so that the table fits a page. */
export function matrixOf(conditions: readonly (readonly [name: string, summaries: readonly Summary[]])[]): string {
  const letterOf = (k: number) => String.fromCharCode("A".charCodeAt(0) + k);
  const key = markdownTable(conditions, [
    { title: "column", isText: true, cell: (_, k) => letterOf(k) },
    { title: "scenario", isText: true, cell: ([name]) => name },
    { title: "study", isText: true, cell: ([name]) => SCENARIOS[name].description },
    { title: "runs", cell: ([, [{ runs }]]) => runs.toLocaleString("en") },
    { title: "error", cell: ([, [{ runs }]]) => `±${monteCarloError(runs)}` },
  ]);
  const covered = conditions.flatMap(([, summaries]) => summaries.filter(({ intervals }) => intervals > 0));
  const matrix = markdownTable([...new Set(covered.map(({ measure }) => measure))].sort(), [
    { title: "measure", isText: true, cell: asCode },
    ...conditions.map(([, summaries], k) => ({
      title: letterOf(k),
      cell: (measure: string) => coverageOf(summaries.find((summary) => summary.measure === measure)),
    })),
  ]);
  return `${key}\n\n${matrix}\n`;
}

function coverageOf({ coverage = NaN, intervals = 0 }: Partial<Summary> = {}): string {
  if (intervals < FEWEST_INTERVALS) return intervals > 0 ? `(${fixed(coverage, 0)})` : "";
  const text = fixed(coverage, coverage === 100 ? 0 : 1);
  return Number(text) < ACCEPTED[0] ? `**${text}**` : text;
}

const monteCarloError = (runs: number) => fixed(Math.sqrt((95 * 5) / runs), 1);
/** The name of a curve is set apart from its point, so that a line can break between them. */
const asCode = (measure: string) => measure.replace(/^(\w+:)?(\S+)/, "$1 `$2`").trim();

function fixed(value: number, digits: number): string {
  if (!Number.isFinite(value)) return "";
  return Number(value.toFixed(digits)).toFixed(digits).replace("-", "−");
}
