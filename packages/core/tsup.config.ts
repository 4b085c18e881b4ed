import { thirdPartyNotices } from "../../scripts/third-party-notices";
import { library } from "../../tsup.base";

// The special functions come from some 200 small packages of @stdlib, so they are bundled.
export default library(["src/index.ts", "src/internal.ts", "src/distributions.ts", "src/random.ts"], {
  esbuildPlugins: [thirdPartyNotices("third-party-notices.txt")],
});
