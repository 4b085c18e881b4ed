import { library } from "../../tsup.base";

// Splitting CommonJS would turn the import() of Parquet's reader into a require().
export default library(["src/index.ts"], { splitting: undefined });
