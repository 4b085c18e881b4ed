// Writes the stored figures as a page of the site.
import { fromRoot, saveText } from "@tdroc/findings";
import { savedOf } from "./saved.js";
import { TOPICS } from "./scenarios/index.js";
import { ACCEPTED, FEWEST_INTERVALS, matrixOf, sectionOf } from "./table.js";

const OPENING = `# Simulation tables

The figures behind [Validation](../validation.md), from \`tools/validate/results\`.

| column | meaning |
| --- | --- |
| SD, bias | The standard deviation and the mean of estimate − true value |
| SE / SD | The mean standard error over that SD |
| coverage | The percentage of 95% intervals that hold the true value, with ± one Monte Carlo error. It is bold under ${ACCEPTED[0]}, and in brackets if there were under ${FEWEST_INTERVALS} intervals |
| withheld | The runs that gave no interval, as with under five effective cases |
| efficiency | The variance of the table's first analysis over that of this one |

Unless a scenario says otherwise, the horizon is 1, and the markers y1 and y2 are standard normal with correlation 0.8
(0.5 in the two-phase designs). The hazard is constant in time and triples with each SD of y1, and censoring is uniform
from 0.5 to 2. z2 says whether y2 is above 0. p1 is the true risk, and p2 and p3 are miscalibrated risks from two equally
noisy copies of y1.
`;

const sections = TOPICS.flatMap((topic) => {
  const saved = savedOf(topic);
  if (saved.length === 0) return [];
  const tables = topic.isMatrix ? [matrixOf(saved)] : saved.map(([name, summaries]) => sectionOf(name, summaries));
  return [`## ${topic.title}\n`, ...tables];
});
saveText(fromRoot("docs/appendix/validation.md"), [OPENING, ...sections].join("\n"));
