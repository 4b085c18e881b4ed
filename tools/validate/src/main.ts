import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { checkCount } from "@tdroc/core/internal";
import workerpool from "workerpool";
import { validate } from "./validate.js";

const USAGE = "Usage: pnpm validate [scenario…] [--runs N] [--threads N]";

async function main(): Promise<void> {
  const options = { runs: { type: "string" }, threads: { type: "string" } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const runs = values.runs === undefined ? undefined : Number(values.runs);
  const maxWorkers = checkCount("--threads", Number(values.threads ?? availableParallelism()), 1, 1024);
  // An analysis is asynchronous, so it cannot be a task for `runTasks`.
  const pool = workerpool.pool(fileURLToPath(new URL("./worker.js", import.meta.url)), { maxWorkers });
  try {
    for await (const section of validate(positionals, runs, async (...task) => pool.exec("observe", task))) {
      console.log(section);
    }
  } finally {
    await pool.terminate(true);
  }
}

await main().catch((error: Error) => {
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 1;
});
