// Writes the stored figures as a page of the site.
import { fromRoot, saveText } from "@tdroc/findings";
import { GROUPS } from "./jobs/index.js";
import { savedLines, savedSetup } from "./saved.js";
import { pageOf } from "./table.js";

const setup = savedSetup().map(({ part, version }) => `${part} ${version}`);
const OPENING = `# Benchmark tables

The figures behind [Benchmarks](../benchmarks.md), from \`tools/bench/results\`. A ratio is the fastest peer's time over
ours. A missed target is bold. Values agree unless a reason is given. ${setup.join("; ")}.
`;

const sections = GROUPS.flatMap(({ name, title, jobs }) => {
  const lines = jobs.flatMap((job) => savedLines(name, job));
  return lines.length > 0 ? `## ${title}\n\n\`pnpm bench ${name}\`\n\n${pageOf(lines)}\n` : [];
});
saveText(fromRoot("docs/appendix/benchmarks.md"), [OPENING, ...sections].join("\n"));
