import { fromRoot } from "@tdroc/findings";
import { binaryFile, csvFile, type DataSet } from "./data.js";
import type { Job, Side } from "./job.js";
import { sidesOf } from "./jobs/index.js";
import { askPeer, peerCommand } from "./peers.js";
import { execute, lastNumber, timeProcess } from "./processes.js";
import { medianRun, type Timing } from "./timing.js";

/** What time-call.ts is asked to time. */
export interface CallRequest {
  /** The job's name. */
  readonly job: string;
  /** The position among its sides. */
  readonly side: number;
  /** The data. */
  readonly data: DataSet;
  /** Whether to run it just once. */
  readonly once: boolean;
}

/** Times one side of a job. The data are made before the clock starts. */
export async function measure(job: Job, side: Side, data: DataSet, once: boolean): Promise<Timing> {
  switch (side.kind) {
    case "call": {
      binaryFile(data);
      const request: CallRequest = { job: job.name, side: sidesOf(job).indexOf(side), data, once };
      const script = fromRoot("tools/bench/dist/time-call.js");
      return JSON.parse((await execute(process.execPath, [script, JSON.stringify(request)])).stdout);
    }
    case "command": {
      const line = [
        process.execPath,
        fromRoot("apps/cli/dist/tdroc.js"),
        ...side.command.split(" "),
        csvFile(data),
        ...side.options,
      ];
      return medianRun(() => timeProcess(line, firstEstimate), once);
    }
    case "script": {
      const line = [...peerCommand("Rscript", side.script), ...(side.task ? [side.task] : []), csvFile(data)];
      return medianRun(() => timeProcess(line, lastNumber), once);
    }
    default:
      return medianRun(() => askPeer(side.kind, side.task, side.peer, data), once);
  }
}

function firstEstimate(stdout: string): number | undefined {
  return stdout.startsWith("{") ? JSON.parse(stdout).rows[0].estimate : undefined;
}
