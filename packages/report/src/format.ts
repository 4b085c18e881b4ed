import type { Row, Settings } from "@tdroc/evaluate";

/** An estimate with three decimals, or with two significant digits if it would otherwise show as 0. */
export function formatEstimate(value: number): string {
  const isTiny = value !== 0 && Math.abs(value) < 0.0005 && Math.abs(value) > 1e-12;
  return (isTiny ? value.toPrecision(2) : value.toFixed(3)).replace(/^-(?=[0.]+$)/, "").replace(/^-/, "−");
}

/** A row's interval, as in "0.812 to 0.904", if it has one. */
export function formatInterval({ lower, upper }: Row): string | undefined {
  return lower === undefined || upper === undefined
    ? undefined
    : `${formatEstimate(lower)} to ${formatEstimate(upper)}`;
}

export function formatP(p: number): string {
  return p < 0.001 ? "< 0.001" : p.toFixed(3);
}

/** A time or a level, without the noise of binary fractions. */
export function formatPlain(value: number): string {
  return String(Number(value.toPrecision(10))).replace(/^-/, "−");
}

export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** The level of the intervals, as in "95%". */
export function formatLevel({ level = 0.95 }: Settings): string {
  return `${formatPlain(100 * level)}%`;
}

/** "a", "a and b", or "a, b and c". */
export function formatList(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

export function distinct<Value>(values: readonly (Value | undefined)[]): Value[] {
  return [...new Set(values)].filter((value) => value !== undefined);
}
