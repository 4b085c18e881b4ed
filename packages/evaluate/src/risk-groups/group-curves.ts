import { criticalValue } from "@tdroc/core/distributions";
import { countAtMost, gather, lazy, subsetCohort, timeTolerance, type WeightedCohort } from "@tdroc/core/internal";
import {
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

export type CurveName = keyof typeof KINDS;

export const CURVE_NAMES = Object.keys(KINDS) as CurveName[];

/** The Kaplan–Meier, Nelson–Aalen and Aalen–Johansen curves of some of the analysed subjects. */
export class GroupCurves {
  readonly data: WeightedCohort;
  readonly curves: Readonly<Record<CurveName, Curve>>;
  readonly #critical?: number;
  readonly #steps = lazy(() => new GroupedSteps(this.sample, [this.members]));
  readonly #entries = lazy(() => this.data.cohort.entry?.time.slice().sort());

  /** Without a `level` there are no intervals. */
  constructor(
    private readonly sample: WeightedCohort,
    private readonly members: Int32Array,
    private readonly sampling: Sampling,
    level?: number,
  ) {
    const isEverybody = members.length === sample.cohort.size;
    this.data = isEverybody
      ? sample
      : { cohort: subsetCohort(sample.cohort, members), weights: gather(sample.weights, members) };
    const steps = survivalSteps(this.data);
    const [survival, cumhaz, incidence] = CURVE_NAMES.map((name) =>
      curveOf(KINDS[name], this.data, steps, sampling.kind !== "plain"),
    );
    this.curves = { survival, cumhaz, incidence };
    this.#critical = level === undefined ? undefined : criticalValue(level);
  }

  /** The last time at which anybody is followed. */
  get end(): number {
    return this.data.cohort.time[this.data.cohort.size - 1];
  }

  /** How many entered before `time` and were followed at least until then. Weights do not count. */
  atRisk(time: number): number {
    const exits = this.data.cohort.time;
    const before = time - Math.max(timeTolerance(exits), Number.MIN_VALUE);
    const entries = this.#entries();
    return (entries ? countAtMost(entries, before) : exits.length) - countAtMost(exits, before);
  }

  at(name: CurveName, time: number): Partial<CurveEstimate> & { estimate: number } {
    const estimate = this.curves[name].at(time);
    if (this.#critical === undefined) return { estimate };
    const se = this.#standardError(name, time);
    return { estimate, se, ...KINDS[name].limits(estimate, se, this.#critical) };
  }

  /**
   * The time by which half have had the event of interest. Its limits are where those of the curve reach one half
   * (Brookmeyer and Crowley 1982), and one that is never reached is absent.
   */
  median(): Pick<Row, "estimate" | "lower" | "upper" | "reason"> {
    const { times, values, standardErrors } = this.curves.incidence;
    const estimate = medianTime(times, (j) => values[j]);
    const found = estimate === undefined ? { estimate: null, reason: NOT_REACHED } : { estimate };
    const critical = this.#critical;
    if (critical === undefined || times.length === 0) return found;
    // A design's effect on the standard error is taken at the median, since each time costs a pass over the subjects.
    const near = estimate ?? this.end;
    const errors = standardErrors();
    const effect = this.#standardError("incidence", near) / errors[countAtMost(times, near) - 1] || 1;
    const limitsAt = (j: number) => INCIDENCE.limits(values[j], effect * errors[j], critical);
    // A curve that ends at a risk of 1 has no error there, which says nothing of how late the median could be.
    const upper = medianTime(times, (j) => (values[j] < 1 - 1e-12 ? limitsAt(j).lower : 0));
    return tidy({ ...found, lower: medianTime(times, (j) => limitsAt(j).upper), upper });
  }

  #standardError(name: CurveName, time: number): number {
    const { times, standardErrors } = this.curves[name];
    const step = countAtMost(times, time + timeTolerance(this.data.cohort.times)) - 1;
    if (step < 0) return 0;
    if (this.sampling.kind !== "dependent") return standardErrors()[step];
    return Math.sqrt(this.sampling.variance(curveDerivatives(this.#steps(), 0, name, time)));
  }
}

const NOT_REACHED = "The median is not reached: the risk stays under one half to the end of follow-up.";
