import { combineColumns, type NewtonProblem } from "@tdroc/core/internal";
import type { SetLikelihood } from "./set-likelihood.js";

/** A matched set with several cases, by index into the sample. */
export interface TiedSet {
  readonly cases: Int32Array;
  /** Its cases and its controls. */
  readonly members: Int32Array;
}

/**
 * Adds sets with several cases to the likelihood of the others. Each counts by the chance that its d cases are those
 * very ones, of all ways to choose d members (Gail, Lubin and Rubinstein 1981). `setWeights` is read at each evaluation.
 */
export function withTiedSets(
  others: SetLikelihood,
  columns: readonly Float64Array[],
  sets: readonly TiedSet[],
  setWeights: Float64Array,
): NewtonProblem {
  const size = columns.length;
  const predictors = new Float64Array(others.exposure.length);
  const information = new Float64Array(size * size);
  const isPresent = (k: number) => others.exposure[k] > 0;
  return {
    terms: others.terms,
    checkTerms: others.checkTerms,
    informationSize: setWeights.reduce((total, weight) => total + weight, others.informationSize),
    evaluate(parameters, gradient) {
      let objective = others.evaluate(parameters, gradient);
      combineColumns(columns, parameters, predictors);
      information.fill(0);
      sets.forEach((set, j) => {
        const [weight, cases] = [setWeights[j], set.cases.filter(isPresent)];
        if (weight === 0) return;
        const { logSum, mean, covariance } = choicesOf(
          set.members.filter(isPresent),
          cases.length,
          predictors,
          columns,
        );
        objective += weight * cases.reduce((total, k) => total + predictors[k], -logSum);
        columns.forEach(
          (column, t) => (gradient[t] += weight * cases.reduce((total, k) => total + column[k], -mean[t])),
        );
        for (let at = 0; at < information.length; at++) information[at] += weight * covariance[at];
      });
      return objective;
    },
    information(into) {
      others.information(into);
      for (let at = 0; at < into.length; at++) into[at] += information[at];
    },
  };
}

/**
 * Over all choices of `count` members, each weighted by e^Ση: the log of the total weight, and the mean and covariance of
 * the summed terms. A choice of d either holds the newest member or does not, so it is a mixture of two earlier ones.
 */
function choicesOf(members: Int32Array, count: number, predictors: Float64Array, columns: readonly Float64Array[]) {
  const size = columns.length;
  const choices = Array.from({ length: count + 1 }, (_, d) => ({
    logSum: d === 0 ? 0 : -Infinity,
    mean: new Float64Array(size),
    covariance: new Float64Array(size * size),
  }));
  const gap = new Float64Array(size);
  members.forEach((k, seen) => {
    for (let d = Math.min(count, seen + 1); d >= Math.max(1, count - (members.length - 1 - seen)); d--) {
      const [choice, smaller] = [choices[d], choices[d - 1]];
      const logWith = smaller.logSum + predictors[k];
      const share = 1 / (1 + Math.exp(choice.logSum - logWith));
      choice.logSum = share > 0.5 ? logWith - Math.log(share) : choice.logSum - Math.log1p(-share);
      for (let t = 0; t < size; t++) {
        gap[t] = smaller.mean[t] + columns[t][k] - choice.mean[t];
        choice.mean[t] += share * gap[t];
      }
      for (let t = 0, at = 0; t < size; t++) {
        for (let s = 0; s < size; s++, at++) {
          choice.covariance[at] +=
            share * (smaller.covariance[at] - choice.covariance[at] + (1 - share) * gap[t] * gap[s]);
        }
      }
    }
  });
  return choices[count];
}
