import { checkChoice, checkCount } from "@tdroc/core/internal";
import type { observe } from "./observe.js";
import { SCENARIOS } from "./scenarios/index.js";
import { summarise } from "./summary.js";

const MOST_RUNS = 100_000;

/** The summaries of each scenario, as it ends. No names mean all, and `simulate` says where a cohort is run. */
export async function* validate(names: readonly string[], runs: number | undefined, simulate: typeof observe) {
  const known = Object.keys(SCENARIOS);
  for (const name of names) checkChoice("A scenario", name, known);
  for (const name of names.length > 0 ? names : known) {
    const length = checkCount("--runs", runs ?? SCENARIOS[name].runs, 2, MOST_RUNS);
    const cohorts = await Promise.all(Array.from({ length }, (_, run) => simulate(name, run)));
    yield { name, summaries: summarise(cohorts) };
  }
}
