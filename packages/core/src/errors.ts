/**
 * Why a call failed. These codes are stable.
 *
 * - `usage`: the options are wrong or do not combine, whatever the data.
 * - `bad-file`: a file cannot be read as a table or as a saved model.
 * - `no-column`: a column is absent, or its name is ambiguous.
 * - `bad-value`: a value cannot be what its column stands for.
 * - `bad-design`: the data contradict the study design.
 * - `fit-failed`: a model has no estimate that can be trusted.
 * - `undefined-result`: the data do not define the result, such as an AUC without cases.
 * - `too-large`: the job is past a stated limit.
 * - `worker-failed`: a worker thread or a plug-in broke down.
 */
export type ErrorCode =
  | "usage"
  | "bad-file"
  | "no-column"
  | "bad-value"
  | "bad-design"
  | "fit-failed"
  | "undefined-result"
  | "too-large"
  | "worker-failed";

/** The one error that tdroc throws. Its message names the cause and the remedy. */
export class TdrocError extends Error {
  /** Always "TdrocError". */
  override readonly name = "TdrocError";

  constructor(
    /** The kind of failure. */
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Whether a thrown value is a {@link TdrocError}, even one from a plug-in's own copy of this package. */
export function isTdrocError(error: unknown): error is TdrocError {
  return error instanceof Error && error.name === "TdrocError";
}

/** The result of `attempt`, or undefined if it throws a {@link TdrocError}. Any other error passes through. */
export function unlessFailed<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    if (isTdrocError(error)) return undefined;
    throw error;
  }
}

/** Something a reader of the result should know. Libraries return warnings and never print them. */
export interface Warning {
  /** A stable name for the kind of warning. */
  readonly code: string;
  /** What happened, and what to do about it. */
  readonly message: string;
}
