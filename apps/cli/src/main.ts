import { COMMANDS } from "./commands/index.js";
import { fail } from "./failure.js";
import { runProgram } from "./program.js";

process.on("uncaughtException", fail);
process.on("unhandledRejection", fail);

runProgram(COMMANDS, process.argv.slice(2)).catch(fail);
