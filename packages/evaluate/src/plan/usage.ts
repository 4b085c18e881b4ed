import { flagOf, nearestName, TdrocError } from "@tdroc/core/internal";

export function usage(message: string): TdrocError {
  return new TdrocError("usage", message);
}

/** Whether a value asks for anything. A switch that is off does not. */
export function isGiven(value: unknown): boolean {
  return value !== undefined && value !== false;
}

/** Refuses the first of `options` that the plan gives, so that none is silently ignored. */
export function refuseGiven<Plan>(plan: Plan, options: readonly (keyof Plan & string)[], why: string): void {
  const given = options.find((option) => isGiven(plan[option]));
  if (given) throw usage(`${flagOf(given)} ${why}.`);
}

/** Refuses an option that is neither `known` nor `tolerated`, which is most likely misspelt. */
export function refuseUnknown(plan: object, known: readonly string[], tolerated?: readonly string[]): void {
  if (typeof plan !== "object" || plan === null) throw usage("The plan must be an object of options.");
  const isKnown = ([key, value]: [string, unknown]) =>
    known.includes(key) || (tolerated?.includes(key) ?? value === undefined);
  const [unknown] = Object.entries(plan).find((entry) => !isKnown(entry)) ?? [];
  if (unknown === undefined) return;
  const nearest = nearestName(known, unknown);
  throw usage(`There is no option "${unknown}" here.${nearest ? ` Did you mean "${nearest}"?` : ""}`);
}
