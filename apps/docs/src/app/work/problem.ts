import { isTdrocError, respell } from "@tdroc/evaluate/internal";
import type { Problem } from "./protocol.js";

/** An error in the page's terms, with the options that could set it right. */
export function problemOf(error: unknown): Problem {
  return { message: respell(error, "label"), remedies: isTdrocError(error) ? error.remedies : [] };
}
