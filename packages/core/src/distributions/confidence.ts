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
  /** The values that it can take. Its interval is normal on the logit scale in [0, 1], and the log in [0, Infinity]. */
  readonly range?: readonly [number, number];
  /** The subjects that it rests on. The fewer they are, the wider its interval. Default: very many. */
  readonly sizes?: EffectiveSizes;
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
  const { estimate, se, range: [least, most] = [-Infinity, Infinity], sizes = {}, degrees = Infinity } = uncertain;
  const reason = tooFewReason(sizes);
  if (reason) return { reason };
  const size = leastSize(sizes);
  const plain = studentCritical(level, degrees);
  // A plug-in variance from m subjects is (m − 1)/m of the unbiased one, and has m − 1 degrees of freedom.
  const shrinkage = Math.sqrt(1 - 1 / size);
  const fewest = Math.min(degrees, size - 1);
  let critical = studentCritical(level, fewest) / shrinkage;
  // How far Wilson's (1927) interval reaches from an edge of the range.
  const unseen = most - least < Infinity ? ((most - least) * plain ** 2) / (size + plain ** 2) : 0;
  const isEdge = Math.min(estimate - least, most - estimate) < ROUNDING;
  if (!(se > ROUNDING * Math.max(Math.abs(estimate), 1e-3)) && !(isEdge && unseen > 0)) {
    return { reason: "The data leave this value no room to vary, so it has no interval." };
  }

  const isShare = least === 0 && most === 1 && !isEdge;
  // No share of m subjects varies more than a binomial one, whose variance needs no degrees of freedom.
  if (isShare) critical = Math.min(critical, plain * Math.max(Math.sqrt((estimate * (1 - estimate)) / size) / se, 1));
  const scale = isShare ? "logit" : least === 0 && most === Infinity ? "log" : "identity";
  const limits = waldInterval(estimate, se, critical, scale);
  // Near an edge the logit runs away, so it is held to twice the plain margin beyond Wilson's reach.
  const reach = isShare ? 2 * plain * se + (unseen || 1) : Infinity;
  const floor = isEdge ? unseen : 0;
  return {
    se,
    lower: Math.max(Math.min(limits.lower, estimate - floor), estimate - reach, least),
    upper: Math.min(Math.max(limits.upper, estimate + floor), estimate + reach, most),
    ...(isTested && { p: studentTails((shrinkage * estimate) / se, fewest) }),
  };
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
