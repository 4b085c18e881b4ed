import { TdrocError, timeTolerance } from "@tdroc/core/internal";
import * as v from "valibot";

// Schemas are built inside functions, so that they cost nothing until a model is loaded.

/** Returns `value` if it fits `schema`. Otherwise refuses the file, naming the field at fault within `place`. */
export function checkSaved<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  place = "parameters",
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = [place, v.getDotPath(issue)].filter(Boolean).join(".");
  if (issue.input === undefined) throw damagedModel(`"${field}" is missing`);
  if (issue.expected === "never") throw damagedModel(`"${field}" is not a field of this format`);
  throw damagedModel(`${field ? `at "${field}", ` : ""}${issue.message[0].toLowerCase()}${issue.message.slice(1)}`);
}

/** The error for a saved model that cannot be used. */
export function damagedModel(problem: string): TdrocError {
  return new TdrocError("bad-file", `The saved model is damaged: ${problem}. Correct it, or save the model again.`);
}

/** The schema of a finite number. */
export function finiteSchema() {
  return v.pipe(v.number(), v.finite());
}

/** The schema of finite numbers that never fall. */
export function risingSchema() {
  return v.pipe(
    v.array(finiteSchema()),
    v.check((values) => values.every((value, k) => k === 0 || value >= values[k - 1]), "the values must not fall"),
  );
}

/** The schema of a step function that rises from 0: `{ times, values }`. */
export function baselineSchema() {
  return v.pipe(
    v.strictObject({ times: risingSchema(), values: risingSchema(), between: v.optional(v.literal("linear")) }),
    v.check(({ times, values }) => times.length === values.length, "each time needs one value"),
    v.check(({ values }) => values[0] >= 0, "there must be a value, and none may be negative"),
  );
}

/** The index of `horizon` among the only `horizons` that a saved model knows. Any other is refused. */
export function savedHorizon(
  horizons: readonly number[],
  horizon: number,
  remedy = "Ask for one of those, or save the model again with this horizon in --at.",
): number {
  const index = horizons.findIndex((saved) => Math.abs(saved - horizon) <= timeTolerance([saved]));
  if (index >= 0) return index;
  throw new TdrocError(
    "usage",
    `The saved model gives risks only at time ${horizons.join(", ")}, not at ${horizon}. ${remedy}`,
  );
}
