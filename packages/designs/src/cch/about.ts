import type { About } from "@tdroc/core";
import type { DesignOptions } from "../design.js";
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
