import { quoteColumn } from "../formula/parse.js";
import { columnsByTerm, type LearnedVariable, type Terms } from "../formula/terms.js";

/** The formula with only the terms that have a column among `selected`, which become its `names`. */
export function selectedTerms(all: Terms, selected: readonly string[]): Terms {
  const isSelected = new Set(selected);
  const columns = columnsByTerm(all);
  const terms = all.terms.filter((_, t) => columns[t].columns.some((j) => isSelected.has(all.names[j])));
  const parts = [...terms, ...[...(all.strata ?? []), ...(all.offsets ?? [])].map((variable) => [variable])];
  const formula = parts.map((term) => term.map(written).join(":")).join("+") || "1";
  return { ...all, formula, names: selected, terms };
}

/** A variable as a formula must write it: its label, with backquotes about an odd name. */
function written({ label, column, arithmetic }: LearnedVariable): string {
  if (arithmetic !== undefined) return label;
  // A name such as "o" also occurs in "log(", so it is looked for after a bracket.
  const at = label === column ? 0 : label.lastIndexOf(`(${column}`) + 1;
  return label.slice(0, at) + quoteColumn(column) + label.slice(at + column.length);
}
