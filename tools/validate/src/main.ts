import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { checkCount } from "@tdroc/core/internal";
import workerpool from "workerpool";
import { save } from "./saved.js";
import { sectionOf } from "./table.js";
import { validate } from "./validate.js";

const USAGE = "Usage: pnpm validate [scenario…] [--runs N] [--threads N] [--save]";

async function main(): Promise<void> {
  const options = { runs: { type: "string" }, threads: { type: "string" }, save: { type: "boolean" } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const runs = values.runs === undefined ? undefined : Number(values.runs);
  const maxWorkers = checkCount("--threads", Number(values.threads ?? availableParallelism()), 1, 1024);
  // An analysis is asynchronous, so it cannot be a task for `runTasks`.
  const pool = workerpool.pool(fileURLToPath(new URL("./worker.js", import.meta.url)), { maxWorkers });
  try {
    for await (const { name, summaries } of validate(positionals, runs, async (...task) =>
      pool.exec("observe", task),
    )) {
      console.log(sectionOf(name, summaries));
      if (values.save) save(name, summaries);
    }
  } finally {
    await pool.terminate(true);
  }
}

await main().catch((error: Error & { template?: string }) => {
  console.error(`${error.template ?? error.message}\n${USAGE}`);
  process.exitCode = 1;
});
