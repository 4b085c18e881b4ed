import { cholesky, choleskySolve, combineColumns, dotColumns } from "@tdroc/core/internal";

const TOLERANCE = 1e-8;
/** How many past steps are mixed. */
const MEMORY = 10;
/** Added to the diagonal, in proportion, since past steps become nearly parallel. */
const RIDGE = 1e-10;
/** The objective may fall by this share of its size, which is rounding. */
const ALLOWED_FALL = 1e-11;

/** An iteration, such as EM, that never lowers its objective. */
export interface Ascent {
  /** The objective at `point`. */
  evaluate(point: Float64Array): number;
  /** The next point after the one last evaluated, as a new array. */
  advance(): Float64Array;
}

/** A point that the iteration gave, and how far it moved to get there. */
interface Step {
  readonly point: Float64Array;
  readonly move: Float64Array;
}

/**
 * The fixed point of an ascent, by Anderson's (1965) mixing of its last steps. A mixture that lowers the objective
 * gives way to the plain step. Returns `undefined` if some entry still moves by 1e-8 after `mostRounds`.
 */
export function accelerate(ascent: Ascent, start: Float64Array, mostRounds: number): Float64Array | undefined {
  let point = start;
  let objective = ascent.evaluate(point);
  let last: Step | undefined;
  let history = new History();
  for (let round = 0; round < mostRounds && Number.isFinite(objective); round++) {
    const next = ascent.advance();
    const step = { point: next, move: difference(next, point) };
    if (step.move.every((move) => Math.abs(move) < TOLERANCE)) return next;
    if (last) history.add({ point: difference(step.point, last.point), move: difference(step.move, last.move) });
    last = step;

    const least = objective - ALLOWED_FALL * Math.abs(objective);
    point = history.mix(step);
    objective = ascent.evaluate(point);
    if (point === next || (objective >= least && objective < Infinity)) continue;
    history = new History();
    objective = ascent.evaluate((point = next));
  }
  return undefined;
}

/** The changes from each step to the next, oldest first. */
class History {
  private readonly changes: Step[] = [];
  /** The lower triangle of the products of their moves. */
  private products: Float64Array[] = [];

  add(change: Step): void {
    const { changes } = this;
    if (changes.length === MEMORY) {
      changes.shift();
      this.products = this.products.slice(1).map((row) => row.subarray(1));
    }
    changes.push(change);
    const moves = changes.map(({ move }) => move);
    this.products.push(dotColumns(moves, change.move));
  }

  /** The mixture of `step` and the past ones whose move would be least, were the iteration linear. */
  mix(step: Step): Float64Array {
    const size = this.changes.length;
    const factor = new Float64Array(size * size);
    this.products.forEach((row, i) => {
      factor.set(row, i * size);
      factor[i * size + i] *= 1 + RIDGE;
    });
    if (size === 0 || cholesky(factor, size) >= 0) return step.point;
    const moves = this.changes.map(({ move }) => move);
    const points = this.changes.map(({ point }) => point);
    const shares = choleskySolve(factor, dotColumns(moves, step.move));
    return difference(step.point, combineColumns(points, shares, new Float64Array(step.point.length)));
  }
}

function difference(a: Float64Array, b: Float64Array): Float64Array {
  const result = new Float64Array(a.length);
  for (let i = 0; i < a.length; i++) result[i] = a[i] - b[i];
  return result;
}
