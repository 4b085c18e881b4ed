import { parseArgs } from "node:util";
import { checkChoice } from "@tdroc/core/internal";
import { selectGroups } from "./jobs/index.js";
import { closePeers, hasPeers } from "./peers.js";
import { runJob } from "./run-job.js";
import { saveLine, saveSetup } from "./saved.js";
import { ownSetup, peerSetup } from "./setup.js";
import { tableOf } from "./table.js";

const USAGE = "Usage: pnpm bench [job…] [--quick] [--times continuous|tied] [--no-peers] [--save]";
const OPTIONS = {
  quick: { type: "boolean", default: false },
  times: { type: "string" },
  "no-peers": { type: "boolean", default: false },
  save: { type: "boolean", default: false },
} as const;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const { quick, times, save } = values;
  const groups = selectGroups(positionals);
  const ties = times === undefined ? [false, true] : [checkChoice("--times", times, ["continuous", "tied"]) === "tied"];
  const withPeers = !values["no-peers"] && hasPeers();
  if (!values["no-peers"] && !withPeers) {
    console.error("No peers were found. Install them with tools/bench/peers/install.sh, or set TDROC_PEERS.");
  }
  if (save && (quick || !withPeers)) throw new Error("--save needs the peers, and cannot go with --quick.");

  const setup = [...ownSetup(), ...(withPeers ? await peerSetup() : [])];
  console.log(setup.map(({ part, version }) => `${part} ${version}`).join("; "));
  if (save) saveSetup(setup);
  for (const { name, jobs } of groups) {
    const table = tableOf(jobs);
    console.log(`\n${name.toUpperCase()}\n${table.header}`);
    for (const job of jobs) {
      try {
        for await (const line of runJob(job, { quick, ties, withPeers })) {
          console.log(table.row(line));
          if (save) saveLine(name, line);
          if (!line.peers.every(({ agrees }) => agrees)) process.exitCode = 1;
        }
      } catch (error) {
        fail(`${job.name} failed. ${error}`);
      }
    }
  }
}

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

await main()
  .catch((error: Error) => fail(`${error.message}\n${USAGE}`))
  .finally(closePeers);
