import { isTdrocError } from "@tdroc/evaluate";
import { inFormWords } from "../form/wording.js";
import type { Problem } from "./protocol.js";

/** An error in the page's terms, with the options that could set it right. */
export function problemOf(error: unknown): Problem {
  // The address of a plug-in is its whole text.
  return {
    message: inFormWords(error).replace(/data:text\/javascript,\S*/g, "file"),
    remedies: isTdrocError(error) ? error.remedies : [],
  };
}
