import {
  CAUSE,
  CENSORED,
  codeStatus,
  columnName,
  columnOf,
  isMissing,
  TdrocError,
  typed,
  type OutcomeColumns,
  type Table,
} from "@tdroc/core/internal";
import { completeRows, selectColumns } from "./complete-rows.js";

const LAST_SEEN = /follow|contact|last|visit|seen|censor/i;

interface Tally {
  size: number;
  known: number;
}

/** Two kinds of subjects, and how many of each have complete rows. */
interface Contrast {
  readonly kinds: readonly [string, string];
  readonly tallies: readonly [Tally, Tally];
}

/**
 * Refuses a table whose incomplete rows differ greatly in status from the others, as in a case-control sample or where
 * only deaths have a time. Its complete rows would give risks that are far off. `fileNames` may hold a better column.
 */
export function refuseHiddenSample(
  table: Table,
  outcome: OutcomeColumns,
  gappyColumns: readonly string[],
  fileNames: readonly string[] = [],
): void {
  // Weights make up for the scores that are missing, but not for the outcome.
  const required = [outcome.event, outcome.weights].filter((name) => name !== undefined);
  const suspects = gappyColumns.filter((name) =>
    outcome.weights === undefined ? name !== columnName(table, outcome.event) : name === outcome.time,
  );
  if (suspects.length === 0) return;
  const { table: withStatus, kept } = completeRows(selectColumns(table, required), required);
  const status = codeStatus(withStatus, outcome.event, outcome);
  const contrastIn = (names: readonly string[]) => {
    const isKnown = new Uint8Array(status.length).fill(1);
    for (const column of names.map((name) => columnOf(table, name))) {
      for (let k = 0; k < status.length; k++) if (isMissing(column[kept ? kept[k] : k])) isKnown[k] = 0;
    }
    return contrastsOf(status, isKnown).find(({ tallies: [a, b] }) => isFavoured(a, b) || isFavoured(b, a));
  };
  const overall = contrastIn(suspects);
  if (!overall) return;
  const culprit = suspects.find((name) => contrastIn([name]));
  const { kinds, tallies } = (culprit !== undefined && contrastIn([culprit])) || overall;
  const [high, low] = isFavoured(tallies[0], tallies[1]) ? [0, 1] : [1, 0];
  const [often, seldom] = [high, low].map((k) => `${tallies[k].known} of ${tallies[k].size} ${kinds[k]}`);
  const names = (culprit === undefined ? suspects.slice(0, 5) : [culprit]).map((name) => `"${name}"`).join(", ");
  throw new TdrocError(
    "bad-design",
    `${names} ${culprit === undefined ? "are all" : "is"} known for ${often} but for only ${seldom}. Leaving out the ` +
      `empty rows would ${high === 0 ? "overstate" : "understate"} every risk. ` +
      `${culprit === outcome.time ? timeAdvice(culprit, high === 0, fileNames) : sampleAdvice(high === 0)} ` +
      "If you do mean the complete rows alone, add --complete-rows.",
  );
}

function contrastsOf(status: Uint8Array, isKnown: Uint8Array): Contrast[] {
  const [censored, cases, competing] = [0, 1, 2].map(() => ({ size: 0, known: 0 }));
  for (let k = 0; k < status.length; k++) {
    const tally = status[k] === CENSORED ? censored : status[k] === CAUSE ? cases : competing;
    tally.size++;
    tally.known += isKnown[k];
  }
  const both = (a: Tally, b: Tally) => ({ size: a.size + b.size, known: a.known + b.known });
  return [
    {
      kinds: ["cases", competing.size > 0 ? "other subjects" : "censored subjects"],
      tallies: [cases, both(censored, competing)],
    },
    { kinds: ["subjects with an event", "censored subjects"], tallies: [both(cases, competing), censored] },
  ];
}

function isFavoured(a: Tally, b: Tally): boolean {
  const [share, otherShare] = [a.known / a.size, b.known / b.size];
  const pooled = (a.known + b.known) / (a.size + b.size);
  const z = (share - otherShare) / Math.sqrt(pooled * (1 - pooled) * (1 / a.size + 1 / b.size));
  const isPlain = Math.min(a.size, b.size) >= 5 && share >= 0.9 && otherShare <= 0.5;
  return isPlain || (share >= 1.25 * otherShare && z > 4);
}

function timeAdvice(time: string, lacksSurvivors: boolean, fileNames: readonly string[]): string {
  const [column, start] = time.split(" − ");
  const likely = fileNames.filter((name) => (lacksSurvivors ? LAST_SEEN : /death|died|event/i).test(name));
  const others = likely.filter((name) => ![...column.split(","), start].includes(name));
  const timed = others.filter((name) => /days|months|years|time|date|dt$|^to_/i.test(name));
  const other = timed.length === 1 ? timed[0] : "OTHER";
  // Whoever has died may well have a last visit too, so the time of the event must come first.
  const both = lacksSurvivors ? `${column},${other}` : `${other},${column}`;
  return `If the others' follow-up is in another column, give both: --${start ? "end" : "time"} ${typed(both)}.`;
}

function sampleAdvice(favoursCases: boolean): string {
  return favoursCases
    ? "That looks like a case-cohort or nested case-control sample. Describe the sampling with --design cch or " +
        "--design ncc and --sampled, or give --weights."
    : "A value that only survivors have, such as a later measurement, cannot predict from the start. Leave it out.";
}
