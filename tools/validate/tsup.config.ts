import { defineConfig } from "tsup";

// The libraries' sources are bundled, so nothing else needs a build.
export default defineConfig({
  entry: ["src/main.ts", "src/worker.ts", "src/appendix.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  external: ["workerpool"],
  esbuildOptions(options) {
    options.conditions = ["@tdroc/source"];
  },
});
