import { defineConfig } from "tsup";
import { plotFiles } from "../../scripts/plot-files";
import { thirdPartyNotices } from "../../scripts/third-party-notices";
import { writeMainScript } from "./scripts/main-script";

// The siblings' sources and every dependency are bundled, so the package installs alone.
export default defineConfig({
  entry: ["src/tdroc.ts", "src/main.ts", "src/worker.ts", "src/job.ts"],
  format: "esm",
  target: "node20",
  splitting: true,
  minify: true,
  clean: true,
  removeNodeProtocol: false,
  publicDir: "data",
  // Bundled CommonJS code requires Node's own modules.
  banner: { js: 'import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);' },
  esbuildPlugins: [plotFiles, thirdPartyNotices("third-party-notices.txt")],
  onSuccess: () => writeMainScript("dist"),
  esbuildOptions(options) {
    options.conditions = ["@tdroc/source"];
    options.legalComments = "none";
  },
});
