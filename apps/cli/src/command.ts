import type { CommandName, OptionsOf } from "@tdroc/evaluate/internal";

/** A word that follows a command's name. */
export interface Argument {
  /** Its name in the help, such as FILE. */
  readonly name: string;
  /** What it means. */
  readonly help: string;
  /** The words it may be. */
  readonly choices?: readonly string[];
}

/** All that the parser, the help and the reference page know about a command. */
export interface Command<Name extends CommandName = CommandName> {
  /** Its name. Two words, as in "design weights", make a command within a family. The option table says what it takes. */
  readonly name: Name;
  /** Its job, in a line. */
  readonly summary: string;
  /** What it does, in a paragraph. */
  readonly description: string;
  /** Its arguments, all required. */
  readonly arguments: readonly Argument[];
  /** Command lines by purpose. Tests run them in order, in a folder that holds pbc.csv. */
  readonly examples: Readonly<Record<string, string>>;
  /** Does the job. `options` holds only those that were given. */
  run(options: OptionsOf<Name>, ...words: string[]): Promise<void>;
}

/** Types a command's `run` by its options. */
export function defineCommand<Name extends CommandName>(command: Command<Name>): Command {
  return command as unknown as Command;
}

/** The data file that most commands read. */
export const FILE: Argument = {
  name: "FILE",
  help: "delimited text (also gzipped), .xlsx or Parquet, with a row for each subject; `-` is standard input",
};

/** The start of most examples. */
export const PBC = "pbc.csv --time time --event death";
