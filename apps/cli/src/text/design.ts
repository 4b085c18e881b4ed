import { flagWords, shellLine, type SampleResult } from "@tdroc/evaluate/internal";
import { brief, percent } from "./numbers.js";
import { printable, thousands } from "./words.js";

/** How a sample is drawn, as a sentence. */
export function drawText({ design, size, sizes, controls, strata, match, caseFraction = 1 }: SampleResult["settings"]) {
  const each = (noun: string) => `${brief(controls)} ${noun}${controls === 1 ? "" : "s"} for each`;
  if (design === "ncc") {
    const cases = caseFraction === 1 ? "all cases" : `${percent(caseFraction)} of the cases`;
    return `Nested case-control: ${cases}, and ${each("control")}${match?.length ? `, matched on ${match.join(", ")}` : ""}.`;
  }
  if (size !== undefined) return `Case-cohort: all cases, and a random subcohort of ${thousands(size)}.`;
  const within = strata?.length ? `, within ${strata.join(", ")}` : "";
  if (!sizes) return `Case-cohort: all cases, and ${each("non-case")}${within}.`;
  const named = Object.entries(sizes).map(([label, count]) => `${thousands(count)} of ${label}`);
  return `Case-cohort${within}: ${named.join(", ")}, and all of any other stratum.`;
}

/** Options as they are typed in a shell. */
export function optionLine(options: object): string {
  return printable(shellLine(flagWords(options)));
}
