import type { Table } from "@tdroc/core";
import { runTasks, type Threads } from "@tdroc/resample";
import type { Plan, RunOptions } from "./plan/plan.js";

/** What a worker needs to make the same tasks as the calling thread. It must survive structured cloning. */
export interface JobData {
  readonly kind: string;
  /** Whether a worker reads the table where it is, and makes no copies of its columns. */
  readonly readsInPlace?: boolean;
  readonly [more: string]: unknown;
  readonly plan: Pick<Plan, "plugins" | "measures"> & Partial<Pick<Plan, "scores">>;
}

/** Worker threads, and the module from which they load their work. */
export interface JobThreads extends Threads {
  /** The URL of `@tdroc/evaluate/job`. */
  readonly jobModule: URL | string;
}

/** Runs numbered tasks, on threads too if there is `data` and its plan holds no functions, which cannot reach a worker. */
export function runJob<Result>(
  count: number,
  task: (index: number) => Result,
  consume: (result: Result, index: number) => void,
  data: JobData | undefined,
  { threads, signal, onProgress }: RunOptions,
): Promise<void> {
  const { scores = [], measures = [], plugins } = data?.plan ?? {};
  const holdsFunctions = [...measures, ...scores.map((score) => ("model" in score ? score.model : ""))].some(
    (item) => typeof item !== "string",
  );
  const sent = { ...data, plan: { ...data?.plan, plugins: plugins?.map(String) } };
  const job = threads && data && !holdsFunctions ? { module: threads.jobModule, data: sent } : undefined;
  return runTasks(count, task, consume, {
    job,
    threads: threads && data && withinMemory(threads, data),
    signal,
    onProgress,
  });
}

/** The workers' own copies of the data may take this much between them. */
const MOST_COPIED_BYTES = 4e9;

/** As many of the threads as there is room for. Each selects its subjects and sorts its terms, which makes two copies. */
function withinMemory(threads: Threads, { table, plan, readsInPlace }: JobData): Threads {
  if (readsInPlace) return threads;
  const tables = [table, "join" in plan ? plan.join : undefined] as (Partial<Table> | undefined)[];
  const cells = tables.reduce((total, own) => total + (own?.rowCount ?? 0) * Object.keys(own?.columns ?? {}).length, 0);
  const count = Math.min(threads.count, 1 + Math.floor(MOST_COPIED_BYTES / (16 * cells)));
  return { count, start: (...given) => threads.start(...given) };
}

/** By then the code has warmed up, and the pace so far is a fair guide. */
const SETTLED_SECONDS = 2;
const LONG_SECONDS = 30;

/** Says that `count` tasks of about `milliseconds` each will take long, and what would be quicker. */
export function noticeIfLong(
  count: number,
  milliseconds: number,
  quicker: string,
  { threads, onNotice }: RunOptions,
): void {
  const seconds = (count * milliseconds) / 1000 / (threads?.count ?? 1);
  if (seconds < LONG_SECONDS) return;
  const duration = seconds < 90 ? "a minute" : `${Math.round(seconds / 60)} minutes`;
  onNotice?.(`This may take ${duration}. ${quicker}`);
}

/** The same options, which also give that notice, once, as soon as the pace of the replicates is known. */
export function noticingPace(run: RunOptions, quicker: string): RunOptions {
  const started = performance.now();
  let hasJudged = false;
  const onProgress = (done: number, total: number) => {
    run.onProgress?.(done, total);
    const elapsed = performance.now() - started;
    if (hasJudged || elapsed < 1000 * SETTLED_SECONDS || done < 2) return;
    hasJudged = true;
    noticeIfLong(total - done, elapsed / done, quicker, {
      onNotice: run.onNotice,
    });
  };
  return { ...run, onProgress };
}
