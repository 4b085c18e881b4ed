import { plotFiles } from "../../scripts/plot-files";
import { thirdPartyNotices } from "../../scripts/third-party-notices";
import { library } from "../../tsup.base";

// The libraries are bundled, each in a file that loads only when its format is asked for.
export default library(
  { index: "src/index.ts", internal: "src/internal.ts", node: "src/node/index.ts" },
  {
    shims: true,
    minify: true,
    esbuildPlugins: [plotFiles, thirdPartyNotices("third-party-notices.txt")],
    esbuildOptions(options) {
      // The Word and Excel writers run in browsers too, so they get the zip code that does.
      options.conditions = ["browser"];
    },
  },
);
