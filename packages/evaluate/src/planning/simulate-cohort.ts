import { checkCount, checkNumber, LIMITS } from "@tdroc/core/internal";
import { randomStreams, type Random } from "@tdroc/core/random";
import { usage } from "../plan/usage.js";
import type { Scenario } from "../plan/design-plans.js";

export const SCENARIO_OPTIONS = ["cohort", "hr", "correlation", "censor", "rate"] as const;
export const SIMULATED_COLUMNS = ["y1", "y2", "z1", "z2", "time", "event"] as const;

/** The columns of a simulated cohort. `event` is 1 for the event and 0 for censoring. */
export type SimulatedCohort = Record<"time" | "event" | "y1" | "y2" | "z1" | "z2", Float64Array>;

/**
 * A cohort whose hazard is `rate` × `hr[0]`^y1 × `hr[1]`^y2, with independent uniform censoring. `source` is a seed or
 * a stream. A seed gives the first cohort of `designSimulate`, and `randomStreams(seed)(r)` that of its run r, from 0.
 * @example simulateCohort({ cohort: 5000, hr: [3, 1], correlation: 0.5, censor: [0.5, 2] }, 7)
 */
export function simulateCohort(scenario: Scenario, source: number | Random = 1): SimulatedCohort {
  const { cohort: size, hr, correlation, censor, rate } = checkScenario(scenario);
  const random = typeof source === "number" ? randomStreams(source)(0) : source;
  const [time, event, y1, y2, z1, z2] = Array.from({ length: 6 }, () => new Float64Array(size));
  const [beta1, beta2] = hr.map(Math.log);
  const [earliest, latest] = censor;
  const independent = Math.sqrt(1 - correlation ** 2);
  for (let i = 0; i < size; i++) {
    // Box and Muller's transform gives both normal draws at once.
    const radius = Math.sqrt(2 * random.exponential());
    const angle = 2 * Math.PI * random.uniform();
    y1[i] = radius * Math.cos(angle);
    y2[i] = correlation * y1[i] + independent * radius * Math.sin(angle);
    z1[i] = +(y1[i] > 0);
    z2[i] = +(y2[i] > 0);
    const failure = random.exponential() / (rate * Math.exp(beta1 * y1[i] + beta2 * y2[i]));
    const censoring = earliest + (latest - earliest) * random.uniform();
    time[i] = Math.min(failure, censoring);
    event[i] = +(failure <= censoring);
  }
  return { time, event, y1, y2, z1, z2 };
}

/** The scenario alone, checked, with its defaults filled in. */
export function checkScenario({ cohort, hr, correlation = 0, censor, rate = 0.1 }: Scenario): Required<Scenario> {
  checkCount("--cohort", cohort, 2, LIMITS.rows);
  if (!isPair(hr)) throw usage("--hr takes two hazard ratios, for y1 and y2, as in 3,1.");
  for (const ratio of hr) checkNumber("Each of --hr", ratio, "above 0", (value) => value > 0);
  checkNumber("--correlation", correlation, "from -1 to 1", (value) => Math.abs(value) <= 1);
  if (!isPair(censor)) throw usage("--censor takes the earliest and the latest censoring time, as in 0.5:2.");
  checkNumber("The start of --censor", censor[0], "of 0 or more", (value) => value >= 0);
  checkNumber(
    "The end of --censor",
    censor[1],
    "above 0, and not before its start",
    (end) => end > 0 && end >= censor[0],
  );
  checkNumber("--rate", rate, "above 0", (value) => value > 0);
  return { cohort, hr, correlation, censor, rate };
}

function isPair(values: unknown): boolean {
  return Array.isArray(values) && values.length === 2;
}
