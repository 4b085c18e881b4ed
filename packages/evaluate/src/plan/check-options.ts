import type { Table } from "@tdroc/core";
import { flagOf, refuseUnknown } from "@tdroc/core/internal";
import type { CommandName } from "./options/commands.js";
import type { GivenOptions, Option, OptionTable } from "./options/option.js";
import type { Situation } from "./options/rules.js";
import { OPTIONS, optionsOf, planKeys } from "./options/table.js";
import type { Plugins } from "./plugins.js";
import { situationOf } from "./situation.js";
import { isGiven, usage } from "./usage.js";

/** Refuses a plan that the option table does not allow for this command, and says what it asks for. */
export function checkOptions(
  command: CommandName,
  plan: object,
  plugins?: Plugins,
  table?: Table,
): ReturnType<typeof situationOf> {
  checkValues(command, plan);
  const situation = situationOf(command, plan, plugins, table);
  checkRules(situation);
  return situation;
}

/** Refuses an unknown key, a value of the wrong type, and the lack of an option that is required. */
export function checkValues(command: CommandName, plan: object): void {
  const given = plan as GivenOptions;
  const [options, keys] = [optionsOf(command), planKeys(command)];
  // An option of other commands may be there, if it asks for nothing.
  const isIdle = ([key, { neutral }]: [string, Option]) => given?.[key] === undefined || given[key] === neutral;
  refuseUnknown(
    plan,
    keys,
    Object.entries<Option>(OPTIONS)
      .filter(isIdle)
      .map(([key]) => key),
  );
  requireOptions(command, given, keys);
  for (const key of keys) if (given[key] !== undefined) options[key].value.check(given[key], flagOf(key));
}

/** Names all those among `keys` that the command needs and that are not given. */
export function requireOptions(command: CommandName, given: GivenOptions, keys: readonly string[]): void {
  const options = optionsOf(command);
  const isAbsent = (value: unknown) => value === undefined || (Array.isArray(value) && value.length === 0);
  const absent = keys.filter(
    (key) =>
      options[key].required?.includes(command) &&
      [key, ...(options[key].unless ?? [])].every((one) => isAbsent(given[one])),
  );
  const named = absent.map((key) => {
    const sources = keys.filter((other) => options[other].into === key);
    return (
      sources
        .map(flagOf)
        .join(", ")
        .replace(/, (?!.*,)/, " or ") || flagOf(key)
    );
  });
  if (named.length > 0) throw usage(`${named.join(" and ")} ${named.length > 1 ? "are" : "is"} needed.`);
}

/** Refuses an option that is given and does not apply, so that none is silently ignored. */
export function checkRules(situation: Situation): void {
  for (const [key, option] of Object.entries(optionsOf(situation.command))) {
    const value = situation.plan[key];
    const why = isGiven(value) && value !== option.neutral && obstacleTo(option, situation);
    if (why) throw usage(`${key === "scores" ? "A score" : flagOf(key)} ${why}.`);
  }
}

/** Why an option does not apply, if it does not. */
export function obstacleTo({ rules = [] }: Option, situation: Situation): string | undefined {
  return rules.map((rule) => rule(situation)).find(Boolean);
}

/**
 * For each option of a command that does not apply to a plan, a sentence that says why. The plan may be incomplete, but
 * its scores and measures must be well formed.
 */
export function obstaclesOf(command: CommandName, plan: object, plugins?: Plugins): Record<string, string> {
  const situation = situationOf(command, plan, plugins);
  const obstacles = Object.entries(optionsOf(command)).flatMap(([key, option]) => {
    const why = obstacleTo(option, situation);
    return why ? [[key, `${flagOf(key)} ${why}.`]] : [];
  });
  return Object.fromEntries(obstacles);
}

/** A plan without the options that the command does not take, or that do not apply. */
export function applicablePlan<Given extends object>(command: CommandName, plan: Given, plugins?: Plugins): Given {
  const keys = planKeys(command);
  const taken = Object.entries(plan).filter(([key]) => keys.includes(key));
  const obstacles = obstaclesOf(command, Object.fromEntries(taken), plugins);
  const applies = ([key, value]: [string, unknown]) =>
    !obstacles[key] || value === (OPTIONS as OptionTable)[key].neutral;
  return Object.fromEntries(taken.filter(applies)) as Given;
}
