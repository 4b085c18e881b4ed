export type Pixel = readonly [x: number, y: number];

/** The width, in pixels, within which detail is dropped. */
const RESOLUTION = 0.6;

/**
 * Keeps, of each run of points in one narrow column, the first, the lowest, the highest and the last (Jugel et al.
 * 2014). The line looks the same, and its size depends on the width of the plot and not on the number of subjects.
 */
export function thin(pixels: readonly Pixel[]): Pixel[] {
  const kept: Pixel[] = [];
  for (let first = 0, end: number; first < pixels.length; first = end) {
    let [lowest, highest] = [first, first];
    for (end = first + 1; end < pixels.length && Math.abs(pixels[end][0] - pixels[first][0]) < RESOLUTION; end++) {
      if (pixels[end][1] < pixels[lowest][1]) lowest = end;
      if (pixels[end][1] > pixels[highest][1]) highest = end;
    }
    for (const k of [first, lowest, highest, end - 1].sort((a, b) => a - b)) extend(kept, pixels[k]);
  }
  return kept;
}

/** Adds a point, dropping the one before if it is a repeat or lies inside a level or upright stretch. */
function extend(line: Pixel[], next: Pixel): void {
  const [before, last] = [line.at(-2), line.at(-1)];
  if (last && last[0] === next[0] && last[1] === next[1]) return;
  if (before && last) {
    const continues = (fixed: 0 | 1, moving: 0 | 1) =>
      before[fixed] === last[fixed] &&
      last[fixed] === next[fixed] &&
      (last[moving] - before[moving]) * (next[moving] - last[moving]) > 0;
    if (continues(0, 1) || continues(1, 0)) line.pop();
  }
  line.push(next);
}
