import { max, sum } from "d3-array";
import {
  Document,
  Footer,
  ImageRun,
  Packer,
  PageNumber,
  Paragraph,
  Table,
  TableCell,
  TableRow,
  TextRun,
  type IParagraphOptions,
  type IRunOptions,
} from "docx";
import type { PngMaker } from "../files/png.js";
import { legalText } from "../markup.js";
import { sizeOfSvg } from "../plots/chart.js";
import { widthOf } from "../plots/text.js";
import type { FigurePart, ReportDocument, ReportPart, TableLine, TablePart } from "./document.js";

// Word measures in twentieths of a point, and type in half points. The page is A4, with margins of 20 mm.
const [MARGIN, TEXT_WIDTH, TWIPS_PER_PIXEL] = [1134, 9638, 15];
const TALLEST_FIGURE = 800;
const RULE = { style: "single", size: 6, color: "000000" } as const;
const NO_RULE = { style: "none", size: 0, color: "auto" } as const;

const heading = (size: number, before: number) => ({
  run: { size, bold: true, color: "000000" },
  paragraph: { keepNext: true, spacing: { before, after: 100 } },
});
const named = (id: string, run: IRunOptions, paragraph: object) => ({
  id,
  name: id,
  basedOn: "Normal",
  run,
  paragraph,
});

const STYLES = {
  default: {
    document: { run: { font: "Arial", size: 20 } },
    title: heading(36, 0),
    heading1: heading(26, 320),
    heading2: heading(22, 200),
  },
  paragraphStyles: [
    { id: "Normal", name: "Normal", paragraph: { spacing: { after: 120 } } },
    named("Caption", { size: 18 }, { spacing: { before: 120, after: 160 } }),
    named("Cell", { size: 18 }, { spacing: { before: 30, after: 30 } }),
    named("Note", { size: 16 }, { spacing: { before: 40, after: 40 } }),
    named("Code", { size: 17, font: "Courier New" }, { spacing: { after: 0 } }),
    named("Bibliography", { size: 18 }, { spacing: { after: 60 }, indent: { left: 360, hanging: 360 } }),
  ],
};

export async function wordFile({ title, parts }: ReportDocument, png: PngMaker): Promise<Uint8Array> {
  const children: (Paragraph | Table)[] = [paragraph(title, { heading: "Title" })];
  for (const part of parts) children.push(...(await elementsOf(part, png)));
  const pageNumber = new Paragraph({
    style: "Note",
    alignment: "center",
    children: [new TextRun({ children: [PageNumber.CURRENT] })],
  });
  const page = { margin: { top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN } };
  const file = new Document({
    title: legalText(title),
    creator: "tdroc",
    lastModifiedBy: "tdroc",
    styles: STYLES,
    sections: [{ properties: { page }, footers: { default: new Footer({ children: [pageNumber] }) }, children }],
  });
  return new Uint8Array(await Packer.toArrayBuffer(file));
}

async function elementsOf(part: ReportPart, png: PngMaker): Promise<(Paragraph | Table)[]> {
  switch (part.kind) {
    case "heading":
      return [paragraph(part.text, { heading: "Heading1" })];
    case "subheading":
      return [paragraph(part.text, { heading: "Heading2" })];
    case "lead":
    case "paragraph":
      return [paragraph(part.text, { style: "Normal" })];
    case "code":
      return [...part.text.trimEnd().split("\n"), ""].map((line) => paragraph(line, { style: "Code" }));
    case "table":
      return table(part);
    case "figure":
      return figure(part, png);
    case "references":
      return part.items.map((item) => paragraph(item, { style: "Bibliography" }));
    default:
      return part.items.map((item) => paragraph(item, { bullet: { level: 0 } }));
  }
}

