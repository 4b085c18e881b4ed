import { waldInterval, type Interval } from "./interval.js";
import { studentCritical, studentTails } from "./student.js";

/** With fewer effective subjects behind it, an estimate gets no interval and no p-value. */
const LEAST_SIZE = 5;
/** A standard error this small beside its estimate is rounding error in a constant. */
const ROUNDING = 1e-12;

/** The effective numbers of the subjects that an estimate rests on, by their kind, such as `cases`. */
export type EffectiveSizes = Readonly<Record<string, number | undefined>>;

/** An estimate, and what is known of its error. */
export interface Uncertain {
  /** The estimate. */
  readonly estimate: number;
  /** Its standard error. */
  readonly se: number;
  /** The values that it can take. Its interval is normal on the logit scale in a finite range, and the log in [0, Infinity]. */
  readonly range?: readonly [number, number];
  /** The subjects that it rests on. The fewer they are, the wider its interval. Default: very many. */
  readonly sizes?: EffectiveSizes;
  /** For a mean of each subject's step, how far apart the steps can be. That none differs is then no proof that none can. */
  readonly stride?: number;
  /** Whether it was fitted on the logit scale or one like it, so that its limits there hold right up to an edge. */
  readonly isFittedAsLogit?: boolean;
  /** The degrees of freedom that clusters, imputations or subsamples leave its standard error. Default: infinite. */
  readonly degrees?: number;
}

/** The fields of a row that say how sure it is: a standard error and limits, or else the reason why there are none. */
export interface Confidence extends Partial<Interval> {
  /** The standard error. */
  readonly se?: number;
  /** If it was asked for, the two-sided p-value of a true value of 0. */
  readonly p?: number;
  /** Why there is no interval. */
  readonly reason?: string;
}

/** The interval of an estimate at `level`. It stays in range, has width on an edge, and allows for few subjects. */
export function confidenceOf(uncertain: Uncertain, level: number, isTested = false): Confidence {
  const {
    estimate,
    se,
    range: [least, most] = [-Infinity, Infinity],
    sizes = {},
    stride = 0,
    degrees = Infinity,
  } = uncertain;
  const reason = tooFewReason(sizes);
  if (reason) return { reason };
  const size = leastSize(sizes);
  const plain = studentCritical(level, degrees);
  // A plug-in variance from m subjects is (m − 1)/m of the unbiased one, and has m − 1 degrees of freedom.
  const shrinkage = Math.sqrt(1 - 1 / size);
  const fewest = Math.min(degrees, size - 1);
  const critical = studentCritical(level, fewest) / shrinkage;
  const width = most - least;
  // The share of subjects who could be unlike all that were seen: how far Wilson's (1927) interval reaches from an edge.
  const unseen = plain ** 2 / (size + plain ** 2);
  const isEdge = Math.min(estimate - least, most - estimate) < ROUNDING;
  const floor = unseen * (isEdge && width < Infinity ? width : stride);
  if (!(se > ROUNDING * (width < Infinity ? width : Math.max(Math.abs(estimate), 1e-3)) || floor > 0)) {
    return { reason: "The data leave this value no room to vary, so it has no interval." };
  }

  let margins = { below: critical * se, above: critical * se };
  if (width < Infinity && !isEdge && !isTested) {
    const [share, error] = [(estimate - least) / width, se / width];
    // No share of m subjects varies more than a binomial one, whose variance needs no degrees of freedom.
    const binomial = plain * Math.max(Math.sqrt((share * (1 - share)) / size) / error, 1);
    const { lower, upper } = waldInterval(share, error, Math.min(critical, binomial), "logit");
    // Near an edge the logit runs away, so it is held to twice the plain margin beyond Wilson's reach.
    const reach = uncertain.isFittedAsLogit ? 1 : 2 * plain * error + (unseen || 1);
    margins = { below: width * Math.min(share - lower, reach), above: width * Math.min(upper - share, reach) };
  } else if (least === 0 && most === Infinity) {
    const { lower, upper } = waldInterval(estimate, se, critical, "log");
    margins = { below: estimate - lower, above: upper - estimate };
  }
  return {
    se,
    lower: Math.max(estimate - Math.max(margins.below, floor), least),
    upper: Math.min(estimate + Math.max(margins.above, floor), most),
    ...(isTested && {
      p: Math.max(studentTails((shrinkage * estimate) / se, fewest) || 0, unseenP(estimate, stride, size, degrees)),
    }),
  };
}

/** The p at which the reach of unseen subjects just covers 0, so that a test agrees with its interval. */
function unseenP(estimate: number, stride: number, size: number, degrees: number): number {
  const share = Math.abs(estimate) / stride;
  return share < 1 && size < Infinity ? studentTails(Math.sqrt((size * share) / (1 - share)), degrees) : 0;
}

/** Why an estimate that rests on these subjects gets no interval, if they are too few. */
export function tooFewReason(sizes: EffectiveSizes): string | undefined {
  const size = leastSize(sizes);
  if (size >= LEAST_SIZE - 1e-9) return undefined;
  const kind = Object.keys(sizes).find((key) => sizes[key] === size);
  return `An interval needs ${LEAST_SIZE} or more ${kind}, and in effect there are ${Math.floor(10 * size + 1e-9) / 10}.`;
}

/** The smallest of the sizes. */
export function leastSize(sizes: EffectiveSizes): number {
  return Math.min(...Object.values(sizes).map((size) => size ?? Infinity));
}
