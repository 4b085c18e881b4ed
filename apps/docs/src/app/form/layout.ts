import { controlsOf } from "./form.js";
import type { Question } from "./questions.js";
import { STATUS_OPTIONS } from "./status-marks.js";

/** The options that the form shows unfolded, each in a place of its own. */
const UNFOLDED = [
  ...STATUS_OPTIONS,
  ..."time start end event markers adjust split update at unit measures by".split(" "),
];

/** The groups that most studies need come first, under a researcher's name for them. Any other follows as it is. */
const TITLES: Readonly<Record<string, string>> = {
  Subjects: "Rows, ids and a second file",
  Outcome: "Follow-up and weights",
  "Two-phase designs": "Case-cohort or nested case-control",
  Output: "Titles and labels",
};

/** All the other options of a question, by the option table's groups. Those of reading stand beside the data. */
export function foldedGroups(question: Question): [title: string, names: string[]][] {
  const groups = new Map<string, string[]>(Object.values(TITLES).map((title) => [title, []]));
  for (const [name, { group, hidden, scope }] of Object.entries(controlsOf(question))) {
    const title = TITLES[group] ?? group;
    if (!hidden && scope !== "read" && !UNFOLDED.includes(name))
      groups.set(title, [...(groups.get(title) ?? []), name]);
  }
  // It is of reading, but mostly wanted for the second file.
  groups.get(TITLES.Subjects)?.push("transpose");
  return [...groups].filter(([, names]) => names.length > 0);
}

export function readingOptions(question: Question): string[] {
  return Object.entries(controlsOf(question)).flatMap(([name, { scope }]) => (scope === "read" ? name : []));
}
