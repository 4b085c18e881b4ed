import type { Buffers } from "@tdroc/core/internal";
import { integers } from "./integers.js";
import type { Timeline } from "./timeline.js";

/** The exits of a moving range of levels. A set of bits keeps them in time order without any sorting. */
export class Members {
  /** `exitsBelow[k]` counts the exits at the levels below k. */
  readonly exitsBelow: Int32Array;
  readonly #byLevel: Int32Array;
  readonly #bits: Int32Array;
  /** The first `count` entries are the exits in the range, latest first. */
  readonly list: Int32Array;
  count = 0;
  /** The range is the levels from `from` up to, but not including, `to`. */
  from = 0;
  to = 0;

  constructor({ step, level, survivors }: Timeline, buffers: Buffers) {
    const below = (this.exitsBelow = integers(buffers, "exitsBelow", survivors.length + 1).fill(0));
    this.#byLevel = integers(buffers, "exitsByLevel", step.length);
    this.#bits = integers(buffers, "memberBits", (step.length + 31) >> 5).fill(0);
    this.list = integers(buffers, "memberList", step.length);
    for (let exit = 0; exit < step.length; exit++) below[level[exit]]++;
    for (let k = 1; k < below.length; k++) below[k] += below[k - 1];
    for (let exit = 0; exit < step.length; exit++) this.#byLevel[--below[level[exit]]] = exit;
  }

  moveTo(from: number, to: number): void {
    this.#toggleBetween(this.from, from);
    this.#toggleBetween(this.to, to);
    this.from = from;
    this.to = to;
    const bits = this.#bits;
    const list = this.list;
    this.count = this.exitsBelow[to] - this.exitsBelow[from];
    for (let word = 0, place = this.count; place > 0; word++) {
      for (let rest = bits[word]; rest !== 0; rest &= rest - 1) {
        list[--place] = (word << 5) + 31 - Math.clz32(rest & -rest);
      }
    }
  }

  #toggleBetween(one: number, other: number): void {
    const end = this.exitsBelow[Math.max(one, other)];
    for (let j = this.exitsBelow[Math.min(one, other)]; j < end; j++) {
      this.#bits[this.#byLevel[j] >> 5] ^= 1 << (this.#byLevel[j] & 31);
    }
  }
}
