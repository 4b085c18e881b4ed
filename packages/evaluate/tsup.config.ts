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
  { shims: true },
);
