/** Running sums over ranks, where adding to one and summing those below one both take logarithmic time. */
export class Fenwick {
  /** The sum over all ranks. */
  total = 0;
  /** Even entries hold the tree, and odd ones each rank's own sum, so that both share a cache line. */
  private readonly cells: Float64Array;

  constructor(private readonly size: number) {
    this.cells = new Float64Array(2 * size + 2);
  }

  add(index: number, value: number): void {
    const { cells, size } = this;
    this.total += value;
    cells[2 * index + 1] += value;
    for (let node = index + 1; node <= size; node += node & -node) cells[2 * node] += value;
  }

  /** The sum over the ranks below `index`. */
  below(index: number): number {
    const { cells } = this;
    let sum = 0;
    for (let node = index; node > 0; node &= node - 1) sum += cells[2 * node];
    return sum;
  }

  /** The sum over the ranks below `index`, and half of its own: what a score of that rank beats. */
  beatenBy(index: number): number {
    return this.below(index) + this.cells[2 * index + 1] / 2;
  }

  clear(): void {
    this.total = 0;
    this.cells.fill(0);
  }
}
