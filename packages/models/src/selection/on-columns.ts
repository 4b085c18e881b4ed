import type { Covariates, Predictor } from "../model.js";

/** The covariates with only the columns at `indexes`. */
export function pickColumns(covariates: Covariates, indexes: readonly number[]): Covariates {
  const { names, columns, size = columns[0]?.length } = covariates;
  return { ...covariates, names: indexes.map((j) => names[j]), columns: indexes.map((j) => columns[j]), size };
}

/** Lets a predictor that knows only the columns at `indexes` take all of them. */
export function onColumns<Inner extends Predictor>(inner: Inner, indexes: readonly number[]): Inner {
  // A predictor may remember its work by the identity of its covariates.
  const picked = new WeakMap<Covariates, Covariates>();
  const methods = Object.entries(inner).flatMap(([name, method]) => {
    if (!READERS.includes(name) || !method) return [];
    const read = (covariates: Covariates, ...rest: unknown[]) => {
      if (!picked.has(covariates)) picked.set(covariates, pickColumns(covariates, indexes));
      return method.call(inner, picked.get(covariates), ...rest);
    };
    return [[name, read]];
  });
  return { ...inner, ...Object.fromEntries(methods) };
}

const READERS = ["score", "risk", "eventFree"];
