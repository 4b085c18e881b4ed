import { randomStreams } from "@tdroc/core/random";
import type { Observation } from "./scenario.js";
import { SCENARIOS } from "./scenarios/index.js";

/** Simulates one cohort of a scenario. It depends on the scenario's name and the run's number alone. */
export function observe(name: string, run: number): Promise<Observation[]> {
  const seed = Array.from(name).reduce((hash, letter) => (31 * hash + letter.charCodeAt(0)) % 2 ** 32, 0);
  return SCENARIOS[name].observe(randomStreams(seed)(run));
}
