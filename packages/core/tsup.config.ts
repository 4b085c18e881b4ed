import { library } from "../../tsup.base";

export default library(["src/index.ts", "src/distributions.ts", "src/random.ts"]);
