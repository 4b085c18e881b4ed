import { availableParallelism, cpus } from "node:os";
import { peerCommand } from "./peers.js";
import { execute } from "./processes.js";

/** One thing that the times depend on. */
export interface SetupPart {
  /** What it is. */
  readonly part: string;
  /** Its model or version. */
  readonly version: string;
}

/** The hardware and Node. */
export function ownSetup(): SetupPart[] {
  return [
    { part: "Processor", version: `${cpus()[0]?.model}, ${availableParallelism()} cores` },
    { part: "Node", version: process.version },
  ];
}

/** The versions of R, Python and the peers. */
export async function peerSetup(): Promise<SetupPart[]> {
  const commands = [peerCommand("Rscript", "versions.R"), peerCommand("python", "versions.py")];
  const outputs = await Promise.all(commands.map(([program, ...rest]) => execute(program, rest)));
  return outputs
    .flatMap(({ stdout }) => stdout.trim().split("\n"))
    .map((line) => line.split(" "))
    .map(([part, version]) => ({ part, version: `v${version}` }));
}
