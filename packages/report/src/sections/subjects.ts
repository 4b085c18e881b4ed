import { accountForRows, type HorizonCounts, type Result } from "@tdroc/evaluate/internal";
import type { TablePart, TextPart } from "../document/document.js";
import { formatCount } from "../format.js";
import type { Naming } from "../naming.js";
import { describeRow } from "../plots/facets.js";
import { tableOf } from "./table.js";

/** Who was analysed, and who was left out. */
export function subjectsParagraph({ n, counts, settings }: Result, hasEvents = true): TextPart {
  const { rows, followUp, leftOut } = accountForRows(counts, settings);
  const source = counts.cohort === undefined ? "" : `, sampled from a cohort of ${formatCount(counts.cohort)}`;
  const sentences = [
    `${formatCount(n)} subjects were analysed${source}.`,
    hasEvents &&
      settings.event !== undefined &&
      `Of these, ${formatCount(counts.events)} had the event during follow-up.`,
    rows && `Rows: ${rows}`,
    leftOut && `Left out: ${leftOut}`,
    followUp && `Follow-up: ${followUp.replace(/^./, (letter) => letter.toLowerCase())}`,
  ];
  return { kind: "paragraph", text: sentences.filter(Boolean).join(" ") };
}

/** How the subjects stand at each horizon. */
export function horizonTables(
  { counts: { horizons }, settings: { controlsAfter } }: Result,
  naming: Naming,
): TablePart[] {
  if (horizons.length === 0) return [];
  const placeOf = (at: HorizonCounts) => describeRow(at, ["group", "landmark"], naming);
  const isByGroup = horizons.length > 1 && horizons.every(({ time }) => time === horizons[0].time);
  const hasCompeting = horizons.some(({ competing }) => competing > 0);
  return [
    tableOf(horizons, {
      caption: "How the analysed subjects stand at each horizon.",
      columns: [
        {
          heading: isByGroup ? `At ${naming.time(horizons[0].time)}` : "Horizon",
          cell: (at) => (isByGroup ? placeOf(at) : naming.time(at.time)),
        },
        { heading: "Event", cell: ({ cases }) => formatCount(cases) },
        { heading: "Competing event", cell: (at) => (hasCompeting ? formatCount(at.competing) : undefined) },
        { heading: "Censored", cell: ({ censored }) => formatCount(censored) },
        {
          heading: controlsAfter === undefined ? "Event-free" : `Event-free at ${naming.time(controlsAfter)}`,
          cell: ({ controls }) => formatCount(controls),
        },
      ],
      runOf: isByGroup ? undefined : placeOf,
      notes: [
        horizons.some(({ censored }) => censored > 0) &&
          "Censored subjects left follow-up before the horizon without an event. The estimates allow for them.",
      ],
    }),
  ];
}
