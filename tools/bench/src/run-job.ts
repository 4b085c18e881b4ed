import { compareValues, type Agreement } from "./compare.js";
import { isSimulated, type DataSet } from "./data.js";
import type { Job } from "./job.js";
import { measure } from "./measure.js";
import type { Timing } from "./timing.js";

const QUICK_SIZE = 2000;
const QUICK_MARKERS = 500;
const NOT_COMPARED: Agreement = { agrees: true, text: "" };

/** How the jobs are run. */
export interface Settings {
  /** Whether to run each job once at a small size, which checks the values and says little of speed. */
  readonly quick: boolean;
  /** For each kind of times to run, whether it is tied. */
  readonly ties: readonly boolean[];
  /** Whether to run R and Python. */
  readonly withPeers: boolean;
}

/** A job on one data set. */
export interface Line {
  /** The job. */
  readonly job: Job;
  /** The data. */
  readonly data: DataSet;
  /** What tdroc took. */
  readonly ours: Timing;
  /** What each peer took, the fastest first. */
  readonly peers: readonly (Timing & Agreement & { readonly name: string })[];
  /** Whether it was a quick run, by which no target is judged. */
  readonly quick: boolean;
  /** The job at its previous size. */
  readonly smaller?: Line;
}

/** Times a job and its peers at each size, on each kind of times. */
export async function* runJob(job: Job, { quick, ties, withPeers }: Settings): AsyncGenerator<Line> {
  const { source = "simulated" } = job;
  const simulated = isSimulated(source);
  const sizes = quick && simulated ? [Math.min(job.sizes[0], QUICK_SIZE)] : job.sizes;
  const rivals = (job.peers ?? []).filter(({ side }) => withPeers || side.kind === job.ours.kind);
  for (const tied of simulated ? ties : [true]) {
    let smaller: Line | undefined;
    for (const size of sizes) {
      const data = { source, size, tied, markers: job.markers && (quick ? QUICK_MARKERS : job.markers) };
      const ours = await measure(job, job.ours, data, quick);
      const peers = [];
      for (const peer of rivals) {
        const theirs = await measure(job, peer.side, data, quick);
        const agreement = job.mostCost ? NOT_COMPARED : compareValues(ours.value, theirs.value, peer, tied);
        peers.push({ name: peer.name, ...theirs, ...agreement });
      }
      peers.sort((a, b) => a.seconds - b.seconds);
      smaller = { job, data, ours, peers, quick, smaller };
      yield smaller;
    }
  }
}
