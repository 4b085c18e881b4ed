import type { Result } from "@tdroc/evaluate";
import type { TablePart, TextPart } from "../document/document.js";
import { formatCount, formatList } from "../format.js";
import type { Naming } from "../naming.js";
import { describeRow } from "../plots/facets.js";
import { tableOf } from "./table.js";

/** Who was analysed, and who was left out. */
export function subjectsParagraph({ n, counts, settings }: Result, naming: Naming, hasEvents = true): TextPart {
  const { rows, cohort, events, leftOut, missing } = counts;
  const source = cohort === undefined ? "" : `, sampled from a cohort of ${formatCount(cohort)}`;
  const gaps = Object.entries(missing).map(([column, count]) => `${naming.name(column)} (${formatCount(count)})`);
  const sentences = [
    `From ${formatCount(rows)} rows, ${formatCount(n)} subjects were analysed${source}.`,
    hasEvents && settings.event !== undefined && `Of these, ${formatCount(events)} had the event during follow-up.`,
    leftOut > 0 &&
      `${formatCount(leftOut)} ${leftOut === 1 ? "was" : "were"} left out for a missing value${settings.weights ? " or a weight of 0" : ""}.`,
    gaps.length > 0 && `Values were missing in ${formatList(gaps)}.`,
  ];
  return { kind: "paragraph", text: sentences.filter(Boolean).join(" ") };
}

/** How the subjects stand at each horizon. */
export function horizonTables({ counts: { horizons }, settings: { controlsAfter } }: Result, naming: Naming): TablePart[] {
  if (horizons.length === 0) return [];
  const hasCompeting = horizons.some(({ competing }) => competing > 0);
  return [
    tableOf(horizons, {
      caption: "How the analysed subjects stand at each horizon.",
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
      runOf: (at) => describeRow(at, ["group", "landmark"], naming),
      notes: [horizons.some(({ censored }) => censored > 0) && "Censored subjects left follow-up before the horizon without an event. The estimates allow for them."],
    }),
  ];
}
