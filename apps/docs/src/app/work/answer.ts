import { unlessFailed } from "@tdroc/core/internal";
import {
  describeAnalysis,
  describeSheet,
  factsOf,
  methodsOf,
  withKeys,
  markerSheet,
  respellResult,
  tidySheet,
  type DescribeResult,
  type FitResult,
  type GivenOptions,
  type Result,
  type ScreenResult,
  type Warning,
} from "@tdroc/evaluate/internal";
import { csvChunks } from "@tdroc/io";
import {
  curveReading,
  meaningOf,
  namingOf,
  plot,
  resultParts,
  rowsXlsx,
  type PlotOptions,
  type Report,
} from "@tdroc/report/internal";
import type { Question } from "../form/questions.js";
import { inFormWords } from "../form/wording.js";
import type { Answer, ShownFigure, Takeaway } from "./protocol.js";

/** The width of a figure on a phone. */
const NARROW = 350;

/** The topics that the first paragraph of an answer covers. */
const TOLD_ALREADY = ["Subjects", "Rows", "Left out", "Follow-up"];

/** How to make each file that an answer offers. */
export type Makers = Partial<Record<Takeaway, () => BlobPart[] | Promise<BlobPart[]>>>;

/** How a result is to look. A label for something that it does not hold is meant for another question. */
export function looksOf(result: Result, { title, plotSize, labels }: GivenOptions): PlotOptions {
  const own = (labels as string[] | undefined)?.filter((label) => unlessFailed(() => namingOf([result], [label])));
  return { title: title as string, size: plotSize as string, labels: own };
}

export function answerOf(
  given: Result,
  options: GivenOptions,
  warnings: readonly Warning[],
): Omit<Answer, "takeaways"> {
  const result = respellResult(given, "label");
  const looks = looksOf(result, options);
  const statements = describeAnalysis(result, { name: namingOf([result], looks.labels).name });
  const { text, references } = methodsOf(statements);
  const facts = Object.entries(factsOf(statements)).filter(([topic]) => !TOLD_ALREADY.includes(topic));
  return {
    facts: facts.map(([topic, lines]) => [topic, inFormWords(withKeys(lines.join(" ")))]),
    methods: [
      { kind: "paragraph", text: inFormWords(withKeys(text)) },
      { kind: "references", items: references },
    ],
    meaning: meaningOf(result, looks),
    warnings: [...new Set([...warnings, ...given.warnings].map(({ message }) => inFormWords(message)))],
    parts: resultParts(result, looks),
  };
}

/** The report holds its own warnings, but for those of reading, which can quote the file. */
export function answerOfReport({ document }: Report, warnings: readonly Warning[]): Omit<Answer, "takeaways"> {
  return { ...document, meaning: [], warnings: warnings.map(({ message }) => inFormWords(message)) };
}

export async function figureOf(result: Result, options: GivenOptions): Promise<ShownFigure> {
  const looks = looksOf(result, options);
  const kind = result.rows.find(({ curve }) => curve)?.curve;
  const [svg, narrow] = [await plot(result, looks), await plot(result, { ...looks, size: { width: NARROW } })];
  return {
    name: kind ?? "figure",
    caption: `${titleOf(svg)}.`,
    reading: kind ? curveReading(kind, result) : "",
    svg,
    narrow,
  };
}

export function makersOf(question: Question, result: Result, { saveExact }: GivenOptions): Makers {
  const sheet = () => {
    if (question === "describe") return describeSheet(result as DescribeResult);
    return question === "screen" ? markerSheet(result as ScreenResult) : tidySheet(result.rows, result.settings);
  };
  const isOneModel = question === "fit" && result.settings.scores?.length === 1;
  return {
    async "results.xlsx"() {
      const { rows, header } = sheet();
      return [(await rowsXlsx(rows, header)) as BlobPart];
    },
    "results.csv"() {
      const { rows, header } = sheet();
      return [...csvChunks(rows, header)];
    },
    ...(isOneModel && { "model.json": () => [(result as FitResult).save({ exact: saveExact === true })] }),
  };
}

function titleOf(svg: string): string {
  const named: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" };
  return (/<title>([^<]*)/.exec(svg)?.[1] ?? "Figure").replace(/&([#\w]+);/g, (entity, name) => named[name] ?? entity);
}
