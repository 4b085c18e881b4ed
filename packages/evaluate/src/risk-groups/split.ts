import {
  categoriesOf,
  cumulativeShares,
  LIMITS,
  positionsByCode,
  quantileIndex,
  rankScores,
  TdrocError,
  typed,
  columnOf,
  type Warning,
} from "@tdroc/core/internal";
import { usage } from "../plan/usage.js";
import type { Study } from "../study/study.js";

/** How to divide subjects by a score: at its median, tertiles or quartiles, or at given cutoffs. */
export type RiskSplit = keyof typeof QUANTILE_SPLITS | readonly number[];

export const QUANTILE_SPLITS = { median: 2, tertiles: 3, quartiles: 4 };

/** A column of numbers with more values than this, not all whole, is a measurement. */
const MOST_MEASURED_VALUES = 10;

/** The analysed subjects in groups, none of them empty. */
export interface Division {
  readonly groups: readonly {
    /** Its name in the rows. Absent if there are no groups but one of everybody. */
    readonly name?: string;
    /** Who is in it, in words. */
    readonly label: string;
    /** The positions of its subjects in the sample. */
    readonly members: Int32Array;
  }[];
  /** The cutoffs, in the score's own units. */
  readonly cutoffs?: readonly number[];
  readonly warnings: readonly Warning[];
}

/** A score to be split. Higher `values` mean higher risk, so those of a reversed marker are its negatives. */
export interface SplitScore {
  readonly name: string;
  readonly values: Float64Array;
  readonly isReversed: boolean;
}

/** Groups from the lowest risk to the highest. A subject at a cutoff is on its side of lower risk. */
export function splitByScore(
  { name, values, isReversed }: SplitScore,
  weights: Float64Array,
  split: RiskSplit,
): Division {
  const own = (value: number) => (isReversed ? 0 - value : value);
  const cuts =
    typeof split === "string"
      ? quantileCuts(values, weights, QUANTILE_SPLITS[split])
      : Float64Array.from(new Set(split), own).sort();
  if (cuts.length === 0) {
    throw new TdrocError(
      "bad-value",
      `${name} has too many equal values for --split ${String(split)}. Give --split a cutoff, or use --by.`,
    );
  }
  const codes = new Int32Array(values.length);
  for (const cut of cuts) for (let i = 0; i < codes.length; i++) codes[i] += +(values[i] > cut);
  const names = { 1: ["low", "high"], 2: ["low", "middle", "high"] }[cuts.length];
  const groups = positionsByCode(codes, cuts.length + 1).map((members, k) => {
    const label = ruleOf(
      name,
      isReversed,
      k > 0 ? own(cuts[k - 1]) : undefined,
      k < cuts.length ? own(cuts[k]) : undefined,
    );
    if (members.length > 0) return { name: names?.[k] ?? String(k + 1), label, members };
    const { values: sorted } = rankScores(values.map(own));
    const range = [sorted[0], sorted[sorted.length - 1]].map((value) => Number(value.toPrecision(4))).join(" to ");
    throw new TdrocError("bad-value", `Nobody has ${label}: it runs from ${range}. Change --split.`);
  });
  const isShort = typeof split === "string" && groups.length < QUANTILE_SPLITS[split];
  const message = `${name} has so many equal values that --split ${String(split)} gives only ${groups.length} groups.`;
  return { groups, cutoffs: Array.from(cuts, own), warnings: isShort ? [{ code: "tied-cutoffs", message }] : [] };
}

/** A group for each value of a column, or without one a single group of everybody. */
export function splitByColumn({ measured, measuredOrder }: Study, by?: string): Division {
  if (by === undefined) return { groups: [{ label: "", members: measuredOrder.map((_, k) => k) }], warnings: [] };
  refuseMeasurement(
    columnOf(measured, by),
    by,
    `For groups of low and high values, use --marker ${typed(by)} --split median in its place.`,
  );
  const { levels, codes } = categoriesOf(measured, by, { most: LIMITS.categories });
  const groups = positionsByCode(
    measuredOrder.map((row) => codes[row]),
    levels.length,
  ).map((members, k) => ({ name: levels[k], label: `${by} = ${levels[k]}`, members }));
  return { groups: groups.filter(({ members }) => members.length > 0), warnings: [] };
}

/** Refuses groups by a column that is a measurement. */
export function refuseMeasurement(column: ArrayLike<unknown>, by: string, remedy: string): void {
  const seen = new Set<number>();
  let isWhole = true;
  for (let row = 0; row < column.length; row++) {
    const cell = column[row];
    if (typeof cell !== "number") return;
    isWhole &&= Number.isInteger(cell);
    if (seen.add(cell).size <= (isWhole ? LIMITS.categories : MOST_MEASURED_VALUES)) continue;
    throw usage(`"${by}" is a measurement, and --by makes a group of each value. ${remedy}`);
  }
}

function quantileCuts(values: Float64Array, weights: Float64Array, parts: number): Float64Array {
  const ranking = rankScores(values);
  const shares = cumulativeShares(ranking, weights);
  const ranks = new Set(Array.from({ length: parts - 1 }, (_, k) => quantileIndex(shares, (k + 1) / parts)));
  ranks.delete(shares.length - 1);
  return Float64Array.from(ranks, (rank) => shortestBetween(ranking.values[rank], ranking.values[rank + 1]));
}

/** A cutoff that is short to print and makes the same groups as `least`: it is from there up to, but not, `next`. */
function shortestBetween(least: number, next: number): number {
  for (let digits = 3; digits < 16 && Number.isFinite(least); digits++) {
    const unit = 10 ** (Math.floor(Math.log10(Math.abs(least))) + 1 - digits);
    const found = [least, least + unit]
      .map((value) => Number(value.toPrecision(digits)))
      .find((value) => least <= value && value < next);
    if (found !== undefined) return found;
  }
  return least;
}

/** Who lies between the cutoff on the side of lower risk and that on the side of higher risk. */
function ruleOf(name: string, isReversed: boolean, safer?: number, riskier?: number): string {
  if (safer === undefined) return `${name} ${isReversed ? "≥" : "≤"} ${riskier}`;
  if (riskier === undefined) return `${name} ${isReversed ? "<" : ">"} ${safer}`;
  return isReversed ? `${riskier} ≤ ${name} < ${safer}` : `${safer} < ${name} ≤ ${riskier}`;
}
