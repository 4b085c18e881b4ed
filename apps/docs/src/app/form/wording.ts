import { respell, type Option } from "@tdroc/evaluate/internal";

export const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** An option's help as a plain sentence, with other options by their labels, and without a shell's quotes. */
export function hintOf({ help }: Option): string {
  const plain = help.replace(/`(--[\w-]+)[= ]([^`]*)`/g, (_, flag, value) => `${flag} \`${value}\``);
  const unquoted = plain.replace(/`'?([^`]*?)'?`/g, (_, text) => (text.startsWith("--") ? text : `“${text}”`));
  return `${capitalise(respell(unquoted, "label"))}.`;
}

/** A choice in a list: its gloss, and the word by which messages and the manual know it. */
export function choiceText(word: string, gloss = ""): string {
  return gloss ? `${capitalise(gloss.replaceAll("`", ""))} (${word})` : word;
}
