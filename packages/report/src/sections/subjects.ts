import type { Result } from "@tdroc/evaluate";
import type { ReportPart } from "../document/document.js";
import { formatCount, formatList } from "../format.js";
import type { Naming } from "../naming.js";
import { tableOf } from "./table.js";

/** Who was analysed and left out, and how they stand at each horizon. */
export function subjectParts({ n, counts, settings }: Result, naming: Naming): ReportPart[] {
  const { rows, cohort, events, leftOut, missing, horizons } = counts;
  const source = cohort === undefined ? "" : `, sampled from a cohort of ${formatCount(cohort)}`;
  const gaps = Object.entries(missing).map(([column, count]) => `${column} (${formatCount(count)})`);
  const sentences = [
    `Of ${formatCount(rows)} rows, ${formatCount(n)} were analysed${source}.`,
    `${formatCount(events)} of these had the event during follow-up.`,
    leftOut > 0 &&
      `${formatCount(leftOut)} ${leftOut === 1 ? "row was" : "rows were"} left out for a missing value${settings.weights ? " or a weight of 0" : ""}.`,
    gaps.length > 0 && `Values were missing in ${formatList(gaps)}.`,
  ];
  const hasCompeting = horizons.some(({ competing }) => competing > 0);
  const { controlsAfter } = settings;
  return [
    { kind: "paragraph", text: sentences.filter(Boolean).join(" ") },
    tableOf(horizons, {
      caption: "How the subjects stand at each horizon.",
      columns: [
        { heading: "Horizon", cell: ({ time }) => naming.time(time) },
        { heading: "Event", cell: ({ cases }) => formatCount(cases) },
        { heading: "Competing event", cell: (at) => (hasCompeting ? formatCount(at.competing) : undefined) },
        { heading: "Censored", cell: ({ censored }) => formatCount(censored) },
        {
          heading: controlsAfter === undefined ? "Event-free" : `Event-free at ${naming.time(controlsAfter)}`,
          cell: ({ controls }) => formatCount(controls),
        },
      ],
      runOf: ({ group }) => (group === undefined ? "" : naming.group(group)),
      notes: ["Censored subjects left follow-up before the horizon without an event. The estimates allow for them."],
    }),
  ];
}
