import { groupBy } from "@tdroc/core/internal";
import { normalCdf } from "@tdroc/core/distributions";
import { bandCriticalValue } from "@tdroc/resample";
import type { Inference } from "../plan/inference-plan.js";
import type { Row } from "../results/result.js";
import { rowOf, type Finding } from "./finding.js";

/** The row of each finding. Under `--bands`, the intervals of a family hold all at once. */
export function rowsOf(findings: readonly Finding[], { level, bands }: Inference): Row[] {
  const rows = findings.map((finding) => rowOf(finding, level));
  if (!bands) return rows;
  const members = findings.flatMap(({ target: { family }, error }, index) =>
    family !== undefined && error?.draws && rows[index].ci ? { family, index, draws: error.draws } : [],
  );
  for (const alike of groupBy(members, ({ family }) => family).values()) {
    // As a pointwise level, the band's critical value serves rows with any degrees of freedom.
    const critical = bandCriticalValue(
      alike.map(({ draws }) => draws),
      level,
    );
    const bandLevel = 1 - 2 * normalCdf(-Math.min(critical, 8));
    for (const { index } of alike) rows[index] = rowOf(findings[index], level, bandLevel);
  }
  return rows;
}
