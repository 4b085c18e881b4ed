import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { library } from "../../tsup.base";

// The threads find the worker and the job beside their own file, so all entries share one folder.
export default library(
  {
    index: "src/index.ts",
    internal: "src/internal.ts",
    job: "src/job.ts",
    node: "src/node/index.ts",
    worker: "src/node/worker.ts",
  },
  {
    shims: true,
    async onSuccess() {
      const { analysisSchema } = await import(pathToFileURL("dist/index.js").href);
      writeFileSync("dist/analysis.schema.json", `${JSON.stringify(analysisSchema(), null, 2)}\n`);
    },
  },
);
