import { library } from "../../tsup.base";

// The shims give the CommonJS build an import.meta.url, by which it finds the worker.
export default library(["src/index.ts", "src/internal.ts", "src/node/index.ts", "src/node/worker.ts"], { shims: true });
