import { analyse } from "../analyse.js";
import { defineCommand, FILE, PBC } from "../command.js";
import { destinationsOf } from "../files/destination.js";
import { writeAll } from "../files/write.js";
import { ANALYSIS, HORIZONS, MEASURES, OUTCOME, SCORES } from "../options/groups.js";
import { text } from "../options/kinds.js";
import { group, required } from "../options/option.js";
import { checkEnding, inputsOf, warn } from "../output.js";
import { scoredPlanOf } from "../plan.js";
import { shellLine } from "../text/words.js";

const PAGE = group("Output", {
  out: required(text("FILE", "the HTML file to write")),
  title: text("TEXT", "the title of the page"),
});

/** `tdroc report`. */
export const reportCommand = defineCommand({
  name: "report",
  summary: "the whole analysis as one self-contained HTML page",
  description:
    "Writes a page to read, print and share: who was analysed, the measures and their differences, the plots, a " +
    "methods paragraph and the command that reproduces it. The page holds no subject's row.",
  arguments: [FILE],
  options: { ...OUTCOME, ...HORIZONS, ...SCORES, ...MEASURES, ...ANALYSIS, ...PAGE, at: required(HORIZONS.at) },
  examples: {
    "Two markers at five years": `tdroc report ${PBC} --marker bili --marker=-albumin --at 1826 --out report.html`,
  },
  async run({ title, ...options }, file) {
    const plan = scoredPlanOf(options);
    checkEnding("--out", options.out, "HTML");
    const { out } = destinationsOf({ out: options.out }, inputsOf(options, file));
    const { report } = await import("@tdroc/report");
    const command = shellLine(["tdroc", ...process.argv.slice(2)]);
    const { result } = await analyse(file, options, plan, (table, _, run) =>
      report(table, plan, { ...run, command, title }),
    );
    warn(result.warnings);
    await writeAll([[out, [result.html]]]);
  },
});
