import { respell, type Option } from "@tdroc/evaluate/internal";

export const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** In place of help that tells how to type what a control asks in its own way. */
const HINTS: Readonly<Record<string, string>> = {
  time: "",
  end: "",
  where: "",
  missing: "Values that mean unknown, such as -99. For one column only, write age=999.",
  markers: "Names with commas between them, or a pattern: G* is every column that starts with G, and * is all.",
  labels: "What figures and tables call a column or a group, as in bili=Bilirubin.",
  saveExact: "Subjects can be recovered from a model that is downloaded like this, so do not share it.",
};

/** A message of the libraries, with options as the form has them. */
export function inFormWords(said: unknown): string {
  return respell(said, "label").replace(/use “Marker” -\S.*?(?=\.$|\. )/, "choose “low is worse”");
}

/** An option's help as a plain sentence, with other options by their labels, and without a shell's quotes. */
export function hintOf(key: string, { help }: Option): string {
  if (Object.hasOwn(HINTS, key)) return HINTS[key];
  const plain = help.replace(/`(--[\w-]+)[= ]([^`]*)`/g, (_, flag, value) => `${flag} \`${value}\``);
  const unquoted = plain.replace(/`'?([^`]*?)'?`/g, (_, text) => (text.startsWith("--") ? text : `“${text}”`));
  return `${capitalise(respell(unquoted, "label").replace(/\bFILE\b/g, "the main file"))}.`;
}

/** Words that the option table leaves unexplained, since the command line's help says them around it. */
const GLOSSES: Readonly<Record<string, string>> = {
  cch: "case-cohort",
  ncc: "nested case-control",
  ipw: "censoring weights",
  km: "Kaplan–Meier",
  nne: "nearest neighbours",
  cna: "conditional Nelson–Aalen",
  ".": "point",
  ",": "comma",
};

/** A choice in a list: its gloss, and the word by which messages and the manual know it. */
export function choiceText(word: string, gloss?: string): string {
  const meaning = gloss === "" ? GLOSSES[word] : gloss;
  return meaning ? `${capitalise(meaning.replaceAll("`", ""))} (${word})` : word;
}
