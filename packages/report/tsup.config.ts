import { plotFiles } from "../../scripts/plot-files";
import { thirdPartyNotices } from "../../scripts/third-party-notices";
import { library } from "../../tsup.base";

// The libraries are bundled, each in a file that loads only when its format is asked for. Only fflate is not, since
// it has one build for Node and another for browsers.
export default library(
  { index: "src/index.ts", internal: "src/internal.ts", node: "src/node/index.ts" },
  {
    shims: true,
    minify: true,
    // The step that splits CommonJS breaks the minified code of PDFKit, so only modules are split.
    splitting: undefined,
    esbuildPlugins: [plotFiles, thirdPartyNotices("third-party-notices.txt")],
    esbuildOptions(options, { format }) {
      // Only CommonJS needs a shim. That of modules imports Node's own, which would keep the rest out of browsers.
      if (format === "esm") options.inject = [];
    },
  },
);
