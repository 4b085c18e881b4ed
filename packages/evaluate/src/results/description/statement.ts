import type { About, Citation } from "@tdroc/core";
import { cite } from "@tdroc/core/internal";

/** One thing that is true of an analysis. */
export interface Statement {
  /** What it is about, as a label in a margin: "Subjects", "Scores", "Intervals". */
  readonly topic: string;
  /** What someone must know in order to read the numbers, in a line. */
  readonly brief?: string;
  /** What a paper's methods would say. */
  readonly sentence?: string;
  /** What it follows. */
  readonly citations?: readonly Citation[];
}

/** Statements, and nothing in place of those that do not apply. */
export type Statements = readonly (Statement | false | undefined | "" | 0)[];

/** A statement that is the same in brief and in full. */
export function plainly(
  topic: string,
  text: string | false | undefined,
  citations?: readonly Citation[],
): Statement | undefined {
  return text ? { topic, brief: text, sentence: text, citations } : undefined;
}

/** The sentence and the citations of something that describes itself. */
export function stating(topic: string, { sentence, citations }: About, brief?: string): Statement {
  return { topic, brief, sentence, citations };
}

/** Text, followed by what it cites. */
export function withCitations(text: string, citations: readonly Citation[]): string {
  return citations.length > 0 ? `${text} (${citations.map(cite).join("; ")})` : text;
}

/** The brief statements, by topic. */
export function factsOf(statements: readonly Statement[]): Record<string, string[]> {
  const facts: Record<string, string[]> = {};
  for (const { topic, brief } of statements) if (brief) (facts[topic] ??= []).push(brief);
  return facts;
}

/** The statements as a methods paragraph, and the references that it cites. */
export function methodsOf(statements: readonly Statement[]): { text: string; references: string[] } {
  const said = statements.filter(({ sentence }) => sentence);
  const sentences = said.map(({ sentence = "", citations = [] }) => {
    const uncited = citations.filter((citation) => !sentence.includes(cite(citation)));
    return `${withCitations(sentence.replace(/\.$/, ""), uncited)}.`;
  });
  const references = said
    .flatMap(({ citations = [] }) => citations)
    .map(
      ({ authors, year, title, source }) =>
        `${authors.join(", ")} (${year}). ${title}${/[?!]$/.test(title) ? "" : "."} ${source}.`,
    );
  return { text: [...new Set(sentences)].join(" "), references: [...new Set(references)].sort() };
}
