import { accountForRows, describeAnalysis, factsOf, type Result } from "@tdroc/evaluate/internal";
import { shortLabel } from "./estimates.js";

/** What a reader needs before the numbers, by topic. A score that tables call by its number has that too. */
export function analysisFacts(result: Result<object>): Record<string, string[]> {
  const name = (label: string) => [...new Set([shortLabel(label, result.settings), label])].join(" ");
  return factsOf(describeAnalysis(result, { name }));
}

/** Only who was analysed, and who was left out. */
export function subjectFacts(result: Result<object>): Record<string, string[]> {
  const { Rows, Subjects, Clusters, "Follow-up": followUp, "Left out": leftOut } = analysisFacts(result);
  return { Rows, Subjects, Clusters, "Follow-up": followUp, "Left out": leftOut };
}

/** How many rows were left out and why, if any were. */
export function leftOutText({ counts, settings }: Pick<Result, "counts" | "settings">): string | undefined {
  return accountForRows(counts, settings).leftOut;
}
