import { describeAnalysis, methodsOf } from "@tdroc/evaluate";
import { version } from "../../package.json";
import type { ReportFindings } from "../analysis.js";
import { distinct } from "../format.js";
import type { Naming } from "../naming.js";

/** A methods paragraph for a paper, and its references. The count of events could give a withheld group away. */
export function writeMethods(
  findings: ReportFindings,
  { name }: Naming,
  hasEvents: boolean,
): { text: string; references: string[] } {
  const { result, overTime, incidence, riskGroups, models } = findings;
  // The curve over time may have drawn replicates where the horizons needed none.
  const intervals = distinct([result, overTime].flatMap((part) => part?.settings.intervals ?? []));
  const { replicates, seed } = { ...overTime?.settings, ...result.settings };
  const settings = { ...result.settings, intervals, replicates, seed, ...(!hasEvents && { event: undefined }) };
  const warnings = [...result.warnings, ...(overTime?.warnings ?? [])];
  const others = [incidence, ...riskGroups, models].filter((other) => other !== undefined);
  const software = { topic: "Software", sentence: `All was computed with tdroc ${version}.` };
  return methodsOf([...describeAnalysis({ ...result, settings, warnings }, { name, others }), software]);
}
