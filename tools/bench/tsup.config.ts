import { defineConfig } from "tsup";

// The libraries are not bundled, so what is timed is their own build.
export default defineConfig({
  entry: ["src/main.ts", "src/time-call.ts", "src/appendix.ts"],
  format: "esm",
  target: "node20",
  clean: true,
});
