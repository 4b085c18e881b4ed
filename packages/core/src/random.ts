import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { checkCount } from "./options.js";
import { lazy } from "./reuse.js";

type Generator = ReturnType<typeof xoroshiro128plus>;

/** A stream of random numbers. Get one from {@link randomStreams}. */
export interface Random {
  /** A draw from the uniform distribution on [0, 1). */
  uniform(): number;
  /** A draw from the exponential distribution with mean 1. */
  exponential(): number;
  /** Fills an array with exponential draws, all above 0. Several times quicker, as a draw has only 32 random bits. */
  fillExponential(into: Float64Array): void;
  /** A draw from the standard normal distribution. */
  normal(): number;
  /** A whole number from 0 to `count` − 1, each as likely. */
  below(count: number): number;
}

/** The widths of 256 layers of equal area that cover the exponential density, from the base, which has the tail. */
const layerEdges = lazy(() => {
  const tailStart = 7.69711747013105;
  const area = (tailStart + 1) * Math.exp(-tailStart);
  const edges = new Float64Array(257);
  edges.set([tailStart + 1, tailStart]);
  for (let k = 2; k < 256; k++) edges[k] = -Math.log(Math.exp(-edges[k - 1]) + area / edges[k - 1]);
  return edges;
});

class Stream implements Random {
  constructor(private readonly generator: Generator) {}

  uniform(): number {
    return uniformFloat64(this.generator);
  }

  exponential(): number {
    return -Math.log(1 - this.uniform());
  }

  /** The ziggurat method (Marsaglia and Tsang 2000): 98% of draws need no logarithm. */
  fillExponential(into: Float64Array): void {
    const { generator } = this;
    const edges = layerEdges();
    for (let i = 0; i < into.length;) {
      const bits = generator.next();
      const layer = bits >>> 24;
      const x = ((bits & 0xffffff) + 0.5) * 2 ** -24 * edges[layer];
      if (x < edges[layer + 1]) into[i++] = x;
      else if (layer === 0) into[i++] = edges[1] + this.exponential();
      else if (this.isUnderDensity(x, edges[layer], edges[layer + 1])) into[i++] = x;
    }
  }

  private isUnderDensity(x: number, outer: number, inner: number): boolean {
    const floor = Math.exp(-outer);
    return floor + this.uniform() * (Math.exp(-inner) - floor) < Math.exp(-x);
  }

  normal(): number {
    return Math.sqrt(2 * this.exponential()) * Math.cos(2 * Math.PI * this.uniform());
  }

  below(count: number): number {
    return Math.floor(this.uniform() * count);
  }
}

/** Independent streams, numbered from 0. Each depends on the seed and its number alone, so threads cannot change it. */
export function randomStreams(seed: number): (index: number) => Random {
  checkCount("--seed", seed, 0, 2 ** 32 - 1);
  let generator = xoroshiro128plus(seed | 0);
  let jumps = 0;
  return (index) => {
    if (index + 1 < jumps) [generator, jumps] = [xoroshiro128plus(seed | 0), 0];
    // Even stream 0 jumps first: small seeds start with nearly equal draws.
    for (; jumps <= index; jumps++) generator.jump();
    return new Stream(generator.clone());
  };
}

/** Puts a random choice of `count` of the `items` at the front, in random order. By default it shuffles them all. */
export function shuffle(items: Int32Array, random: Random, count = items.length): Int32Array {
  for (let i = 0; i < count; i++) {
    const chosen = i + random.below(items.length - i);
    const item = items[chosen];
    items[chosen] = items[i];
    items[i] = item;
  }
  return items;
}
