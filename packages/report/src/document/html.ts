import { Markup, markup, type Content } from "../markup.js";
import type { FigurePart, ReportDocument, ReportPart, TableLine, TablePart } from "./document.js";
import { STYLE_SHEET } from "./style-sheet.js";

/** The page runs no script, and its policy has the browser refuse any request. */
export function htmlOf({ title, parts }: ReportDocument): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${new Markup(STYLE_SHEET)}</style>
</head>
<body>
<main>
<h1>${title}</h1>
${parts.map((part) => [elementOf(part), "\n"])}</main>
</body>
</html>
`.source;
}

function elementOf(part: ReportPart): Content {
  switch (part.kind) {
    case "heading":
      return markup`<h2>${part.text}</h2>`;
    case "subheading":
      return markup`<h3>${part.text}</h3>`;
    case "lead":
      return markup`<p class="lead">${breakable(part.text)}</p>`;
    case "paragraph":
      return markup`<p>${part.text}</p>`;
    case "code":
      return markup`<pre>${part.text}</pre>`;
    case "table":
      return table(part);
    case "figure":
      return figure(part);
    default:
      return markup`<ul class="${part.kind}">\n${part.items.map((item) => markup`<li>${item}</li>\n`)}</ul>`;
  }
}

function table({ caption, headings, runs, notes }: TablePart): Content {
  const line = ({ cells: [name, ...numbers], mark }: TableLine) =>
    markup`<tr><th scope="row">${breakable(name)}</th>${numbers.map((cell, k) => markup`<td>${unbroken(cell)}${k === 0 && superscript(mark)}</td>`)}</tr>\n`;
  const bodies = runs.map(({ heading, rows }) => {
    const head =
      heading && markup`<tr><th scope="rowgroup" colspan="${headings.length}">${breakable(heading)}</th></tr>\n`;
    return markup`<tbody>\n${head}${rows.map(line)}</tbody>`;
  });
  return markup`<table><caption>${breakable(caption)}</caption>
<thead><tr>${headings.map((heading) => markup`<th scope="col">${breakable(heading)}</th>`)}</tr></thead>${bodies}</table>
${notes.map(({ mark, text }) => markup`<p class="note">${mark && [superscript(mark), " "]}${text}</p>\n`)}`;
}

function figure({ caption, reading, pages, narrow }: FigurePart): Content {
  const drawings = pages.map((svg) => markup`<div class="wide">${new Markup(svg)}</div>`);
  return markup`<figure>${drawings}<div class="narrow">${new Markup(narrow)}</div><figcaption><b>${caption}</b> ${reading}</figcaption></figure>`;
}

/** On a phone a cell may wrap at its spaces, but not inside a range. */
function unbroken(cell: string): Content {
  return cell.split(/( )/).map((word) => (word.includes("–") ? markup`<span>${word}</span>` : word));
}

function superscript(mark: string | undefined): Content {
  return mark && markup`<sup>${mark}</sup>`;
}

/** Lets a long formula or name wrap between its terms or words. */
function breakable(text: string): Content {
  return text.split(/(?<=[+_])/).map((part, k) => (k === 0 ? part : markup`<wbr>${part}`));
}
