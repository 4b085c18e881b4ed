/** A paper or a book. */
export interface Citation {
  /** Each author as a surname and initials, as in `["Uno H", "Cai T"]`. */
  readonly authors: readonly string[];
  /** The year of publication. */
  readonly year: number;
  /** The title, without a full stop. */
  readonly title: string;
  /** The journal with its volume and pages, or the publisher. */
  readonly source: string;
}

/** How a model, a measure, an estimator or a design describes itself, to the terminal, the report and the browser. */
export interface About {
  /** Its name for a reader, as it would stand within a sentence: "Cox model", "Brier score". */
  readonly label: string;
  /** What it is or does, as a whole sentence that is true of the options that it was made with. It cites nothing. */
  readonly sentence: string;
  /** What it follows. */
  readonly citations?: readonly Citation[];
}

/** A citation as running text has it: "Cox 1972", "Heagerty and Zheng 2005" or "Uno et al. 2007". */
export function cite({ authors, year }: Citation): string {
  const surnames = authors.map((author) => author.replace(/ [\p{Lu}-]+$/u, ""));
  return `${surnames.length > 2 ? `${surnames[0]} et al.` : surnames.join(" and ")} ${year}`;
}
