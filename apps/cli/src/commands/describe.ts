import { describe, describeSheet } from "@tdroc/evaluate/internal";
import { analyse } from "../analyse.js";
import { defineCommand, FILE, PBC } from "../command.js";
import { openOutput } from "../output.js";
import { planOf } from "../plan.js";
import { describeText } from "../text/describe.js";

/** `tdroc describe`. */
export const describeCommand = defineCommand({
  name: "describe",
  summary: "what a file holds: its columns, events and follow-up",
  description:
    "Lists each column with its values, its missing count and what it could be. With an outcome, it adds the numbers " +
    "of events, the median follow-up (reverse Kaplan–Meier) and the horizons that can be used.",
  arguments: [FILE],
  examples: {
    "A first look at a file": "tdroc describe pbc.csv",
    "The subjects and their follow-up, by sex": `tdroc describe ${PBC} --by sex`,
  },
  async run(options, file) {
    const output = openOutput(options, file);
    const { result } = await analyse(file, { ...options, readsAll: true }, planOf(options), describe);
    await output.write(result, { text: () => describeText(result), sheet: () => describeSheet(result) });
  },
});
