/** A plan without some of its options. */
export function omit<Plan extends object, Name extends keyof Plan>(
  plan: Plan,
  names: readonly Name[],
): Omit<Plan, Name> {
  const kept = Object.entries(plan).filter(([name]) => !names.includes(name as Name));
  return Object.fromEntries(kept) as Omit<Plan, Name>;
}

/** Whether a measure names a model's coefficient, as `coef@term=age` does. */
export function isCoefficient(measure: unknown): measure is `coef${string}` {
  return typeof measure === "string" && /^coef(@|$)/.test(measure);
}
