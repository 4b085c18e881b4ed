import { nearestName } from "./column-name.js";
import { TdrocError } from "./errors.js";
import { LIMITS } from "./limits.js";

/** Returns `value` if it is one of `choices`. Otherwise throws a usage error that lists them. */
export function checkChoice<Choice extends string>(option: string, value: unknown, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw new TdrocError("usage", `${option} must be one of ${choices.join(", ")}, not "${String(value)}".`);
}

/**
 * Returns `value` if it is a finite number that `isValid` accepts. Otherwise throws a usage error.
 * @example checkNumber("--span", span, "above 0 and at most 1", (x) => x > 0 && x <= 1)
 */
export function checkNumber(option: string, value: unknown, rule: string, isValid: (value: number) => boolean): number {
  if (typeof value === "number" && Number.isFinite(value) && isValid(value)) return value;
  throw new TdrocError("usage", `${option} must be a number ${rule}, not ${String(value)}.`);
}

/** Returns `value` if it is a whole number from `least` to `most`. Otherwise throws a usage error. */
export function checkCount(option: string, value: unknown, least: number, most: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new TdrocError("usage", `${option} must be a whole number from ${least} to ${most}, not ${String(value)}.`);
}

/** Returns `value` if it can be a horizon: a finite time that is not negative. */
export function checkHorizon(value: unknown): number {
  return checkNumber("A horizon", value, "of 0 or more, in the unit of the follow-up times", (time) => time >= 0);
}

/** Returns `count` if one analysis can have that many horizons. */
export function checkHorizonCount(count: number): number {
  if (count <= LIMITS.horizons) return count;
  throw new TdrocError(
    "too-large",
    `That is ${count} horizons, and the limit is ${LIMITS.horizons}. Use a wider step.`,
  );
}

/** Refuses a key that is not `known`, whatever its value. It is most likely misspelt, and would be silently ignored. */
export function refuseUnknown(options: object, known: readonly string[], tolerated: readonly string[] = []): void {
  if (typeof options !== "object" || options === null) throw new TdrocError("usage", "The options must be an object.");
  const unknown = Object.keys(options).find((key) => !known.includes(key) && !tolerated.includes(key));
  if (unknown === undefined) return;
  const nearest = nearestName(known, unknown);
  const advice = nearest ? `Did you mean "${nearest}"?` : "Leave it out.";
  throw new TdrocError("usage", `There is no option "${unknown}" here. ${advice}`);
}

/** The keys of a type, as a list that the compiler keeps complete: `everyKey<Point>()("x", "y")`. */
export function everyKey<Type>() {
  return <const Keys extends readonly (keyof Type & string)[]>(
    ...keys: Keys & ([keyof Type] extends [Keys[number]] ? unknown : { lacks: Exclude<keyof Type, Keys[number]> })
  ): readonly string[] => keys;
}
