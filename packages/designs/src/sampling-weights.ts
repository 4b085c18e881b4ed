import { checkOutcome, TdrocError, type Column, type Columns, type Outcome, type Warning } from "@tdroc/core";
import { augmentDesign } from "./augment.js";
import type { CohortSize } from "./design.js";
import { toRowOrder } from "./draw-sample.js";
import type { DesignName } from "./kinds.js";
import { readDesign } from "./read-design.js";

/** A two-phase study as plain or typed arrays, each with one value for every subject of the whole cohort. */
export interface SampledStudy extends Omit<Outcome, "weights"> {
  /** Case-cohort or nested case-control. */
  readonly design: DesignName;
  /** 1 or true for the sampled subjects, and 0 or false for the rest. With `cohortSize` it is not needed. */
  readonly sampled?: Column;
  /** Case-cohort: the size of the cohort, or of each stratum, if the arrays hold only its cases and sampled non-cases. */
  readonly cohortSize?: CohortSize;
  /** Case-cohort: the variables that, with case status, define the sampling strata, as `{ sex, centre }`. */
  readonly strata?: Columns;
  /** Nested case-control: how many controls were drawn for each case. Not needed with `set`. */
  readonly controls?: number;
  /** Nested case-control: the variables on which controls were matched, as `{ sex }`. */
  readonly match?: Columns;
  /** Nested case-control: each subject's sets, as `4;17;52*`, where the star marks its own. */
  readonly set?: Column;
  /** Numeric variables, known for everyone, to whose totals the weights are raked, as `{ age, time }`. */
  readonly augment?: Columns;
}

/** Sampling probabilities and weights, in the order of the input. */
export interface SamplingWeights {
  /** Each subject's chance of being sampled. */
  readonly probability: Float64Array;
  /** The inverse of that chance, raked under `augment`, or 0 for a subject who was not sampled. */
  readonly weights: Float64Array;
  /** Anything the user should know about this design. */
  readonly warnings: readonly Warning[];
}

const KEYS = ["design", "sampled", "set", "controls", "cohortSize", "strata", "match", "augment"];

/**
 * The weights that make a case-cohort sample (Borgan et al. 2000) or a nested case-control sample (Samuelsen 1997)
 * stand for its cohort. They give any estimator the right estimate, but not the right variance: see {@link readDesign}.
 * @example samplingWeights({ time, event, sampled, design: "ncc", controls: 2, match: { sex } }).weights
 */
export function samplingWeights(study: SampledStudy): SamplingWeights {
  const { design: name, sampled, set, controls, cohortSize, ...rest } = study ?? {};
  if ("weights" in rest && rest.weights !== undefined) {
    throw new TdrocError("usage", "A design makes its own weights, so it cannot be combined with --weights.");
  }
  const [strata, match, augment] = (["strata", "match", "augment"] as const).map((option) =>
    qualify(option, rest[option]),
  );
  const { table, cohort, numbers } = checkOutcome(rest, { sampled, set, ...strata, ...match, ...augment }, KEYS);
  const plain = readDesign(table, cohort, {
    design: name,
    sampled: sampled && "sampled",
    cohortSize,
    strata: Object.keys(strata),
    controls,
    match: Object.keys(match),
    set: set && "set",
  });
  if (plain.twoPhase.isSetsAlone)
    throw new TdrocError("usage", "Matched sets have no weights without their cohort and --sampled.");
  const names = Object.keys(augment);
  const design = names.length > 0 ? augmentDesign(plain, { names, columns: names.map(numbers) }) : plain;
  const weights = new Float64Array(cohort.size);
  const known = design.twoPhase.cohort;
  design.twoPhase.sampled.forEach((position, k) => (weights[known.rows[position]] = design.weights[k]));
  const probability = toRowOrder(known, design.probability, new Float64Array(cohort.size));
  return { probability, weights, warnings: design.warnings };
}

/** Names such as `augment.time` cannot clash with the outcome's, and say in a message which argument is meant. */
function qualify(option: string, columns: Columns = {}): Columns {
  if (typeof columns !== "object" || columns === null || Array.isArray(columns) || ArrayBuffer.isView(columns)) {
    throw new TdrocError("usage", `"${option}" must be an object of columns, such as { sex: ["f", "m"] }.`);
  }
  return Object.fromEntries(Object.entries(columns).map(([name, column]) => [`${option}.${name}`, column]));
}
