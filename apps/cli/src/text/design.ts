import { DESIGN_KINDS } from "@tdroc/designs/internal";
import { flagWords, shellLine, type SampleResult } from "@tdroc/evaluate/internal";
import { printable } from "./words.js";

/** How a sample is drawn, as a sentence. */
export function drawText(settings: SampleResult["settings"]): string {
  return DESIGN_KINDS[settings.design].aboutDraw(settings);
}

/** Options as they are typed in a shell. */
export function optionLine(options: object): string {
  return printable(shellLine(flagWords(options)));
}
