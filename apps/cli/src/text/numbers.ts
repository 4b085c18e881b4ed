/** An estimate, with its uncertainty if that is known. */
export interface Estimated {
  /** The estimate, or null if it is undefined. */
  readonly estimate: number | null;
  /** Its standard error. */
  readonly se?: number;
  /** The lower limit of its interval. */
  readonly lower?: number;
  /** The upper limit of its interval. */
  readonly upper?: number;
}

const MOST_DECIMALS = 7;

/**
 * `value` to the digits that the estimate deserves: three decimals, fewer for a large number, and more where the
 * standard error, or a small estimate without one, would otherwise be lost.
 */
export function rounded(
  value: number | null | undefined,
  { estimate, se }: Estimated = { estimate: value ?? null },
): string {
  if (value == null) return "";
  if (!Number.isFinite(value)) return value > 0 ? "∞" : value < 0 ? "-∞" : "";
  const size = Math.abs(estimate ?? value);
  const usual = size < 100 ? 3 : size < 10_000 ? 1 : 0;
  const detail = se || size / 5;
  const decimals = detail > 0 ? Math.max(usual, Math.ceil(-Math.log10(detail / 2))) : usual;
  if (decimals <= MOST_DECIMALS && Math.abs(value) < 1e9) return value.toFixed(decimals).replace(/^-(?=[0.]+$)/, "");
  return value === 0
    ? "0"
    : Math.abs(value) >= 0.001 && Math.abs(value) < 1e9
      ? value.toFixed(MOST_DECIMALS)
      : value.toExponential(2);
}

/** An interval, as in "0.712 to 0.804". */
export function interval(row: Estimated): string {
  return row.lower == null || row.upper == null ? "" : `${rounded(row.lower, row)} to ${rounded(row.upper, row)}`;
}

/** A p-value as journals print it. */
export function pValue(p: number | undefined): string {
  return p === undefined ? "" : p < 0.001 ? "<0.001" : p.toFixed(3);
}

/** A time, a cutoff or a value of the user's, to seven significant digits at most. */
export function brief(value: number | undefined): string {
  return value === undefined ? "" : String(Number.isInteger(value) ? value : Number(value.toPrecision(7)));
}

/** A level, as in "95%". */
export function percent(level = 0.95): string {
  return `${brief(100 * level)}%`;
}
