import type { Result, Settings } from "@tdroc/evaluate";
import { formatCount, formatList, formatPlain } from "../format.js";
import { markup, type Markup } from "../markup.js";
import { table } from "./table.js";

/** Who was analysed and left out, and how they stand at each horizon. */
export function subjectsSection({ n, counts, settings }: Result): Markup {
  const { rows, cohort, events, leftOut, missing, horizons } = counts;
  const source = cohort === undefined ? "" : `, sampled from a cohort of ${formatCount(cohort)}`;
  const gaps = Object.entries(missing).map(([column, count]) => `${column} (${formatCount(count)})`);
  const sentences = [
    `Of ${formatCount(rows)} rows, ${formatCount(n)} were analysed${source}.`,
    `${formatCount(events)} of these had the event during follow-up.`,
    leftOut === 0 && "No row was left out for a missing value.",
    leftOut > 0 &&
      `${formatCount(leftOut)} ${leftOut === 1 ? "row was" : "rows were"} left out for a missing value${settings.weights ? " or a weight of 0" : ""}.`,
    gaps.length > 0 && `Values were missing in ${formatList(gaps)}.`,
  ];
  const hasCompeting = horizons.some(({ competing }) => competing > 0);
  const eventFree =
    settings.controlsAfter === undefined ? "beyond it" : `beyond ${formatPlain(settings.controlsAfter)}`;
  return markup`<p>${sentences.filter(Boolean).join(" ")}</p>
${table(horizons, [
  { heading: "Horizon", cell: ({ time }) => formatPlain(time) },
  { heading: settings.by ?? "Group", cell: ({ group }) => group },
  { heading: "Event by then", isNumber: true, cell: ({ cases }) => formatCount(cases) },
  { heading: `Event-free ${eventFree}`, isNumber: true, cell: ({ controls }) => formatCount(controls) },
  { heading: "Competing event", isNumber: true, cell: (at) => (hasCompeting ? formatCount(at.competing) : undefined) },
  { heading: "Censored by then", isNumber: true, cell: ({ censored }) => formatCount(censored) },
])}<p class="reading">${unitOf(settings)} Censored subjects left follow-up without an event. The estimates allow for them.</p>`;
}

/** The caption of the cohort's curve, which can rest on more subjects than the scores do. */
export function cohortReading(
  cohort: Result,
  analysed: Result,
  isIncidence: boolean,
): { title: string; reading: string } {
  const who = `It covers all ${formatCount(cohort.n)} subjects with a known outcome${cohort.n > analysed.n ? ", including those without a score" : ""}.`;
  return isIncidence
    ? {
        title: "Cumulative incidence",
        reading: `The chance of the event by each time, allowing for competing events. ${who}`,
      }
    : { title: "Kaplan–Meier curve", reading: `The chance of being free of the event at each time. ${who}` };
}

function unitOf({ time }: Settings): string {
  return `Horizons are in the unit of the column “${time}”.`;
}
