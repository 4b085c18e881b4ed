import type { Result } from "../result.js";
import { counted, listed } from "../words.js";
import { AALEN_1978, BENJAMINI_1995, GRAMBSCH_1994, GRAY_1988, KAPLAN_1958 } from "./papers.js";
import type { ScoreNamer } from "./scores.js";
import type { Statement, Statements } from "./statement.js";

/** The curves of the cohort and the tests that stand among a result's rows. */
export function testStatements({ rows, settings }: Result, name: ScoreNamer): Statements {
  const has = (wanted: string) => rows.some(({ measure }) => measure === wanted);
  const stated = (sentence: string, ...citations: NonNullable<Statement["citations"]>) => ({
    topic: "Tests",
    sentence,
    citations,
  });
  const cuts = "split" in settings ? settings.split : undefined;
  const split = cuts ? `, split at ${Array.isArray(cuts) ? listed(cuts) : `its ${cuts}`},` : "";
  const tests = rows.flatMap(({ test, degrees, score = settings.scores?.[0]?.label, reference, measure }) => {
    if (test === undefined || degrees === undefined || measure === "ph-test") return [];
    const freedom = `on ${counted(degrees, "degree")} of freedom`;
    if (reference !== undefined) {
      return stated(
        `The terms that ${name(score ?? "")} adds to ${name(reference)} had a ${test === "wald" ? "Wald" : test} test, ${freedom}.`,
      );
    }
    const groups = `The groups of ${name(settings.by ?? score ?? "")}${split} were compared by`;
    return test === "gray"
      ? stated(`${groups} Gray's test, ${freedom}.`, GRAY_1988)
      : stated(`${groups} the ${test} test, ${freedom}.`);
  });
  return [
    has("survival") &&
      (settings.competing
        ? stated("Cumulative incidence is the Aalen–Johansen estimate.", AALEN_1978)
        : stated("Survival is the Kaplan–Meier estimate.", KAPLAN_1958)),
    has("hazard-ratio") &&
      stated(`The ${settings.competing ? "cause-specific " : ""}hazard ratios of the groups came from a Cox model.`),
    ...tests,
    has("ph-test") &&
      stated("Proportional hazards were checked by a score test against a trend over time.", GRAMBSCH_1994),
    rows.some((row) => "q" in row) && stated("The q-values bound the false discovery rate.", BENJAMINI_1995),
  ];
}
