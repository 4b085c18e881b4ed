import type { CommandName } from "./commands.js";
import type { Rule } from "./rules.js";
import type { ValueType } from "./values.js";

/** One option: all that plans, flags, help, analysis files, settings and forms know about it. */
export interface Option<Value = unknown> {
  /** What it holds. */
  readonly value: ValueType<Value>;
  /** Its name beside a control. */
  readonly label: string;
  /** What it means, in Markdown. The choices and the default are added to it. */
  readonly help: string;
  /** Its value when it is not given, if that is fixed. */
  readonly default?: Value;
  /** The heading under which it is listed. */
  readonly group: string;
  /** The commands that take it. */
  readonly commands: readonly CommandName[];
  /** Those that cannot run without it. */
  readonly required?: readonly CommandName[];
  /** The options that can stand in for it where it is required. */
  readonly unless?: readonly string[];
  /** When it applies. To give it otherwise is an error. */
  readonly rules?: readonly Rule[];
  /** A value that asks for nothing, which every command accepts, whatever the rules. */
  readonly neutral?: Value;
  /** Set if it is no part of a plan, but tells the caller how to read the data, run the job or write the results. */
  readonly scope?: "read" | "run" | "write";
  /** False if only plans and analysis files have it. */
  readonly flag?: false;
  /** The option to whose list its flag adds, in the order of the command line. It then has no key of its own. */
  readonly into?: string;
  /** Whether the common job needs it, so that help and forms show it first. */
  readonly common?: boolean;
  /** Whether help and forms leave it out. */
  readonly hidden?: boolean;
  /** False if `settings` leaves it out, or has it in another form. */
  readonly setting?: false;
  /** False if an analysis file cannot hold it. */
  readonly stored?: false;
  /** What is different about it in some commands. */
  readonly in?: Partial<Record<CommandName, Partial<Omit<Option, "in">>>>;
}

/** Options by key. */
export type OptionTable = Readonly<Record<string, Option>>;

/** The values of options by key, not yet checked. */
export type GivenOptions = Readonly<Record<string, unknown>>;

type Shared = Pick<Option, "group" | "commands" | "scope" | "rules">;
type Written = Omit<Option, keyof Shared> & Partial<Shared>;
type Field<Row, Name extends string, Otherwise = never> = Row extends Record<Name, infer Own> ? Own : Otherwise;

/** An option, with what the types of plans are made from. */
export type TypedOption<Value, Commands, Required, Scope, Into, Default> = Option<Value> & {
  readonly types?: { value: Value; commands: Commands; required: Required; scope: Scope; into: Into; default: Default };
};

/** The options of one topic. Each takes what it does not say itself from `shared`. */
export function topic<const Common extends Shared, const Rows extends Record<string, Written>>(
  shared: Common,
  rows: Rows,
): {
  [Key in keyof Rows]: TypedOption<
    ReturnType<Rows[Key]["value"]["parse"]>,
    Field<Rows[Key], "commands", Common["commands"]>,
    Field<Rows[Key], "required", []>,
    Field<Rows[Key], "scope", Field<Common, "scope", "plan">>,
    Field<Rows[Key], "into", undefined>,
    Field<Rows[Key], "default", undefined>
  >;
} {
  return Object.fromEntries(Object.entries(rows).map(([key, row]) => [key, { ...shared, ...row }])) as never;
}
