import type { Job } from "./job.js";
import type { Line } from "./run-job.js";
import type { Timing } from "./timing.js";

interface Column {
  readonly title: string;
  /** The width in plain text. A negative one aligns the column left. */
  readonly width: number;
  /** Whether a job has anything to put in it. Default: always. */
  readonly suits?: (job: Job) => unknown;
  readonly cell: (line: Line) => string | undefined;
}

/** A table that prints a row at a time. */
export interface Table {
  /** The titles of the columns. */
  readonly header: string;
  /** One line's row. */
  row(line: Line): string;
}

const hasPeers = (job: Job) => job.peers;
const hasTarget = (job: Job) => job.target ?? job.seconds ?? job.megabytes;
const figure = (value: number) => Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 4 });

const COLUMNS: readonly Column[] = [
  { title: "job", width: -21, cell: ({ job }) => job.name },
  { title: "work", width: 0, cell: ({ job }) => job.work },
  { title: "n", width: 10, cell: ({ data }) => data.size.toLocaleString("en") },
  { title: "times", width: -10, cell: ({ data }) => (data.tied ? "tied" : "continuous") },
  { title: "tdroc", width: 17, cell: ({ ours }) => cost(ours) },
  {
    title: "first run",
    width: 9,
    suits: hasPeers,
    cell: ({ ours }) => cost({ seconds: ours.firstSeconds ?? ours.seconds }),
  },
  { title: "growth", width: 18, suits: (job) => job.sizes.length > 1, cell: growth },
  { title: "fastest peer", width: -15, suits: hasPeers, cell: ({ peers }) => peers.at(0)?.name },
  { title: "its time", width: 17, suits: hasPeers, cell: ({ peers: [peer] }) => peer && cost(peer) },
  { title: "ratio", width: 7, suits: hasPeers, cell: (line) => line.peers[0] && `${figure(ratio(line))}x` },
  { title: "target", width: -19, suits: hasTarget, cell: targets },
  { title: "values", width: -1, suits: hasPeers, cell: values },
];

/** The table of these jobs, with only the columns that they fill. Plain text leaves out the description. */
export function tableOf(jobs: readonly Job[], markdown: boolean): Table {
  const columns = COLUMNS.filter(({ suits, width }) => (markdown || width !== 0) && (!suits || jobs.some(suits)));
  const pad = (text: string, j: number) => text.padStart(columns[j].width).padEnd(-columns[j].width);
  const join = (cells: string[]) => (markdown ? `| ${cells.join(" | ")} |` : cells.map(pad).join("  ").trimEnd());
  const titles = join(columns.map(({ title }) => title));
  return {
    header: markdown ? `${titles}\n${join(columns.map(({ width }) => (width > 0 ? "--:" : "---")))}` : titles,
    row: (line) => join(columns.map(({ cell }) => cell(line) ?? "")),
  };
}

function cost({ seconds, megabytes }: Timing): string {
  const time = seconds < 1 ? `${figure(seconds * 1000)} ms` : `${figure(seconds)} s`;
  return megabytes === undefined ? time : `${time}, ${figure(megabytes)} MB`;
}

function ratio({ ours, peers }: Line): number {
  return peers[0].seconds / ours.seconds;
}

function growth({ ours, data, smaller }: Line): string | undefined {
  return smaller && `${figure(ours.seconds / smaller.ours.seconds)}x for ${figure(data.size / smaller.data.size)}x n`;
}

function targets(line: Line): string {
  const { job, ours, peers, quick } = line;
  if (quick) return "";
  const judge = (text: string, isMet: boolean) => `${text} ${isMet ? "met" : "MISSED"}`;
  const verdicts = [
    job.target && peers.length > 0 && judge(`${job.target}x`, ratio(line) >= job.target),
    job.seconds && judge(`${job.seconds} s`, ours.seconds <= job.seconds),
    job.megabytes && ours.megabytes && judge(`${job.megabytes} MB`, ours.megabytes <= job.megabytes),
  ];
  return verdicts.filter(Boolean).join(", ");
}

function values({ peers }: Line): string | undefined {
  return (peers.find(({ agrees }) => !agrees) ?? peers.at(0))?.text;
}
