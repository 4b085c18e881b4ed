import { rmSync } from "node:fs";
import { dotPlot, fromRoot, loadRecords, saveRecords, saveText } from "@tdroc/findings";
import type { Job } from "./job.js";
import { GROUPS } from "./jobs/index.js";
import type { Line } from "./run-job.js";
import type { SetupPart } from "./setup.js";
import { deciderOf, ratioOf } from "./table.js";

const FOLDER = fromRoot("tools/bench/results");
const SETUP = `${FOLDER}/setup.csv`;

/** A line as it is stored, with its fastest peer alone. */
interface SavedLine {
  readonly job: string;
  readonly size: number;
  readonly tied: boolean;
  readonly seconds: number;
  readonly firstSeconds?: number;
  readonly megabytes?: number;
  readonly peer?: string;
  readonly peerSeconds: number;
  readonly peerMegabytes?: number;
  readonly agrees: boolean;
  readonly values: string;
}

/** Stores what the figures are measured on. Those of any other machine or version are dropped. */
export function saveSetup(setup: readonly SetupPart[]): void {
  if (JSON.stringify(savedSetup()) !== JSON.stringify(setup)) rmSync(FOLDER, { recursive: true, force: true });
  saveRecords(SETUP, setup);
}

/** What the stored figures were measured on. */
export function savedSetup(): SetupPart[] {
  return loadRecords<SetupPart>(SETUP);
}

/** Replaces the stored figures of a line, and draws the manual's figure again. */
export function saveLine(group: string, line: Line): void {
  const { job, data, ours } = line;
  const [peer, decider] = [line.peers.at(0), deciderOf(line)];
  const own = {
    ...{ job: job.name, size: data.size, tied: data.tied },
    ...{ seconds: ours.seconds, firstSeconds: ours.firstSeconds, megabytes: ours.megabytes },
    ...{ peer: peer?.name, peerSeconds: peer?.seconds, peerMegabytes: peer?.megabytes },
    ...{ agrees: decider?.agrees, values: decider?.text },
  };
  const path = `${FOLDER}/${group}.csv`;
  const others = loadRecords<SavedLine>(path).filter(
    (other) => other.job !== own.job || other.size !== own.size || other.tied !== own.tied,
  );
  saveRecords(
    path,
    [...others, own].sort((a, b) => a.job.localeCompare(b.job, "en") || +a.tied - +b.tied || a.size - b.size),
  );
  saveText(fromRoot("docs/images/speed.svg"), speedFigure());
}

/** The stored lines of a job. */
export function savedLines(group: string, job: Job): Line[] {
  const lines: Line[] = [];
  for (const saved of loadRecords<SavedLine>(`${FOLDER}/${group}.csv`)) {
    const { size, tied, peer: name, peerSeconds: seconds, peerMegabytes: megabytes, agrees, values: text } = saved;
    if (saved.job !== job.name || !job.sizes.includes(size)) continue;
    lines.push({
      job,
      data: { source: job.source ?? "simulated", size, tied },
      ours: saved,
      peers: name === undefined ? [] : [{ name, seconds, megabytes, agrees, text }],
      quick: false,
      smaller: lines.findLast(({ data }) => data.tied === tied),
    });
  }
  return lines;
}

function speedFigure(): string {
  const rows = GROUPS.flatMap(({ name, title, jobs }) => {
    const dotted = jobs.flatMap((job) => {
      const hasOutsidePeer = job.peers?.some(({ side }) => side.kind !== job.ours.kind);
      const values = savedLines(name, job).flatMap((line) => ratioOf(line) ?? []);
      return hasOutsidePeer && values.length > 0 ? { label: job.name, values, least: job.target } : [];
    });
    return dotted.length > 0 ? [{ label: title }, ...dotted] : [];
  });
  return dotPlot({
    title: "How many times faster tdroc is than the fastest R or Python package",
    legend:
      "A dot is one kind of times, continuous or tied. The stroke is the job's target, and an orange dot misses it.",
    axis: "The peer's time over ours",
    ticks: [1, 3, 10, 30, 100, 300, 1000, 3000, 10_000],
    isLog: true,
    radius: 4,
    rows,
  });
}
