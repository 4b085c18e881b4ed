import { studentCritical } from "@tdroc/core/distributions";
import { countAtMost, countThrough, gather, lazy, subsetCohort, type WeightedCohort } from "@tdroc/core/internal";
import {
  atRiskCounter,
  CUMULATIVE_HAZARD,
  curveDerivatives,
  curveOf,
  GroupedSteps,
  INCIDENCE,
  medianTime,
  SURVIVAL,
  survivalSteps,
  type Curve,
  type CurveEstimate,
} from "@tdroc/survival/internal";
import type { Row } from "../results/result.js";
import { tidy } from "../results/tidy.js";
import type { Sampling } from "./sampling.js";

const KINDS = { survival: SURVIVAL, cumhaz: CUMULATIVE_HAZARD, incidence: INCIDENCE };

/** A drawn band has exact errors at no fewer steps than this, and at more while steps × subjects stays under the other. */
const [LEAST_KNOTS, KNOT_WORK] = [8, 100_000];

export type CurveName = keyof typeof KINDS;

export const CURVE_NAMES = Object.keys(KINDS) as CurveName[];

/** The Kaplan–Meier, Nelson–Aalen and Aalen–Johansen curves of some of the analysed subjects. */
export class GroupCurves {
  readonly data: WeightedCohort;
  readonly curves: Readonly<Record<CurveName, Curve>>;
  /** The number of subjects at risk at a time. */
  readonly atRisk: (time: number) => number;
  readonly #errorAt: (name: CurveName, time: number) => ReturnType<Sampling["errorOf"]>;

  /** Without a `level` there are no intervals. */
  constructor(
    sample: WeightedCohort,
    members: Int32Array,
    private readonly sampling: Sampling,
    private readonly level?: number,
  ) {
    const isEverybody = members.length === sample.cohort.size;
    this.data = isEverybody
      ? sample
      : { cohort: subsetCohort(sample.cohort, members), weights: gather(sample.weights, members) };
    const steps = survivalSteps(this.data);
    const inSample = lazy(() => new GroupedSteps(sample, [members]));
    this.#errorAt = (name, time) => sampling.errorOf(curveDerivatives(inSample(), 0, name, time), true);
    const [survival, cumhaz, incidence] = CURVE_NAMES.map((name) => {
      const errorAt = (time: number) => this.#errorAt(name, time);
      const { kind } = sampling;
      return curveOf(KINDS[name], this.data, steps, kind !== "plain", kind === "dependent" ? errorAt : undefined);
    });
    this.curves = { survival, cumhaz, incidence };
    this.atRisk = atRiskCounter(this.data);
  }

  /** The last time at which anybody is followed. */
  get end(): number {
    return this.data.cohort.time[this.data.cohort.size - 1];
  }

  at(name: CurveName, time: number): Partial<CurveEstimate> & { estimate: number } {
    const curve = this.curves[name];
    return this.level === undefined ? { estimate: curve.at(time) } : curve.interval(time, this.level);
  }

  /**
   * A curve to be read at many times. Where each error costs a pass over the subjects, its ratio to that of independent
   * subjects is worked out at evenly spaced times, and is a straight line between them.
   */
  drawn(name: CurveName): (time: number) => ReturnType<GroupCurves["at"]> {
    const { level } = this;
    const { times, standardErrors } = this.curves[name];
    const count = Math.max(LEAST_KNOTS, Math.floor(KNOT_WORK / this.data.cohort.size));
    if (level === undefined || this.sampling.kind !== "dependent" || times.length <= count)
      return (time) => this.at(name, time);
    const errors = standardErrors();
    // A curve that ends at 0 has no error there.
    const last = Math.max(
      errors.findLastIndex((error) => error > 0),
      0,
    );
    const stepAt = (k: number) => Math.max(countThrough(times, (times[last] * k) / (count - 1)) - 1, 0);
    const steps = [...new Set(Array.from({ length: count }, (_, k) => stepAt(k)))];
    const knots = steps.map((step) => {
      const { variance, degrees = Infinity } = this.#errorAt(name, times[step]);
      return { ratio: variance / errors[step] ** 2 || 0, degrees: Math.min(degrees, this.data.cohort.size) };
    });
    const curve = curveOf(KINDS[name], this.data, survivalSteps(this.data), true, (time) => {
      const step = countThrough(times, time) - 1;
      const k = Math.max(countAtMost(steps, step) - 1, 0);
      const [before, after = before] = knots.slice(k, k + 2);
      const share = (step - steps[k]) / (steps[k + 1] - steps[k]) || 0;
      const between = (key: keyof typeof before) => before[key] + share * (after[key] - before[key]);
      return { variance: between("ratio") * errors[step] ** 2, degrees: between("degrees") };
    });
    return (time) => curve.interval(time, level);
  }

  /**
   * The time by which half have had the event of interest. Its limits are where those of the curve reach one half
   * (Brookmeyer and Crowley 1982), and one that is never reached is absent.
   */
  median(): Pick<Row, "estimate" | "lower" | "upper" | "reason"> {
    const { times, values, standardErrors } = this.curves.incidence;
    const estimate = medianTime(times, (j) => values[j]);
    const found = estimate === undefined ? { estimate: null, reason: NOT_REACHED } : { estimate };
    if (this.level === undefined || times.length === 0) return found;
    // A design's effect on the standard error is taken at the median, since each time costs a pass over the subjects.
    const near = estimate ?? this.end;
    const errors = standardErrors();
    const error = this.sampling.kind === "dependent" ? this.#errorAt("incidence", near) : undefined;
    const own = errors[countAtMost(times, near) - 1];
    const effect = error && own > 0 ? Math.sqrt(error.variance) / own : 1;
    const critical = studentCritical(this.level, error?.degrees ?? Infinity);
    const limitsAt = (j: number) => INCIDENCE.limits(values[j], effect * errors[j], critical);
    // A curve that ends at a risk of 1 has no error there, which says nothing of how late the median could be.
    const upper = medianTime(times, (j) => (values[j] < 1 - 1e-12 ? limitsAt(j).lower : 0));
    return tidy({ ...found, lower: medianTime(times, (j) => limitsAt(j).upper), upper });
  }
}

const NOT_REACHED = "The median is not reached: the risk stays under one half to the end of follow-up.";
