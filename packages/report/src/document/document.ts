/** A report as plain data, which both the web page and the Word file are made from. All its strings are text, but for SVG. */
export interface ReportDocument {
  /** Its heading. */
  readonly title: string;
  /** What follows, in order. */
  readonly parts: readonly ReportPart[];
}

/** A heading, a piece of text, a table or a figure. */
export type ReportPart = TextPart | ListPart | TablePart | FigurePart;

/** A heading or a paragraph. */
export interface TextPart {
  /** Its role. `code` keeps its lines and spaces. */
  readonly kind: "heading" | "subheading" | "lead" | "paragraph" | "code";
  /** Its words. */
  readonly text: string;
}

/** A list. */
export interface ListPart {
  /** Its role. */
  readonly kind: "list" | "warnings" | "references";
  /** Its items. */
  readonly items: readonly string[];
}

/** A table with a column of names and a few of numbers, so that it fits any page. */
export interface TablePart {
  /** Its role. */
  readonly kind: "table";
  /** Its number and name. */
  readonly caption: string;
  /** The headings of the columns. */
  readonly headings: readonly string[];
  /** Its rows, in runs that may each have a heading across the table. */
  readonly runs: readonly { readonly heading?: string; readonly rows: readonly TableLine[] }[];
  /** The notes under it. One with a mark explains the rows that carry that mark. */
  readonly notes: readonly { readonly mark?: string; readonly text: string }[];
}

/** A row of a table. */
export interface TableLine {
  /** Its name, and then its numbers. */
  readonly cells: readonly string[];
  /** The mark of its footnote, which is written after its first number. */
  readonly mark?: string;
}

/** A figure. */
export interface FigurePart {
  /** Its role. */
  readonly kind: "figure";
  /** Its number and name. */
  readonly caption: string;
  /** How to read it. */
  readonly reading: string;
  /** SVG documents that together show all its panels. Each fits on a printed page. */
  readonly pages: readonly string[];
  /** The same in one column, for a phone. */
  readonly narrow: string;
}
