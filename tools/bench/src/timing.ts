/** A run that takes this long gains little from a warm-up, and is not repeated. */
const LONG_SECONDS = 2;
const WARM_UP_SECONDS = 0.5;
const BUDGET_SECONDS = 0.5;
const [FEWEST_RUNS, MOST_RUNS] = [3, 25];

/** What one side of a job took, and what it found. */
export interface Timing {
  /** The elapsed time. */
  readonly seconds: number;
  /** That of the first run, before any warm-up. */
  readonly firstSeconds?: number;
  /** The number to compare. */
  readonly value?: number;
  /** The peak resident memory of a whole process. */
  readonly megabytes?: number;
}

/** The run of median length, after a warm-up. If the first run is long, or `once` is set, it stands alone. */
export async function medianRun(run: () => Promise<Timing>, once: boolean): Promise<Timing> {
  const first = await run();
  if (once || first.seconds > LONG_SECONDS) return first;
  // The compiler needs many runs of a short job before its code settles.
  for (let warm = first.seconds, count = 1; warm < WARM_UP_SECONDS && count < MOST_RUNS; count++)
    warm += (await run()).seconds;
  const runs: Timing[] = [];
  let spent = 0;
  while (runs.length < FEWEST_RUNS || (spent < BUDGET_SECONDS && runs.length < MOST_RUNS)) {
    const timing = await run();
    runs.push(timing);
    spent += timing.seconds;
  }
  return { ...runs.sort((a, b) => a.seconds - b.seconds)[runs.length >> 1], firstSeconds: first.seconds };
}

/** The run of median length among the first three. */
export async function medianColdRun(run: () => Promise<Timing>): Promise<Timing> {
  const runs = [await run(), await run(), await run()];
  return { ...runs.toSorted((a, b) => a.seconds - b.seconds)[1], firstSeconds: runs[0].seconds };
}

/** The result of `work`, and the seconds that it took. */
export async function timed<Value>(work: () => Value | Promise<Value>): Promise<{ seconds: number; value: Value }> {
  const start = performance.now();
  const value = await work();
  return { seconds: (performance.now() - start) / 1000, value };
}
