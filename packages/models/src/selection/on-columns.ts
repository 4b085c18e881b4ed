import type { Covariates, Predictor } from "../model.js";

/** The covariates with only the columns at `indexes`. */
export function pickColumns(covariates: Covariates, indexes: readonly number[]): Covariates {
  const { names, columns, size = columns[0]?.length } = covariates;
  return { ...covariates, names: indexes.map((j) => names[j]), columns: indexes.map((j) => columns[j]), size };
}

/** The index of each of `wanted` among `names`, or −1. */
export function indexesOf(wanted: readonly string[], names: readonly string[]): number[] {
  const places = new Map(names.map((name, j) => [name, j]));
  return wanted.map((name) => places.get(name) ?? -1);
}

/** Lets a predictor that knows only the columns at `indexes` take all `count` of them. */
export function onColumns(inner: Predictor, indexes: readonly number[], count: number): Predictor {
  // A predictor may remember its work by the identity of its covariates.
  const picked = new WeakMap<Covariates, Covariates>();
  const reading =
    (method: Predictor["risk"]): Predictor["risk"] =>
    (covariates, horizon) => {
      const own = picked.get(covariates) ?? pickColumns(covariates, indexes);
      picked.set(covariates, own);
      return method.call(inner, own, horizon);
    };
  return {
    score: reading(inner.score),
    risk: reading(inner.risk),
    eventFree: inner.eventFree && reading(inner.eventFree),
    scoreVaries: inner.scoreVaries,
    logHazardRatios: inner.logHazardRatios?.map((own) => {
      const all = new Float64Array(count);
      indexes.forEach((j, k) => (all[j] = own[k]));
      return all;
    }),
  };
}
