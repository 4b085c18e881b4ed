/** The smallest text, in pixels, that each shrinks to before its lines wrap. */
const SMALLEST = { formula: 13, output: 8 };

/** Makes whatever is wider than the page fit it, so that no column and no end of a formula is out of sight. */
export function fitContent(): void {
  document.querySelectorAll<HTMLTableElement>(".vp-doc table").forEach(fitTable);
  document.querySelectorAll<HTMLElement>(".katex-display").forEach((formula) => fitText(formula, SMALLEST.formula));
  document.querySelectorAll<HTMLElement>(".language-text pre").forEach((output) => fitText(output, SMALLEST.output));
}

const overflows = (element: HTMLElement) => element.scrollWidth > element.clientWidth + 1;

/** A table that is too wide becomes a list of records, with each cell under its column's heading. */
function fitTable(table: HTMLTableElement): void {
  table.classList.remove("stacked");
  if (!overflows(table)) return;
  const [headings, ...rows] = Array.from(table.rows, ({ cells }) => Array.from(cells));
  for (const cell of rows.flat()) cell.dataset.heading = headings[cell.cellIndex].textContent ?? "";
  table.classList.add("stacked");
}

function fitText(element: HTMLElement, smallest: number): void {
  element.style.fontSize = "";
  element.classList.remove("wrapped");
  if (!overflows(element)) return;
  const size = (0.96 * parseFloat(getComputedStyle(element).fontSize) * element.clientWidth) / element.scrollWidth;
  element.style.fontSize = `${Math.max(smallest, size)}px`;
  element.classList.toggle("wrapped", overflows(element));
}
