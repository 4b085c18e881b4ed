import { replaceMentions, withKeys } from "./option-names.js";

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

/** An option that could set an error right. */
export interface Remedy {
  /** Its key, such as `sheet`. */
  readonly option: string;
  /** The values that the data offer for it, such as the names of a workbook's sheets. */
  readonly choices?: readonly string[];
}

/** The one error that tdroc throws. Its message names the cause and the remedy, with options by their keys. */
export class TdrocError extends Error {
  /** Always "TdrocError". */
  override readonly name = "TdrocError";
  /** The options that the message names, in its order, so that a form can put their controls beside it. */
  readonly remedies: readonly Remedy[];

  constructor(
    /** The kind of failure. */
    readonly code: ErrorCode,
    /** The message as it was written, with options as flags of the command line. */
    readonly template: string,
    details: ErrorOptions & { choices?: Readonly<Record<string, readonly string[]>> } = {},
  ) {
    super(withKeys(template), details);
    const { choices = {}, cause } = details;
    const inherited = (isTdrocError(cause) && cause.remedies) || [];
    const remedies = new Map<string, Remedy>();
    replaceMentions(template, ({ key, isFlag }) => {
      const earlier = inherited.find(({ option }) => option === key);
      if (isFlag || earlier) remedies.set(key, earlier ?? { option: key });
      return undefined;
    });
    for (const option in choices) remedies.set(option, { option, choices: choices[option] });
    this.remedies = [...remedies.values()];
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
