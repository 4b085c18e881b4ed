import { readFileSync } from "node:fs";
import { library } from "../../tsup.base";

// d3-array has no CommonJS build, so the few functions in use are bundled, with their licence.
const licence = readFileSync("node_modules/d3-array/LICENSE", "utf8");

export default library(["src/index.ts"], {
  banner: { js: `/*! Includes parts of d3-array and internmap.\n${licence}*/` },
});
