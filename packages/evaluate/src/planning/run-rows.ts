import { waldInterval } from "@tdroc/core/distributions";
import { replicateTask, standardDeviation } from "@tdroc/resample";
import type { Analysis } from "../accuracy/analysis.js";
import { repeatTask } from "../accuracy/cross-validation.js";
import { widenForFewCases } from "../accuracy/few-cases.js";
import { layoutOf, type RiskRange } from "../accuracy/curves.js";
import { foldMeans } from "../accuracy/fold-means.js";
import { InfluenceErrors } from "../accuracy/influence-errors.js";
import { closedFormCells, type Spread } from "../accuracy/intervals.js";
import type { Cell, Layout, Values } from "../accuracy/layout.js";
import { measureAll } from "../accuracy/measure-panel.js";
import { rowsOf } from "../accuracy/rows.js";
import { itemsOf } from "../accuracy/tasks.js";
import { closedFormCovariance } from "../coefficients/covariance.js";
import { targetsOf } from "../coefficients/targets.js";
import { isUndefinedResult, LostReplicates } from "../failures.js";
import type { Row } from "../results/result.js";
import { originalWeighting, replicateWeighting, type Weighting } from "../study/weighting.js";
import { tidy } from "../results/tidy.js";

const ALL_RISKS: RiskRange = [0, 1];

/** Some numbers as a function of the weights, and where each one's spread over the replicates is to go. */
interface Resampled {
  readonly valuesOf: (weighting: Weighting) => ArrayLike<number>;
  /** The indexes of the wanted values. */
  readonly indexes: readonly number[];
  readonly spreads: Map<number, Spread>;
}

/** Estimates that give their rows once their spreads are known. */
interface Pending extends Resampled {
  rows(): Row[];
}

/**
 * The coefficients and the measures of one simulated cohort, as `fit` and `evaluate` give them. A run is itself a
 * task, so it keeps to its thread, and its coefficients and measures share the fit of each replicate.
 */
export function runRows(analysis: Analysis): Row[] {
  const parts = [...pendingCoefficients(analysis), pendingMeasures(analysis)];
  if (analysis.inference.ci !== "none") {
    resample(
      analysis,
      parts.filter(({ indexes }) => indexes.length > 0),
    );
  }
  return parts.flatMap(({ rows }) => rows());
}

function pendingCoefficients({ plan, study, groups, scorers, horizons, inference }: Analysis): Pending[] {
  const models = scorers.flatMap(({ model }) => model ?? []);
  const fitting = { plan: { ...plan, scores: [] }, study, everybody: groups[0], models, horizons, inference };
  const { critical } = inference;
  return targetsOf(fitting).flatMap(({ kind, model, horizon: time, valuesOf }): Pending | [] => {
    if (kind !== "coef") return [];
    const fit = model.original(time);
    const terms = fit.terms ?? model.covariates.names;
    const estimates = Array.from(fit.coefficients);
    const closed = closedFormCovariance(fitting, model, fit);
    const spreads = new Map<number, Spread>();
    for (let j = 0; closed && j < estimates.length; j++) {
      spreads.set(j, { ci: closed.ci, se: Math.sqrt(closed.between(j, j)), critical });
    }
    const rowOf = (estimate: number, j: number): Row => {
      const { se, ci } = spreads.get(j) ?? {};
      const interval = se === undefined ? {} : waldInterval(estimate, se, critical, "identity");
      return tidy({ measure: kind, score: model.plan.label, time, term: terms[j], estimate, se, ...interval, ci });
    };
    return {
      valuesOf: (weighting) => valuesOf(model.fits(weighting)),
      indexes: closed ? [] : [...estimates.keys()],
      spreads,
      rows: () => estimates.map(rowOf),
    };
  });
}

function pendingMeasures(analysis: Analysis): Pending {
  const layout = layoutOf(analysis, ALL_RISKS);
  const cells = layout.cells();
  const closed = closedFormCells(layout, cells);
  const influence = new InfluenceErrors(layout, closed);
  const apparent = measureAll(layout, originalWeighting(analysis.study), {
    isStrict: true,
    observe: (cell, computed) => typeof computed === "object" && influence.observe(cell, computed),
  });
  const { critical } = analysis.inference;
  const spreads = new Map<number, Spread>();
  for (const [index, se] of influence.errors) spreads.set(index, { ci: "influence", se, critical });
  const indexes = cells.map(({ index }) => index).filter((index) => !closed.has(index) && !apparent.reasons.has(index));
  const items = itemsOf(layout, Int32Array.from(indexes));
  const validated = crossValidate(layout, cells, apparent);
  return {
    valuesOf: (weighting) => measureAll(layout, weighting, { items }).numbers,
    indexes,
    spreads,
    rows() {
      widenForFewCases(layout, cells, spreads);
      return rowsOf(layout, cells, { apparent, validated, spreads, corners: new Map(), riskRangeOf: () => ALL_RISKS });
    },
  };
}

function crossValidate(layout: Layout, cells: readonly Cell[], apparent: Values): Values | undefined {
  const { validation } = layout.analysis;
  if (!validation) return undefined;
  const repeat = repeatTask(layout, validation);
  const repeats = Array.from({ length: validation.repeats }, (_, index) => repeat(index));
  return foldMeans(layout, cells, repeats, apparent).values;
}

function resample({ study, inference }: Analysis, parts: readonly Resampled[]): void {
  if (parts.length === 0) return;
  const { replicates, resampling: ci, seed, critical } = inference;
  const columns = parts.map(({ indexes }) => indexes.map(() => new Float64Array(replicates).fill(NaN)));
  const weigh = replicateWeighting(study);
  const weightingOf = replicateTask(weigh, { kind: ci, size: study.whole.cohort.size, seed });
  for (let replicate = 0; replicate < replicates; replicate++) {
    const weighting = unlessLost(() => weightingOf(replicate));
    parts.forEach(({ valuesOf, indexes }, part) => {
      const values = weighting && unlessLost(() => valuesOf(weighting));
      if (values) indexes.forEach((index, k) => (columns[part][k][replicate] = values[index]));
    });
  }
  const rule = new LostReplicates(replicates);
  parts.forEach(({ indexes, spreads }, part) =>
    indexes.forEach((index, k) => {
      const { sd: se, lost } = standardDeviation(columns[part][k]);
      if (rule.allowInterval(lost)) spreads.set(index, { ci, se, critical });
    }),
  );
}

function unlessLost<Value>(compute: () => Value): Value | undefined {
  try {
    return compute();
  } catch (error) {
    if (isUndefinedResult(error, ["fit-failed", "bad-design"])) return undefined;
    throw error;
  }
}
