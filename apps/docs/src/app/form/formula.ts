import { quoteColumn } from "@tdroc/models/internal";

/** The ways in which a column can enter a model, as templates. */
export const SHAPES = {
  x: "as it is",
  "log(x)": "logarithm",
  "sqrt(x)": "square root",
  "factor(x)": "categories",
  "rcs(x, 4)": "smooth curve",
  "strata(x)": "strata",
};

/** One term of a formula. One that is no column in one of the shapes has only its text. */
export interface Term {
  readonly text: string;
  readonly column?: string;
  readonly shape?: string;
}

/** The terms as they were typed, even if the formula is not yet well formed. */
export function termsOf(formula: string): Term[] {
  const texts = formula.match(/(`[^`]*`|\((`[^`]*`|\([^()]*\)|[^()])*\)|[^+])+/g) ?? [];
  return texts.map((text) => termOf(text.trim())).filter(({ text }) => text !== "");
}

export function termText(column: string, shape = "x"): string {
  return shape.replace("x", () => quoteColumn(column));
}

function termOf(text: string): Term {
  for (const shape of Object.keys(SHAPES)) {
    const [before, after] = shape.split("x");
    const column = text.slice(before.length, text.length - after.length).replace(/^`(.*)`$/, "$1");
    if (termText(column, shape) === text) return { text, column, shape };
  }
  return { text };
}
