import { checkChoice, flagOf, TdrocError } from "@tdroc/core/internal";
import { caseCohort } from "./cch/kind.js";
import type { DesignKind } from "./design.js";
import { nestedCaseControl } from "./ncc/kind.js";

/** The designs, by name. */
export const KINDS = {
  cch: caseCohort,
  ncc: nestedCaseControl,
};

/** A design's name, such as `cch` for case-cohort or `ncc` for nested case-control. */
export type DesignName = keyof typeof KINDS;

/** The names of the designs. */
export const DESIGN_NAMES = Object.keys(KINDS) as readonly DesignName[];

/** The kind that `options.design` names. Options that only other kinds take for this `use` are refused. */
export function kindOf(options: { readonly design: DesignName }, use: "readOptions" | "drawOptions"): DesignKind {
  const kind = KINDS[checkChoice("--design", options?.design, DESIGN_NAMES)];
  const takes = (other: DesignKind, option: string) => other[use].some((name) => name === option);
  for (const [option, value] of Object.entries<unknown>(options)) {
    const owner = DESIGN_NAMES.find((name) => takes(KINDS[name], option));
    const isGiven = Array.isArray(value) ? value.length > 0 : value !== undefined;
    if (!isGiven || owner === undefined || takes(kind, option)) continue;
    throw new TdrocError(
      "usage",
      `${flagOf(option)} belongs to --design ${owner}. ` +
        `Here --design ${options.design} takes ${kind[use].map(flagOf).join(", ")}.`,
    );
  }
  return kind;
}