function table({ caption, headings, runs, notes }: TablePart): (Paragraph | Table)[] {
  const lines = runs.flatMap(({ rows }) => rows);
  const widths = columnWidths(headings, lines);
  // A short table stays on one page.
  const keepNext = lines.length <= 20;
  const row = ({ cells, mark }: TableLine, { isHead = false, indent = 0 }) =>
    new TableRow({
      ...(isHead && { tableHeader: true }),
      cantSplit: true,
      children: cells.map((text, k) => {
        const children = [run(text, { bold: isHead }), ...(k === 1 && mark ? [run(mark, { superScript: true })] : [])];
        const place = k === 0 ? { indent: { left: indent } } : ({ alignment: "right" } as const);
        return new TableCell({
          width: { size: widths[k], type: "dxa" },
          ...(isHead && { borders: { bottom: RULE }, verticalAlign: "bottom" }),
          children: [new Paragraph({ style: "Cell", keepNext: keepNext || isHead, children, ...place })],
        });
      }),
    });
  const across = (text: string) => {
    const children = [new Paragraph({ style: "Cell", keepNext: true, children: [run(text, { bold: true })] })];
    return new TableRow({ cantSplit: true, children: [new TableCell({ columnSpan: headings.length, children })] });
  };
  const body = runs.flatMap(({ heading, rows }) => [
    ...(heading ? [across(heading)] : []),
    ...rows.map((line) => row(line, { indent: heading ? 160 : 0 })),
  ]);
  return [
    new Paragraph({
      style: "Caption",
      keepNext: true,
      spacing: { before: 240, after: 80 },
      children: [run(caption, { bold: true })],
    }),
    new Table({
      rows: [row({ cells: headings }, { isHead: true }), ...body],
      width: { size: TEXT_WIDTH, type: "dxa" },
      columnWidths: widths,
      layout: "fixed",
      margins: { left: 60, right: 60 },
      borders: {
        top: RULE,
        bottom: RULE,
        left: NO_RULE,
        right: NO_RULE,
        insideHorizontal: NO_RULE,
        insideVertical: NO_RULE,
      },
    }),
    ...notes.map(
      ({ mark, text }) =>
        new Paragraph({
          style: "Note",
          children: [...(mark ? [run(`${mark} `, { superScript: true })] : []), run(text)],
        }),
    ),
  ];
}

/** Each column of numbers is as wide as its widest, and the names wrap in what is left. */
function columnWidths(headings: readonly string[], lines: readonly TableLine[]): number[] {
  const numbers = headings.slice(1).map((heading, k) => {
    const widest = Math.max(
      max(lines, ({ cells }) => widthOf(cells[k + 1])) ?? 0,
      Math.min(widthOf(heading, "heading"), 90),
    );
    return Math.round(TWIPS_PER_PIXEL * (1.15 * widest + 18));
  });
  return [Math.max(TEXT_WIDTH - sum(numbers), 1200), ...numbers];
}

async function figure({ caption, reading, pages }: FigurePart, png: PngMaker): Promise<Paragraph[]> {
  const pictures: Paragraph[] = [];
  for (const [k, svg] of pages.entries()) {
    const { width, height } = sizeOfSvg(svg);
    const scale = Math.min(1, TEXT_WIDTH / TWIPS_PER_PIXEL / width, TALLEST_FIGURE / height);
    const image = new ImageRun({
      type: "png",
      data: await png(svg),
      transformation: { width: scale * width, height: scale * height },
      altText: { name: legalText(caption), title: legalText(caption), description: legalText(reading) },
    });
    pictures.push(new Paragraph({ keepNext: k === pages.length - 1, spacing: { before: 160 }, children: [image] }));
  }
  return [
    ...pictures,
    new Paragraph({ style: "Caption", keepLines: true, children: [run(`${caption} `, { bold: true }), run(reading)] }),
  ];
}

function paragraph(text: string, options: IParagraphOptions): Paragraph {
  return new Paragraph({ ...options, children: [run(text)] });
}

function run(text: string, options?: IRunOptions): TextRun {
  return new TextRun({ ...options, text: legalText(text) });
}
