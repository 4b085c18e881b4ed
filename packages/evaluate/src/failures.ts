import { isTdrocError, type ErrorCode, type TdrocError } from "@tdroc/core";

/** Whether a thrown value only means that one result is undefined. In a fold or a replicate, more codes mean that. */
export function isUndefinedResult(error: unknown, also: readonly ErrorCode[] = []): error is TdrocError {
  return isTdrocError(error) && (error.code === "undefined-result" || also.includes(error.code));
}
