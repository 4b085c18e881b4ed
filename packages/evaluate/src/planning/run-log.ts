import { TdrocError, type Warning } from "@tdroc/core";
import type { Settings } from "../results/result.js";
import type { Run } from "./simulation.js";

/** How often something happened, and its earliest instance. */
interface Tally<Value> {
  count: number;
  run: number;
  first: Value;
}

/** What befell the runs of a simulation, whatever order they come in. */
export class RunLog {
  #failures?: Tally<NonNullable<Run["failure"]>>;
  #analysed?: Tally<Settings>;
  readonly #warnings = new Map<string, Tally<string>>();
  #subjects = 0;
  #events = 0;

  constructor(
    private readonly runs: number,
    private readonly wantsIntervals: boolean,
  ) {}

  /** The number of runs that lack an estimate or an interval. */
  get failed(): number {
    return this.#failures?.count ?? 0;
  }

  add(index: number, run: Run): void {
    const failure = run.failure ?? this.#gapOf(run);
    if (failure) this.#failures = tallied(this.#failures, index, failure);
    if (run.settings) this.#analysed = tallied(this.#analysed, index, run.settings);
    this.#subjects += run.sampled?.n ?? 0;
    this.#events += run.sampled?.events ?? 0;
    for (const [code, message] of new Map(run.warnings?.map(({ code, message }) => [code, message]))) {
      this.#warnings.set(code, tallied(this.#warnings.get(code), index, message));
    }
  }

  /** How the samples were analysed, and their mean numbers of subjects and of cases. */
  samples(): { settings: Settings; n: number; events: number } {
    const { count = 1, first: settings = {} } = this.#analysed ?? {};
    return { settings, n: Math.round(this.#subjects / count), events: Math.round(this.#events / count) };
  }

  warnings(): Warning[] {
    const others = Array.from(this.#warnings, ([code, { count, run, first }]) => ({
      code,
      message: `In ${count} of ${this.runs} runs, as in run ${run + 1}: ${first}`,
    })).sort((a, b) => (a.code < b.code ? -1 : 1));
    if (!this.#failures) return others;
    const message = this.#describeFailures(", and were left out of the rows that needed them, which may flatter those");
    return [{ code: "failed-runs", message }, ...others];
  }

  /** The error of a simulation that has nothing to show. */
  error(): TdrocError {
    return new TdrocError(this.#failures?.first.code ?? "undefined-result", this.#describeFailures(""));
  }

  #describeFailures(consequence: string): string {
    const { run = 0, first } = this.#failures ?? {};
    return `${this.failed} of ${this.runs} runs failed${consequence}. The first was run ${run + 1}: ${first?.message}`;
  }

  #gapOf({ full = [], design = [] }: Run): Run["failure"] {
    const gap = [...full, ...design].find(
      ({ estimate, se }) => estimate === null || (this.wantsIntervals && se === undefined),
    );
    if (!gap) return undefined;
    const message = gap.reason ?? `Too many replicates of ${gap.measure} failed for it to have an interval.`;
    return { code: "undefined-result", message };
  }
}

function tallied<Value>(tally: Tally<Value> | undefined, run: number, value: Value): Tally<Value> {
  const count = (tally?.count ?? 0) + 1;
  return tally && tally.run < run ? { ...tally, count } : { count, run, first: value };
}
