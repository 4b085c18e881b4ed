import { usageError } from "../failure.js";

/** One option, as the parser, the help and the reference page see it. */
export interface Option<Value = unknown> {
  /** What its value is called in the help. A switch has none. */
  readonly placeholder?: string;
  /** What it means, in Markdown. */
  readonly help: string;
  /** Checks and converts its text. An option whose value is an array may be repeated, and the arrays are joined. */
  readonly parse: (text: string, flag: string) => Value;
  /** The name of its value, if not its own. Options that share one fill it in the order of the command line. */
  readonly into?: string;
  /** Whether the command cannot run without it. */
  readonly required?: boolean;
  /** The heading under which it is listed. */
  readonly heading?: string;
}

/** Options by name: `cvRepeats` is `--cv-repeats`. */
export type OptionTable = Readonly<Record<string, Option>>;

/** The values of the options that were given, by name. */
export type Given = Record<string, unknown>;

type NameOf<Table, Key extends keyof Table> = Table[Key] extends { into: infer Name extends string } ? Name : Key;
type ValueOf<Entry> = Entry extends Option<infer Value> ? Value : never;

/** The values that a table of options gives a command. */
export type Values<Table> = { readonly [Key in keyof Table as NameOf<Table, Key>]?: ValueOf<Table[Key]> } & {
  readonly [Key in keyof Table as Table[Key] extends { required: true } ? NameOf<Table, Key> : never]: ValueOf<
    Table[Key]
  >;
};

/** Lists options under one heading. */
export function group<Table extends OptionTable>(heading: string, table: Table): Table {
  return Object.fromEntries(
    Object.entries(table).map(([key, option]) => [key, { ...option, heading }]),
  ) as unknown as Table;
}

/** A table of options, less one. */
export function without<Table extends OptionTable, Name extends keyof Table>(
  table: Table,
  name: Name,
): Omit<Table, Name> {
  return Object.fromEntries(Object.entries(table).filter(([key]) => key !== name)) as Omit<Table, Name>;
}

/** The same option, which must now be given. */
export function required<Entry extends Option>(option: Entry): Entry & { required: true } {
  return { ...option, required: true };
}

/** The same option, whose value goes by another name. */
export function into<Name extends string, Entry extends Option>(name: Name, option: Entry): Entry & { into: Name } {
  return { ...option, into: name };
}

/** How an option is typed. */
export function flagOf(key: string): string {
  return `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** Checks one appearance of an option, and adds its value to `given`. */
export function collect(given: Given, key: string, option: Option, text = ""): void {
  const flag = flagOf(key);
  if (option.placeholder && (text === "" || /^--[a-z]/.test(text))) {
    throw usageError(`${flag} needs a value, as in ${flag} ${option.placeholder}.`);
  }
  const name = option.into ?? key;
  const [earlier, value] = [given[name], option.parse(text, flag)];
  if (earlier !== undefined && !Array.isArray(earlier)) throw usageError(`${flag} is given twice. Give it once.`);
  given[name] = earlier ? earlier.concat(value) : value;
}

/** Returns `given` if no required option is absent. Otherwise names all that are. */
export function requireAll(given: Given, table: OptionTable): Given {
  const absent = Object.entries(table)
    .filter(([key, option]) => option.required && given[option.into ?? key] === undefined)
    .map(([key, { placeholder }]) => `${flagOf(key)} ${placeholder}`);
  if (absent.length > 0) throw usageError(`This command needs ${absent.join(" and ")}. See --help.`);
  return given;
}
