import { LIMITS, TdrocError } from "@tdroc/core/internal";
import type { CurveKind } from "../plan/plan.js";
import type { Analysis } from "./analysis.js";
import type { AnyMeasure } from "../plan/request.js";

/** A measure to be taken. */
export interface Item {
  readonly measure: AnyMeasure;
  /** The curve of which it is a point. Points have no differences. */
  readonly curve?: CurveKind;
  /** Whether it is the same for every score, and so is taken for the first alone. */
  readonly isScoreless?: boolean;
  /** Whether it only feeds a summary, and gives no row. */
  readonly isHidden?: boolean;
}

/** One number of an analysis. All but `index` and `isDifference` index the analysis's lists. */
export interface Cell {
  readonly index: number;
  readonly group: number;
  readonly estimation: number;
  readonly horizon: number;
  readonly item: number;
  readonly score: number;
  /** Whether the score is set against the first. */
  readonly isDifference: boolean;
}

/** A value for each cell of a layout: `NaN` where it is undefined, and then with a reason. */
export interface Values {
  readonly numbers: Float64Array;
  readonly reasons: Map<number, string>;
}

/** Gives each number of an analysis a place in one flat array, which is all that a replicate or a fold returns. */
export class Layout {
  /** The wanted items, each summary being followed by its parts. */
  readonly items: readonly Item[];
  readonly size: number;
  readonly #slots: number;

  constructor(
    readonly analysis: Analysis,
    wanted: readonly Item[],
  ) {
    const { groups, estimations, horizons, scores } = analysis;
    this.items = wanted.flatMap((item) => [
      item,
      ...("parts" in item.measure ? item.measure.parts : []).map((measure) => ({ measure, isHidden: true })),
    ]);
    this.#slots = 2 * scores.length - 1;
    this.size = groups.length * estimations.length * horizons.length * this.items.length * this.#slots;
    if (this.size > LIMITS.results) {
      const limit = `the limit is ${LIMITS.results}. Ask for fewer horizons, groups or measures`;
      throw new TdrocError("too-large", `That is ${this.size} results, and ${limit}.`);
    }
  }

  /** The index of the first score's value. The other scores follow it, and then their differences from the first. */
  start(group: number, estimation: number, horizon: number, item: number): number {
    const { estimations, horizons } = this.analysis;
    const block = (group * estimations.length + estimation) * horizons.length + horizon;
    return (block * this.items.length + item) * this.#slots;
  }

  /** How far a score's difference lies from its own value. */
  get differenceOffset(): number {
    return this.analysis.scores.length - 1;
  }

  itemAt(index: number): number {
    return Math.floor(index / this.#slots) % this.items.length;
  }

  emptyValues(): Values {
    return { numbers: new Float64Array(this.size).fill(NaN), reasons: new Map() };
  }

  /** The cells that give rows, in the order of the rows. */
  cells(): Cell[] {
    const { groups, estimations, horizons } = this.analysis;
    const cells: Cell[] = [];
    for (const group of groups.keys()) {
      for (const horizon of horizons.keys()) {
        for (const [item, { measure, isHidden }] of this.items.entries()) {
          const isSummary = "parts" in measure;
          if (isHidden || (isSummary && horizon < horizons.length - 1)) continue;
          for (const estimation of measure.reads === "pairs" ? [0] : estimations.keys()) {
            cells.push(...this.#scoreCells({ group, estimation, horizon, item }));
          }
        }
      }
    }
    return cells;
  }

  #scoreCells({ group, estimation, horizon, item }: Pick<Cell, "group" | "estimation" | "horizon" | "item">): Cell[] {
    const { measure, curve, isScoreless } = this.items[item];
    const start = this.start(group, estimation, horizon, item);
    const scores = isScoreless ? [0] : [...this.analysis.scores.keys()];
    const cell = (isDifference: boolean) => (score: number) => {
      const index = start + score + (isDifference ? this.differenceOffset : 0);
      return { index, group, estimation, horizon, item, score, isDifference };
    };
    return [...(measure.compares ? [] : scores.map(cell(false))), ...(curve ? [] : scores.slice(1).map(cell(true)))];
  }
}
