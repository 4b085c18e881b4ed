import type { About, Citation } from "@tdroc/core";
import { KINDS } from "./kinds.js";
import type { DesignColumns } from "./read-design.js";

const RAKING: Citation = {
  authors: ["Breslow NE", "Lumley T", "Ballantyne CM", "Chambless LE", "Kulich M"],
  year: 2009,
  title: "Using the whole cohort in the analysis of case-cohort data",
  source: "American Journal of Epidemiology 169:1398–1405",
};

/** A design in words. `augment` has the terms to which its weights are raked, and `setCase` says who is sampled in a second table. */
export function aboutDesign(options: DesignColumns & { readonly augment?: string; readonly setCase?: string }): About {
  const about = KINDS[options.design].about({ ...options, sampled: options.sampled ?? options.setCase });
  if (options.augment === undefined) return about;
  return {
    label: about.label,
    sentence: `${about.sentence} Those weights were raked to the cohort's totals of ${options.augment}.`,
    citations: [...(about.citations ?? []), RAKING],
  };
}
