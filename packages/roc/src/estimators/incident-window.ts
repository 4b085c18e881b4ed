/** The kernel weight of the events at each event time. */
export function eventWindow(weightBefore: readonly number[], centre: number, count: number): (time: number) => number {
  const total = weightBefore[weightBefore.length - 1];
  const halfWidth = total / Math.cbrt(count);
  const area = (weight: number) => {
    const x = Math.min(Math.max((weight - centre) / halfWidth, -1), 1);
    return x - x ** 3 / 3;
  };
  return (k) => {
    const covered = area(weightBefore[k + 1]) - area(weightBefore[k]);
    return covered > 0 ? (covered * halfWidth) / (weightBefore[k + 1] - weightBefore[k]) : 0;
  };
}
