import type { Row, Settings } from "@tdroc/evaluate";

/** An estimate with three decimals, or with two significant digits if it would otherwise show as 0. */
export function formatEstimate(value: number): string {
  const isTiny = value !== 0 && Math.abs(value) < 0.0005 && Math.abs(value) > 1e-12;
  return (isTiny ? value.toPrecision(2) : value.toFixed(3)).replace(/^-(?=[0.]+$)/, "").replace(/^-/, "−");
}

/** A row's interval, as in "0.812 to 0.904", if it has one. */
export function formatInterval({ lower, upper }: Pick<Row, "lower" | "upper">): string | undefined {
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

/**
 * An estimate with its interval, as in "0.71 (0.65–0.77)". It has two decimals, or as many more as tell the limits
 * apart and keep two digits of a small value.
 */
export function formatWithInterval({ estimate, lower, upper }: Pick<Row, "estimate" | "lower" | "upper">): string {
  if (estimate === null) return "undefined";
  const hasLimits = lower !== undefined && upper !== undefined;
  const size = hasLimits ? Math.max(Math.abs(lower), Math.abs(upper)) : Math.abs(estimate);
  const finest = Math.min(size / 10, hasLimits && upper > lower ? (upper - lower) / 2 : Infinity);
  const decimals = size === 0 ? 2 : Math.min(Math.max(Math.ceil(-Math.log10(finest) - 1e-9), 2), 6);
  const text = (value: number) => {
    if (!Number.isFinite(value)) return value > 0 ? "∞" : "−∞";
    const digits =
      Math.abs(value) >= 1e5 ? value.toExponential(1) : value.toFixed(Math.abs(value) >= 100 ? 0 : decimals);
    return digits
      .replace(/^-(?=[0.]+$)/, "")
      .replace(/^-/, "−")
      .replace("+", "");
  };
  return hasLimits ? `${text(estimate)} (${text(lower)}${lower < 0 ? " to " : "–"}${text(upper)})` : text(estimate);
}

/** "p = 0.031" or "p < 0.001". */
export function formatTest(p: number): string {
  return `p ${p < 0.001 ? "" : "= "}${formatP(p)}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
