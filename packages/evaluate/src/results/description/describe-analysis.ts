import type { Result } from "../result.js";
import { accuracyStatements, definitionStatements } from "./accuracy.js";
import { intervalStatements, validationStatements } from "./inference.js";
import { repeatedStatements } from "./repeated.js";
import { scoreStatements } from "./scores.js";
import { screeningStatements, selectionStatements } from "./screening.js";
import type { Statement } from "./statement.js";
import { subjectStatements } from "./subjects.js";
import { testStatements } from "./tests.js";

/** How an analysis is described. */
export interface DescriptionOptions {
  /** What to call a score. Default: its label. */
  readonly name?: (label: string) => string;
  /** Further results on the same subjects, whose curves and tests are described too. */
  readonly others?: readonly Result<object>[];
}

/**
 * What was done to get a result, in the words that the terminal, the report and the browser share.
 * @example methodsOf(describeAnalysis(result)).text
 */
export function describeAnalysis(
  result: Result<object>,
  { name = String, others = [] }: DescriptionOptions = {},
): Statement[] {
  const { settings } = result;
  return [
    ...subjectStatements(result),
    ...repeatedStatements(result),
    ...definitionStatements(result),
    ...scoreStatements(settings, name),
    ...accuracyStatements(result, name),
    ...screeningStatements(settings),
    ...intervalStatements(settings),
    ...validationStatements(settings),
    ...selectionStatements(settings),
    ...[result, ...others].flatMap((each) => testStatements(each as Result, name)),
  ].flatMap((statement) => statement || []);
}
