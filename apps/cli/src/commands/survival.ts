import { survival } from "@tdroc/evaluate";
import { analyse } from "../analyse.js";
import { defineCommand, FILE, PBC } from "../command.js";
import { openOutput } from "../output.js";
import { planOf } from "../plan.js";
import { survivalText } from "../text/survival.js";

/** `tdroc survival`. */
export const survivalCommand = defineCommand({
  name: "survival",
  summary: "Kaplan–Meier curves, risk groups and the log-rank test",
  description:
    "Estimates survival, the cumulative hazard and the cumulative incidence at the horizons, or without `--at` at " +
    "every event time. `--plot` draws the whole curve either way. Groups, from `--by` or from a score and " +
    "`--split`, add medians, hazard ratios and the log-rank test (Gray's where events compete).",
  arguments: [FILE],
  examples: {
    "Survival at one, five and ten years": `tdroc survival ${PBC} --at 365,1826,3652`,
    "High against low bilirubin": `tdroc survival ${PBC} --marker bili --split median --at 1826 --plot groups.svg`,
    "A curve for each sex, with the numbers at risk": `tdroc survival ${PBC} --by sex --plot survival.svg`,
  },
  async run(options, file) {
    const plan = planOf(options);
    const output = openOutput(options, file);
    const { result } = await analyse(file, options, plan, survival);
    await output.write(result, { text: () => survivalText(result) });
  },
});
