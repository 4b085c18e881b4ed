import type { StatusMeaning } from "@tdroc/core";
import { linesOf, type Form } from "./form.js";

/** What a status can be marked as. */
export const MARKS = { event: "Event", censored: "Censored", competing: "Competing", missing: "Missing" } as const;
export type Mark = keyof typeof MARKS;

/** The options that list the statuses of each mark. */
const LISTS = { event: "cause", censored: "censored", competing: "otherCauses" } as const;
export const STATUS_OPTIONS: readonly string[] = Object.values(LISTS);

/** Each status's mark: the one that it was given, or else what it is taken for, unless the coding is still open. */
export function marksOf(statuses: readonly StatusMeaning[], { texts }: Form): (Mark | undefined)[] {
  const missing = linesOf(texts.missing);
  const known = statuses.filter(({ value }) => !missing.includes(`${texts.event}=${value}`));
  const lacksEvent = !texts.cause && known.some(({ meaning }) => meaning === "unclear");
  const lacksCensoring = !known.some(({ meaning }) => meaning === "censored");
  return statuses.map((status) => {
    const { value, meaning } = status;
    if (!known.includes(status)) return "missing";
    const given = (Object.keys(LISTS) as (keyof typeof LISTS)[]).find((mark) =>
      linesOf(texts[LISTS[mark]]).includes(value),
    );
    const isOpen = (meaning === "event" && lacksEvent) || (meaning === "competing" && lacksCensoring);
    return given ?? (meaning === "unclear" || isOpen ? undefined : meaning);
  });
}

/** Marks one status. The others' marks are written out too, since naming one value changes what the rest default to. */
export function markStatus(form: Form, statuses: readonly StatusMeaning[], index: number, mark: Mark): void {
  const { texts } = form;
  const marks = marksOf(statuses, form).with(index, mark);
  const valuesOf = (wanted: Mark) => statuses.filter((_, k) => marks[k] === wanted).map(({ value }) => value);
  const ownCodes = statuses.map(({ value }) => `${texts.event}=${value}`);
  const missing = linesOf(texts.missing).filter((line) => !ownCodes.includes(line));
  texts.missing = [...missing, ...ownCodes.filter((_, k) => marks[k] === "missing")].join("\n");
  texts.cause = valuesOf("event").join("\n");
  texts.censored = valuesOf("censored").join("\n");
  const named = [...linesOf(texts.otherCauses), statuses[index].value];
  texts.otherCauses = valuesOf("competing")
    .filter((value) => named.includes(value))
    .join("\n");
}

/** The marks of one column mean nothing in another, so they are put aside until it is chosen again. */
export function chooseStatusColumn({ texts, marks }: Form, column: string): void {
  const isFirst = !texts.event && !Object.hasOwn(marks, column);
  if (texts.event) marks[texts.event] = Object.fromEntries(STATUS_OPTIONS.map((key) => [key, texts[key] ?? ""]));
  if (!isFirst) for (const key of STATUS_OPTIONS) texts[key] = marks[column]?.[key] ?? "";
  texts.event = column;
}
