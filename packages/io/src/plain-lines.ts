import { isBlank } from "./layout.js";

/**
 * Passes on the cells of each line of a `text` that has no quotes and ends in "\n". Making strings is most of the time of
 * reading, so those not `wanted` are left empty, unless the line starts blank or has another width and needs a closer
 * look. The next line overwrites the cells.
 */
export function splitPlainLines(
  text: string,
  delimiter: string,
  wanted: readonly boolean[],
  take: (cells: readonly string[]) => void,
): void {
  const cells = wanted.map(() => "");
  for (let start = 0, end; start < text.length; start = end + 1) {
    end = text.indexOf("\n", start);
    let count = 0;
    let at = start;
    for (; at <= end && count < cells.length; count++) {
      const next = text.indexOf(delimiter, at);
      const stop = next < 0 || next > end ? end : next;
      if (wanted[count]) cells[count] = text.slice(at, stop);
      at = stop + 1;
    }
    const isUsual = at > end && count === cells.length && !isBlank(cells[0]);
    take(isUsual ? cells : text.slice(start, end).split(delimiter));
  }
}
