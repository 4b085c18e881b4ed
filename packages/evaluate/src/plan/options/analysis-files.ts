import { EVERY_COMMAND } from "./commands.js";
import { topic } from "./option.js";
import { inputFile, outputFile } from "./values.js";

export const ANALYSIS_FILES = topic(
  { group: "Saved options", commands: EVERY_COMMAND, scope: "run" },
  {
    plan: {
      value: inputFile,
      label: "Analysis file",
      help: "take options from this YAML or JSON file; flags override it",
      stored: false,
    },
    savePlan: {
      value: outputFile,
      label: "Save the analysis",
      help: "write the options to such a file",
      stored: false,
    },
  },
);
