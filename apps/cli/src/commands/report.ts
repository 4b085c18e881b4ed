import { analyse } from "../analyse.js";
import { defineCommand, FILE, PBC } from "../command.js";
import { destinationsOf } from "../files/destination.js";
import { writeAll } from "../files/write.js";
import { checkEnding, endingOf, warn } from "../output.js";
import { inputPaths, planOf } from "../plan.js";

/** `tdroc report`. */
export const reportCommand = defineCommand({
  name: "report",
  summary: "the whole analysis as one web page or Word file",
  description:
    "Writes a page to read, print and share: who was analysed, the measures and their differences, the plots, a " +
    "methods paragraph and the command that reproduces it. The page holds no subject's row.",
  arguments: [FILE],
  examples: {
    "Two markers at five years": `tdroc report ${PBC} --marker bili --marker=-albumin --at 1826 --out report.html`,
  },
  async run(options, file) {
    const plan = planOf(options);
    checkEnding("--out", options.out, [".html", ".docx"]);
    const { out } = destinationsOf({ out: options.out }, [file, ...inputPaths(options)]);
    const { report, reportDocx } = await import("@tdroc/report");
    const { result } = await analyse(file, options, plan, (table, loaded, run) =>
      report(table, loaded, { ...run, file, stored: options, title: options.title, labels: options.labels }),
    );
    warn(result.warnings);
    const word = async () => reportDocx(result.document, (await import("@tdroc/report/node")).plotPng);
    await writeAll([[out, [endingOf(options.out) === ".docx" ? await word() : result.html]]]);
  },
});
