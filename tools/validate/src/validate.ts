import { checkChoice, checkCount } from "@tdroc/core/internal";
import type { observe } from "./observe.js";
import { SCENARIOS } from "./scenarios/index.js";
import { markdownTable, summarise } from "./table.js";

const MOST_RUNS = 100_000;

/** The markdown section of each scenario, as it ends. No names mean all, and `simulate` says where a cohort is run. */
export async function* validate(names: readonly string[], runs: number | undefined, simulate: typeof observe) {
  const known = Object.keys(SCENARIOS);
  for (const name of names) checkChoice("A scenario", name, known);
  for (const name of names.length > 0 ? names : known) {
    const scenario = SCENARIOS[name];
    const length = checkCount("--runs", runs ?? scenario.runs, 2, MOST_RUNS);
    const cohorts = await Promise.all(Array.from({ length }, (_, run) => simulate(name, run)));
    const table = markdownTable(summarise(cohorts), scenario.baseline);
    yield `### ${name}\n\n${scenario.description} ${length.toLocaleString("en")} runs.\n\n${table}\n`;
  }
}
