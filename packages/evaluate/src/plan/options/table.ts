import { ANALYSIS_FILES } from "./analysis-files.js";
import type { CommandName } from "./commands.js";
import { DESIGN } from "./design.js";
import { ESTIMATOR } from "./estimator.js";
import { HORIZONS } from "./horizons.js";
import { INPUT } from "./input.js";
import { INTERVALS } from "./intervals.js";
import { MEASURES } from "./measures.js";
import { MODELS } from "./models.js";
import type { GivenOptions, Option, OptionTable } from "./option.js";
import { OUTCOME } from "./outcome.js";
import { OUTPUT } from "./output.js";
import { DRAW, SCENARIO } from "./planning.js";
import { REPEATED } from "./repeated.js";
import { SCORES } from "./scores.js";
import { SCREENING, SELECTION } from "./selection.js";
import { SUBJECTS } from "./subjects.js";
import { VALIDATION } from "./validation.js";

/** Every option by its key, in the order of the help. */
export const OPTIONS = {
  ...OUTCOME,
  ...HORIZONS,
  ...SCORES,
  ...SCREENING,
  ...MEASURES,
  ...ESTIMATOR,
  ...MODELS,
  ...SELECTION,
  ...INTERVALS,
  ...VALIDATION,
  ...REPEATED,
  ...DESIGN,
  ...DRAW,
  ...SCENARIO,
  ...SUBJECTS,
  ...INPUT,
  ...OUTPUT,
  ...ANALYSIS_FILES,
};

type Types<Key extends keyof typeof OPTIONS> = NonNullable<(typeof OPTIONS)[Key]["types"]>;
type KeysWith<Field extends "commands" | "required", Command, Scope> = {
  [Key in keyof typeof OPTIONS]: Types<Key> extends { scope: Scope; into: undefined }
    ? Command extends Types<Key>[Field][number]
      ? Key
      : never
    : never;
}[keyof typeof OPTIONS];

/** The values of a command's options. The [command-line reference](/cli#options) says what each means. */
export type OptionsOf<Command extends CommandName, Scope = string> = {
  readonly [Key in KeysWith<"commands", Command, Scope>]?: Types<Key>["value"];
} & { readonly [Key in KeysWith<"required", Command, Scope>]: Types<Key>["value"] };

/** The plan of a command: its options, but for those that concern files and threads. */
export type PlanOf<Command extends CommandName> = OptionsOf<Command, "plan">;

const TABLES: Partial<Record<CommandName, OptionTable>> = {};

/** The options of a command, as they are there. */
export function optionsOf(command: CommandName): OptionTable {
  return (TABLES[command] ??= Object.fromEntries(
    Object.entries<Option>(OPTIONS)
      .filter(([, { commands }]) => commands.includes(command))
      .map(([key, option]) => [key, { ...option, ...option.in?.[command] }]),
  ));
}

/** The keys of a command's plan. */
export function planKeys(command: CommandName): string[] {
  return Object.entries(optionsOf(command)).flatMap(([key, { scope, into }]) => (scope || into ? [] : key));
}

type Defaults = {
  [Key in keyof typeof OPTIONS as Types<Key>["default"] extends undefined ? never : Key]: Types<Key>["value"];
};

/** A plan with the fixed defaults of a command filled in, whether or not they apply. */
export function withDefaults<Given extends object>(command: CommandName, plan: Given): Given & Defaults {
  const defaults = Object.entries(optionsOf(command)).map(([key, option]) => [
    key,
    (plan as GivenOptions)[key] ?? option.default,
  ]);
  return { ...plan, ...Object.fromEntries(defaults) };
}

/** An option's help in Markdown, with its choices and its default. */
export function helpOf({ help, value: { control, choices = {} }, default: fixed }: Option): string {
  if (control !== "choice") return fixed === undefined ? help : `${help} (default ${fixed})`;
  const words = Object.entries(choices).map(([word, gloss]) => {
    const notes = [word === fixed && "default", gloss].filter(Boolean).join(": ");
    return notes ? `\`${word}\` (${notes})` : `\`${word}\``;
  });
  return `${help}: ${words.join(", ")}`;
}
