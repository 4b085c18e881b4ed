import type { Remedy, StatusMeaning } from "@tdroc/core";
import type { ColumnSummary, GivenOptions } from "@tdroc/evaluate/internal";
import type { ReportPart } from "@tdroc/report";
import type { Assignment } from "@tdroc/resample";
import type { Form } from "../form/form.js";

/** All that the user has given. */
export interface Order {
  readonly file: File;
  /** The other files that options name, by name. */
  readonly attachments: Readonly<Record<string, File>>;
  /** Changes whenever a file does, since a worker gets a new copy of each with every order. */
  readonly edition: number;
  readonly form: Form;
}

/** What a file holds. */
export interface Overview {
  readonly rowCount: number;
  readonly columns: readonly ShownColumn[];
  readonly sheet?: string;
  readonly sheets?: readonly string[];
}

export interface ShownColumn extends ColumnSummary {
  /** Its first cells, if it is among the first columns. */
  readonly cells: readonly string[];
  /** Whether the reader has a question about it, which it will ask if the column is chosen. */
  readonly isUnread?: boolean;
}

/** The horizons that the follow-up allows, in words, and a round one among them as it would be typed. */
export interface HorizonRange {
  readonly allowed: string;
  readonly suggested: string;
}

export interface Problem {
  readonly message: string;
  readonly remedies: readonly Remedy[];
}

export interface ShownFigure {
  /** The name of its files. */
  readonly name: string;
  readonly caption: string;
  readonly reading: string;
  readonly svg: string;
  /** The same in one column, for a phone. */
  readonly narrow: string;
  /** Whether it still lacks its intervals. */
  readonly isDraft?: boolean;
}

/** A file that can be made from an answer. */
export type Takeaway = "results.xlsx" | "results.csv" | "model.json" | "report.html";

export interface Answer {
  /** For first estimates, what they still lack. */
  readonly draft?: string;
  /** What the main numbers mean. */
  readonly meaning: readonly string[];
  readonly warnings: readonly string[];
  readonly title?: string;
  readonly parts: readonly ReportPart[];
  /** What was done, by topic: who the cases and controls are, what was validated, and so on. */
  readonly facts?: readonly (readonly [topic: string, text: string])[];
  /** The methods and their references, if the parts do not hold them. */
  readonly methods?: readonly ReportPart[];
  readonly takeaways: readonly Takeaway[];
}

/** What the page shows of an order. The worker sends it piece by piece, the quick ones first. */
export interface View {
  overview?: Overview;
  statuses?: readonly StatusMeaning[];
  horizons?: HorizonRange;
  /** What must still be done before there can be an answer. */
  lacking?: string;
  problem?: Problem;
  answer?: Answer;
  figures?: readonly ShownFigure[];
  /** The options that the answer rests on, for an analysis file. */
  options?: GivenOptions;
  /** The command lines that give the same. */
  commands?: readonly string[];
  /** What is being done, and how much of it is. */
  activity?: { readonly text: string; readonly share?: number };
  notice?: string;
}

export type ToWorker =
  | { readonly order: Order; readonly script: Blob }
  | { readonly abort: true }
  | { readonly takeaway: Takeaway; readonly port: MessagePort }
  | { readonly assignment: Assignment };

/** `readingMs` is the time that it took to read the files that the worker now holds. */
export type FromWorker = { readonly view: View } | { readonly readingMs: number } | { readonly isDone: true };
