// Messages are written with options as flags, and leave a library with them as keys. Either form gives the other.

/** Text in double quotes is the user's own. Otherwise an option is `--cv-repeats`, `--marker=-x`, or either as a key. */
const MENTION =
  /"[^"\n]*"|(?<=^|[\s(])(?:--(?!help\b)([a-z][a-z\d]*(?:-[a-z\d]+)*)(?:=([^\s"`]*[^\s"`.,;:)]))?|`([a-z][a-zA-Z\d]*)(?:: "([^"]*)")?`)/g;

/** The flags that are not their keys in kebab case. */
const IRREGULAR: Readonly<Record<string, string>> = { measure: "measures", plugin: "plugins", label: "labels" };

/** An option that a message names. */
export interface Mention {
  readonly key: string;
  /** The value that was joined to it by an equals sign. */
  readonly value?: string;
  /** Whether it was written as a flag. Otherwise it is a word in backquotes, which may be no option at all. */
  readonly isFlag: boolean;
}

/** An option's name on the command line. */
export function flagOf(key: string): string {
  const irregular = Object.keys(IRREGULAR).find((flag) => IRREGULAR[flag] === key);
  return `--${irregular ?? key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** A message with each option that it names as `spell` has it. Where that gives nothing, the text stays. */
export function replaceMentions(message: string, spell: (mention: Mention) => string | undefined): string {
  return message.replace(MENTION, (text, flag?: string, joined?: string, word?: string, quoted?: string) => {
    const camel = flag?.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    const key = camel && Object.hasOwn(IRREGULAR, camel) ? IRREGULAR[camel] : (camel ?? word);
    return (key && spell({ key, value: joined ?? quoted, isFlag: flag !== undefined })) || text;
  });
}

/** A message for a caller in code, who knows `--cv-repeats` as `cvRepeats`. */
export function withKeys(message: string): string {
  return replaceMentions(message, ({ key, value }) => (value ? `\`${key}: "${value}"\`` : `\`${key}\``));
}
