import { markdownTable } from "@tdroc/findings";
import type { Agreement } from "./compare.js";
import type { Job } from "./job.js";
import type { Line } from "./run-job.js";
import type { Timing } from "./timing.js";

interface Column {
  readonly title: string;
  /** The width in the terminal. A negative one aligns the column left. */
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

const hasRivals = (job: Job) => job.peers && !job.mostCost;
const hasTarget = (job: Job) => job.target ?? job.mostCost ?? job.seconds ?? job.megabytes;
const figure = (value: number) => Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 4 });
const times = (ratio?: number) => (ratio === undefined ? undefined : `${figure(ratio)}x`);

const COLUMNS: readonly Column[] = [
  { title: "job", width: -21, cell: ({ job }) => job.name },
  { title: "n", width: 10, cell: ({ data }) => data.size.toLocaleString("en") },
  { title: "times", width: -10, cell: ({ data }) => (data.tied ? "tied" : "continuous") },
  { title: "tdroc", width: 17, cell: ({ ours }) => spent(ours) },
  { title: "first run", width: 9, suits: (job) => hasRivals(job) && job.ours.kind === "call", cell: firstRun },
  { title: "growth", width: 18, suits: (job) => job.sizes.length > 1, cell: growth },
  { title: "fastest peer", width: -15, suits: hasRivals, cell: ({ peers }) => peers.at(0)?.name },
  { title: "its time", width: 17, suits: hasRivals, cell: ({ peers }) => spent(peers.at(0)) },
  { title: "ratio", width: 7, suits: hasRivals, cell: (line) => times(ratioOf(line)) },
  { title: "no intervals", width: 17, suits: (job) => job.mostCost, cell: ({ peers }) => spent(peers.at(0)) },
  { title: "cost", width: 7, suits: (job) => job.mostCost, cell: (line) => times(costOf(line)) },
  { title: "target", width: -19, suits: hasTarget, cell: targets },
  { title: "values", width: -1, suits: hasRivals, cell: (line) => deciderOf(line)?.text },
];

const columnsOf = (jobs: readonly Job[]) => COLUMNS.filter(({ suits }) => !suits || jobs.some(suits));

/** The terminal's table of these jobs, with only the columns that they fill. */
export function tableOf(jobs: readonly Job[]): Table {
  const columns = columnsOf(jobs);
  const pad = (text: string, j: number) => text.padStart(columns[j].width).padEnd(-columns[j].width);
  const join = (cells: string[]) => cells.map(pad).join("  ").trimEnd();
  return {
    header: join(columns.map(({ title }) => title)),
    row: (line) => join(columns.map(({ cell }) => cell(line) ?? "")),
  };
}

/** The same in Markdown. What a job does, and why its values differ, follow the table so that it fits a page. */
export function pageOf(lines: readonly Line[]): string {
  const jobs = [...new Set(lines.map(({ job }) => job))];
  const columns = columnsOf(jobs)
    .filter(({ title }) => title !== "values")
    .map(({ title, width, cell }) => ({
      title,
      isText: width < 0,
      cell: (line: Line) =>
        cell(line)
          ?.replaceAll(/(\S+(?: s| MB)?) MISSED/g, "**$1**")
          .replaceAll(" met", "")
          .replaceAll(/ (m?s|MB)\b/g, "\u00a0$1"),
    }));
  const notes = jobs.map((job) => {
    const gaps = lines.flatMap((line) => {
      const text = line.job === job && hasRivals(job) && deciderOf(line)?.text;
      return text && text !== "agree" ? ` On ${line.data.tied ? "tied" : "continuous"} times, ${text}.` : [];
    });
    return `- \`${job.name}\`: ${job.work}.${gaps.join("")}`;
  });
  return `${markdownTable(lines, columns)}\n\n${notes.join("\n")}`;
}

/** The fastest peer's time over ours. */
export function ratioOf({ ours, peers }: Line): number | undefined {
  return peers.length > 0 ? peers[0].seconds / ours.seconds : undefined;
}

/** A peer whose value disagrees, or else the fastest. */
export function deciderOf({ peers }: Line): Agreement | undefined {
  return peers.find(({ agrees }) => !agrees) ?? peers.at(0);
}

function costOf({ ours, peers }: Line): number {
  return ours.seconds / peers[0].seconds;
}

function spent(timing?: Timing): string | undefined {
  if (!timing) return undefined;
  const { seconds, megabytes } = timing;
  const time = seconds < 1 ? `${figure(seconds * 1000)} ms` : `${figure(seconds)} s`;
  return megabytes === undefined ? time : `${time}, ${figure(megabytes)} MB`;
}

function firstRun({ ours }: Line): string | undefined {
  return spent({ seconds: ours.firstSeconds ?? ours.seconds });
}

function growth({ ours, data, smaller }: Line): string | undefined {
  return smaller && `${times(ours.seconds / smaller.ours.seconds)} for ${times(data.size / smaller.data.size)} n`;
}

function targets(line: Line): string {
  const { job, ours, quick } = line;
  if (quick) return "";
  const ratio = ratioOf(line);
  const judge = (text: string, isMet: boolean) => `${text} ${isMet ? "met" : "MISSED"}`;
  const verdicts = [
    job.target && ratio && judge(`${figure(job.target)}x`, ratio >= job.target),
    job.mostCost && judge(`${job.mostCost}x`, costOf(line) <= job.mostCost),
    job.seconds && judge(`${job.seconds} s`, ours.seconds <= job.seconds),
    job.megabytes && ours.megabytes && judge(`${job.megabytes} MB`, ours.megabytes <= job.megabytes),
  ];
  return verdicts.filter(Boolean).join(", ");
}
