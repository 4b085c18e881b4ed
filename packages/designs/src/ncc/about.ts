import type { About } from "@tdroc/core";
import type { DesignOptions, DrawOptions } from "../design.js";
import { inWords } from "../words.js";

/** A nested case-control study, in words. */
export function aboutNested({ sampled, controls, match = [] }: DesignOptions): About {
  const label = "nested case-control sample";
  if (sampled === undefined) return { label, sentence: `The rows were the members of the matched sets of a ${label}.` };
  const each = controls ? `, with ${controls} ${controls === 1 ? "control" : "controls"} for each case` : "";
  const matching = match.length > 0 ? `, matched on ${inWords(match)}` : "";
  return {
    label,
    sentence:
      `The subjects were a ${label}${each}${matching}, and their sampling weights were the inverses of their chances ` +
      "of ever being selected.",
    citations: [
      {
        authors: ["Samuelsen SO"],
        year: 1997,
        title: "A pseudolikelihood approach to analysis of nested case-control studies",
        source: "Biometrika 84:379–394",
      },
    ],
  };
}

/** How a nested case-control sample is drawn. */
export function aboutNestedDraw({ controls, match = [], caseFraction = 1 }: DrawOptions): string {
  const cases = caseFraction === 1 ? "all cases" : `${Number((100 * caseFraction).toPrecision(7))}% of the cases`;
  const matching = match.length > 0 ? `, matched on ${match.join(", ")}` : "";
  return `Nested case-control: ${cases}, and ${controls} control${controls === 1 ? "" : "s"} for each${matching}.`;
}
