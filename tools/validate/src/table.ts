import { sum } from "@tdroc/core/internal";
import { standardDeviation } from "@tdroc/resample";
import type { Observation } from "./scenario.js";

/** A 95% interval should cover this often, in percent. Anything else is set in bold. */
const ACCEPTED = [93, 97];

/** How one estimator of one measure did over all cohorts. What cannot be known is `NaN`. */
export interface Summary {
  /** How it was estimated. */
  readonly analysis: string;
  /** What was estimated. */
  readonly measure: string;
  /** The mean of the true values. */
  readonly truth: number;
  /** The mean error. */
  readonly bias: number;
  /** The standard deviation of the errors. */
  readonly sd: number;
  /** The mean standard error. */
  readonly se: number;
  /** The percentage of the intervals that held the true value. */
  readonly coverage: number;
  /** The number of cohorts that lacked an estimate or an interval that others had. */
  readonly lost: number;
}

/** One summary for each analysis and measure, from the observations of each cohort. */
export function summarise(cohorts: readonly (readonly Observation[])[]): Summary[] {
  const series = new Map<string, Observation[]>();
  for (const observation of cohorts.flat()) {
    const key = JSON.stringify([observation.analysis, observation.measure]);
    const seen = series.get(key) ?? [];
    series.set(key, seen);
    seen.push(observation);
  }
  return Array.from(series.values(), (seen) => {
    const values = seen.flatMap(({ value }) => value ?? []);
    const errors = values.map(({ estimate, truth }) => estimate - truth);
    const covered = seen.flatMap(({ covers }) => covers ?? []).map(Number);
    return {
      analysis: seen[0].analysis,
      measure: seen[0].measure,
      truth: mean(values.map(({ truth }) => truth)),
      bias: mean(errors),
      sd: standardDeviation(Float64Array.from(errors)).sd,
      se: mean(seen.flatMap(({ se }) => se ?? [])),
      coverage: 100 * mean(covered),
      lost: cohorts.length - (covered.length || values.length),
    };
  });
}

/** A markdown table without its empty columns. Efficiency is the variance under `baseline` over the row's own. */
export function markdownTable(summaries: readonly Summary[], baseline?: string): string {
  const baselineSd = (measure: string) =>
    summaries.find((other) => other.analysis === baseline && other.measure === measure)?.sd ?? NaN;
  const columns: Record<string, (row: Summary, index: number) => string> = {
    analysis: ({ analysis }, index) => (analysis === summaries[index - 1]?.analysis ? "" : analysis),
    measure: ({ measure }) => measure.replace(/^\S+/, "`$&`"),
    true: ({ truth }) => fixed(truth, 4),
    bias: ({ bias }) => fixed(bias, 4),
    SD: ({ sd }) => fixed(sd, 4),
    "bias / SD": ({ bias, sd }) => fixed(bias / sd, 2),
    "SE / SD": ({ se, sd }) => fixed(se / sd, 2),
    coverage: ({ coverage }) => {
      const text = fixed(coverage, 1);
      return text && (Number(text) < ACCEPTED[0] || Number(text) > ACCEPTED[1]) ? `**${text}**` : text;
    },
    efficiency: ({ analysis, measure, sd }) => (analysis === baseline ? "" : fixed((baselineSd(measure) / sd) ** 2, 2)),
    lost: ({ lost }) => (lost > 0 ? String(lost) : ""),
  };
  const filled = Object.entries(columns)
    .map(([title, cell], k) => [title, k < 2 ? "---" : "--:", ...summaries.map(cell)])
    .filter((column) => column.slice(2).some(Boolean));
  return filled[0].map((_, line) => `| ${filled.map((column) => column[line]).join(" | ")} |`).join("\n");
}

function mean(values: number[]): number {
  return sum(Float64Array.from(values)) / values.length;
}

function fixed(value: number, digits: number): string {
  if (!Number.isFinite(value)) return "";
  return Number(value.toFixed(digits)).toFixed(digits).replace("-", "−");
}
