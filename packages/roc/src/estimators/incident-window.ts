const WIDTH_FACTOR = 0.7;

/**
 * Which events are near a horizon. The events are laid end to end in time order, each as long as its weight, and an
 * Epanechnikov kernel is centred where the horizon falls among them. Its half-width is 0.7·m^(−1/3) of their whole
 * length, for m events. It is cut short at the ends. Events at one time share the kernel's mean over their stretch.
 *
 * So the window is never empty, and no change of the unit of time or weight moves it. It undersmooths, to keep the bias
 * small beside the standard error; narrowing it near the ends adds more noise than it removes bias. A horizon
 * before the first event or after the last takes the events nearest to it.
 *
 * @param weightBefore The weight of the events before each event time, and then that of all events.
 * @param centre The weight of the events before the horizon, plus half of those at it.
 * @param count m.
 * @returns The kernel weight of the event time with a given index.
 */
export function eventWindow(weightBefore: readonly number[], centre: number, count: number): (index: number) => number {
  const halfWidth = (WIDTH_FACTOR * weightBefore[weightBefore.length - 1]) / Math.cbrt(count);
  return (index) => {
    const start = (weightBefore[index] - centre) / halfWidth;
    const end = (weightBefore[index + 1] - centre) / halfWidth;
    if (end <= -1 || start >= 1) return 0;
    const low = Math.max(start, -1);
    const high = Math.min(end, 1);
    const mean = 1 - (low * low + low * high + high * high) / 3;
    return end > start ? (mean * (high - low)) / (end - start) : mean;
  };
}
