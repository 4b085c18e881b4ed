import {
  badCell,
  CAUSE,
  columnOf,
  isMissing,
  TdrocError,
  type Cell,
  type Cohort,
  type MatchedSet,
  type Table,
} from "@tdroc/core/internal";
import { placer, type Groups } from "../columns.js";
import { controlCountsOf } from "./cases.js";
import { MatchedRiskSets } from "./risk-sets.js";

/** What the sets must agree with. */
interface Study {
  readonly isSampled: Uint8Array;
  readonly groups: Groups;
  readonly controls: number | undefined;
}

/** A set as the column lists it, with its members' positions in time order. */
export interface ListedSet {
  readonly label: string;
  readonly members: number[];
  readonly starred: number[];
}

/** Reads and checks the column of matched sets. They come back in the order of their `riskSets`. */
export function readSets(table: Table, cohort: Cohort, name: string, { isSampled, groups, controls }: Study) {
  const placeOf = placer(table, cohort);
  const byCase = new Map<number, { set: ListedSet; cases: number[] }>();
  for (const set of listSets(table, cohort, name, isSampled)) {
    const cases = casesIn(set, cohort, placeOf);
    for (const i of cases) {
      const other = byCase.get(i)?.set;
      if (other) throw badSet(set, `has the same case as set ${other.label}, at ${placeOf(i)}. ${STAR_HINT}`);
      byCase.set(i, { set, cases });
    }
  }
  const riskSets = new MatchedRiskSets(cohort, groups, Int32Array.from(byCase.keys()).sort());
  const most = controls === undefined ? undefined : controlCountsOf(riskSets, controls);
  const sets = new Array<MatchedSet>(byCase.size);
  for (const [indexCase, { set, cases }] of byCase) {
    const j = riskSets.own[indexCase];
    // Tied cases who share a set leave its controls to the first of them, and could not themselves have been drawn.
    const tiedCases = indexCase === cases[0] ? cases.slice(1) : [];
    const members = indexCase === cases[0] ? set.members.filter((i) => byCase.get(i)?.set !== set) : [];
    riskSets.eligible[j] -= tiedCases.length;
    const stray = [...members, ...tiedCases].find((i) => !riskSets.isEligible(i, j));
    if (stray !== undefined) {
      const why =
        groups.codes[stray] === groups.codes[indexCase]
          ? `it was not under observation at time ${cohort.time[indexCase]}`
          : "they differ on --match";
      throw badSet(
        set,
        `has a control at ${placeOf(stray)} who is not in the risk set of the case at ${placeOf(indexCase)}: ${why}.`,
      );
    }
    if (most && members.length > most[j] * cases.length) {
      throw badSet(
        set,
        `has ${members.length} controls, but --controls is ${controls}. With --set, leave --controls out.`,
      );
    }
    sets[j] = {
      indexCase,
      controls: new Int32Array(members),
      ...(tiedCases.length > 0 && { tiedCases: new Int32Array(tiedCases) }),
    };
  }
  return { riskSets, sets };
}

const STAR_HINT = "Mark the one set whose case a subject is with a star, as in 4;17;52*.";

/** The sets that a column lists. Without `isSampled`, every row must be in one. */
export function listSets(table: Table, { rows }: Cohort, name: string, isSampled?: Uint8Array): Iterable<ListedSet> {
  const column = columnOf(table, name);
  const sets = new Map<number | string, ListedSet>();
  for (let i = 0; i < rows.length; i++) {
    const cell = column[rows[i]];
    if (!isSampled && isMissing(cell)) {
      throw badCell(table, name, rows[i], "If the file holds the whole cohort, give --sampled too.");
    }
    if (isSampled && isMissing(cell) === (isSampled[i] === 1)) {
      const problem = isSampled[i]
        ? "is sampled, so it needs a set, if only one of its own"
        : "is not sampled, so it cannot have a set";
      throw new TdrocError(
        "bad-design",
        badCell(table, name, rows[i], `That subject ${problem}: --set must agree with --sampled.`).message,
      );
    }
    if (isMissing(cell)) continue;
    for (const { key, isStarred } of parseCell(cell)) {
      let set = sets.get(key);
      if (!set) sets.set(key, (set = { label: String(key), members: [], starred: [] }));
      if (key === "" || set.members.at(-1) === i) {
        throw badCell(table, name, rows[i], "List each of the subject's sets once, as in 4;17;52*.");
      }
      set.members.push(i);
      if (isStarred) set.starred.push(i);
    }
  }
  if (sets.size === 0) throw new TdrocError("bad-design", `Column "${name}" lists no set, and nobody is sampled.`);
  return sets.values();
}

/** A file's reader gives a lone set number as a number and a list as text, so both must lead to the same key. */
function parseCell(cell: Cell): { key: number | string; isStarred: boolean }[] {
  if (typeof cell === "number") return [{ key: cell, isStarred: false }];
  return String(cell)
    .split(";")
    .map((part) => {
      const isStarred = part.trimEnd().endsWith("*");
      const label = (isStarred ? part.trimEnd().slice(0, -1) : part).trim();
      return { key: /^-?\d{1,15}(\.\d+)?$/.test(label) ? Number(label) : label, isStarred };
    });
}

function casesIn(set: ListedSet, { status, time }: Cohort, placeOf: (position: number) => string): number[] {
  const events = set.members.filter((i) => status[i] === CAUSE);
  const cases = set.starred.length > 0 ? set.starred : events.filter((i) => time[i] === time[events[0]]);
  const rule = "must have exactly one case, but";
  if (cases.length === 0)
    throw badSet(set, `${rule} none of its members has the event. One is at ${placeOf(set.members[0])}.`);
  const second = cases.slice(1).find((i) => set.starred.length === 0 || time[i] !== time[cases[0]]);
  if (second !== undefined) {
    const hint = `${STAR_HINT} Only cases at the same time can share a set, each with its star.`;
    throw badSet(set, `${rule} has one at ${placeOf(cases[0])} and one at ${placeOf(second)}. ${hint}`);
  }
  const spared = cases.find((i) => status[i] !== CAUSE);
  if (spared !== undefined) throw badSet(set, `${rule} its case, at ${placeOf(spared)}, does not have the event.`);
  return cases;
}

export function badSet({ label }: ListedSet, problem: string): TdrocError {
  return new TdrocError("bad-design", `In --set, set ${label} ${problem}`);
}
