import type { About } from "@tdroc/core";
import type { DesignOptions, DrawOptions } from "../design.js";
import { inWords } from "../words.js";

/** A case-cohort study, in words. */
export function aboutCaseCohort({ strata = [] }: DesignOptions): About {
  return {
    label: "case-cohort sample",
    sentence:
      `The subjects were a case-cohort sample, stratified by ${inWords(["case status", ...strata])}, and their ` +
      "sampling weights were the inverses of the observed sampling fractions.",
    citations: [
      {
        authors: ["Borgan Ø", "Langholz B", "Samuelsen SO", "Goldstein L", "Pogoda J"],
        year: 2000,
        title: "Exposure stratified case-cohort designs",
        source: "Lifetime Data Analysis 6:39–58",
      },
    ],
  };
}

/** How a case-cohort sample is drawn. */
export function aboutCaseCohortDraw({ size, sizes, controls, strata = [] }: DrawOptions): string {
  if (size !== undefined) return `Case-cohort: all cases, and a random subcohort of ${size}.`;
  const within = strata.length > 0 ? `, within ${strata.join(", ")}` : "";
  if (!sizes) return `Case-cohort: all cases, and ${controls} non-case${controls === 1 ? "" : "s"} for each${within}.`;
  const named = Object.entries(sizes).map(([label, count]) => `${count} of ${label}`);
  return `Case-cohort${within}: ${named.join(", ")}, and all of any other stratum.`;
}
