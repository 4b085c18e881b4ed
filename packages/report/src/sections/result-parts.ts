import type { DescribeResult, Result, SurvivalResult } from "@tdroc/evaluate";
import type { ReportPart } from "../document/document.js";
import { kindOf } from "../kind.js";
import { namingOf, type Labels } from "../naming.js";
import { coefficientTables } from "./coefficients.js";
import { cohortTables } from "./cohort.js";
import { accuracyTables, comparisonTables } from "./estimates.js";
import { groupTables, survivalTables } from "./groups.js";
import { screeningTables } from "./screening.js";
import { horizonTables, subjectsParagraph } from "./subjects.js";

/** Who was counted in the result of any command, and its tables, as a report has them. Curves are left out. */
export function resultParts(result: Result, { labels }: { readonly labels?: Labels } = {}): ReportPart[] {
  const naming = namingOf([result], labels);
  const tables = {
    describe: () => cohortTables(result as DescribeResult, naming),
    survival: () => [
      ...groupTables(result as SurvivalResult, naming),
      ...survivalTables(result as SurvivalResult, naming),
    ],
    screen: () => screeningTables(result, naming),
    fit: () => [...coefficientTables(result, naming), ...comparisonTables(result, naming)],
    evaluate: () => [
      ...accuracyTables(result, naming),
      ...comparisonTables(result, naming),
      ...horizonTables(result, naming),
    ],
  };
  return [subjectsParagraph(result), ...tables[kindOf(result)]()];
}
