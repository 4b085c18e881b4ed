import type { Cohort, Source } from "./data.js";

/** One line of the benchmark for each of its sizes, on each kind of times. */
export interface Job {
  /** The name that selects it. */
  readonly name: string;
  /** What it does, in a few words. */
  readonly work: string;
  /** The numbers of subjects. */
  readonly sizes: readonly number[];
  /** The data. Default: `simulated`. */
  readonly source?: Source;
  /** The number of markers of a wide table, which then stands in for the simulated cohort. */
  readonly markers?: number;
  /** How tdroc does it. */
  readonly ours: Side;
  /** How others do it. */
  readonly peers?: readonly Peer[];
  /** How many times faster than the fastest peer it should be. */
  readonly target?: number;
  /** The most times as long as its one peer, the same command without intervals, that it should take. */
  readonly mostCost?: number;
  /** Whether our call is judged by the median of its first three runs, as a user meets it, and not after a warm-up. */
  readonly isCold?: boolean;
  /** The most seconds that it should take. */
  readonly seconds?: number;
  /** The most memory that it should take. */
  readonly megabytes?: number;
}

/** A way to do a job. Each ends in one number, which is compared. */
export type Side =
  /** Calls the libraries on data in memory. Only the function that `prepare` returns is timed. */
  | { readonly kind: "call"; readonly prepare: (cohort: Cohort) => () => number | Promise<number> }
  /** Runs `tdroc` on a CSV file. The value is the first estimate, if it prints JSON. */
  | { readonly kind: "command"; readonly command: string; readonly options: readonly string[] }
  /** Runs an entry of peers.R or peers.py on data in memory. */
  | { readonly kind: "R" | "python"; readonly task: string; readonly peer: string }
  /** Runs an R script on a CSV file, after the name of its `task` if it has several. */
  | { readonly kind: "script"; readonly script: string; readonly task?: string };

/** What a job is compared with. */
export interface Peer {
  /** Its name in the table. */
  readonly name: string;
  /** How it does the job. */
  readonly side: Side;
  /** Why its value is not quite ours, if it is not. */
  readonly difference?: Difference;
}

/** A known reason for two values to differ. */
export interface Difference {
  /** The reason, as docs/benchmarks.md names it. */
  readonly reason: string;
  /** The largest relative gap that it explains. */
  readonly tolerance: number;
  /** Whether it arises only when times are tied. */
  readonly onlyTied?: boolean;
}

/** Times a call of the libraries that needs nothing prepared. */
export function call(run: (cohort: Cohort) => number | Promise<number>): Side {
  return { kind: "call", prepare: (cohort) => () => run(cohort) };
}

/** Times `tdroc`, given its arguments without the file: words split at spaces, and then any `more` as they are. */
export function tdroc(line: string, ...more: string[]): Side {
  const [command, ...options] = line.split(" ");
  return { kind: "command", command, options: [...options, ...more] };
}

/** A peer of peers.R. */
export function inR(task: string, name: string, difference?: Difference): Peer {
  return { name, side: { kind: "R", task, peer: name }, difference };
}

/** A peer of peers.py. */
export function inPython(task: string, difference?: Difference): Peer {
  const name = "scikit-survival";
  return { name, side: { kind: "python", task, peer: name }, difference };
}
