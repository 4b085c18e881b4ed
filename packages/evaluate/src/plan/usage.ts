import { flagOf, TdrocError } from "@tdroc/core/internal";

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
