import { EPSILON, gather, lazy, rankScores, TdrocError, type Ranking } from "@tdroc/core/internal";
import type { Covariates, Predictor } from "@tdroc/models";
import { blaming } from "../plan/plugins.js";
import { usage } from "../plan/usage.js";

/** What a score says of each of some subjects, in their cohort's order. Nothing is computed until it is asked for. */
export interface Prediction {
  /** Whether the score depends on the horizon. If not, `score` returns the same array every time. */
  varies(): boolean;
  score(horizon: number): Float64Array;
  ranking(horizon: number): Ranking;
  risk(horizon: number): Float64Array;
  eventFree(horizon: number): Float64Array;
  relativeHazard(horizon: number): Float64Array;
  /** Weights that replace the subjects' own when accuracy is measured. */
  weights(horizon: number): Float64Array | undefined;
  /** Carries derivatives by the risks back through the fit that gave them, if it can. */
  pullback(horizon: number, byRisk: Float64Array): ThroughFit | undefined;
}

/** Derivatives by the weights of those to whom a score was fitted: the whole sample, or just the subjects at hand. */
export interface ThroughFit {
  readonly byWeights: Float64Array;
  readonly covers: "sample" | "subjects";
}

/** A prediction from its score and whatever else is known. */
export function makePrediction(parts: Partial<Prediction> & Pick<Prediction, "score">): Prediction {
  const rank = rememberLast(rankScores);
  const lacking = (what: string) => () => {
    throw usage(`This score gives no ${what}.`);
  };
  return {
    varies: () => false,
    ranking: (horizon) => rank(parts.score(horizon)),
    risk: lacking("risk"),
    eventFree: lacking("chance of no event, which --method model needs with --competing exclude. Use a cox model"),
    relativeHazard: lacking("hazard"),
    weights: () => undefined,
    pullback: () => undefined,
    ...parts,
  };
}

/** The same prediction for the subjects at `positions`, or for all if there are none. */
export function restrictPrediction(prediction: Prediction, positions: Int32Array | undefined): Prediction {
  if (!positions) return prediction;
  const picker = () => rememberLast((values: Float64Array) => gather(values, positions));
  const [score, risk, eventFree, weights] = [picker(), picker(), picker(), picker()];
  return makePrediction({
    varies: prediction.varies,
    score: (horizon) => score(prediction.score(horizon)),
    risk: (horizon) => risk(prediction.risk(horizon)),
    eventFree: (horizon) => eventFree(prediction.eventFree(horizon)),
    weights(horizon) {
      const replaced = prediction.weights(horizon);
      return replaced && weights(replaced);
    },
    pullback(horizon, byRisk) {
      const spread = new Float64Array(prediction.risk(horizon).length);
      positions.forEach((position, j) => (spread[position] = byRisk[j]));
      const pulled = prediction.pullback(horizon, spread);
      return pulled?.covers === "sample" ? pulled : undefined;
    },
  });
}

/** What a fitted or a saved model predicts for subjects with these covariates. */
export function predictorPrediction(
  label: string,
  covariates: Covariates,
  predictorAt: (horizon: number) => Predictor,
  varies: () => boolean,
): Prediction {
  const checked = (what: "score" | "risk", horizon: number) => {
    const predictor = predictorAt(horizon);
    return blaming(label, () => checkPredicted(predictor[what](covariates, horizon), what, covariates.size));
  };
  const score = rememberLast((horizon: number) => checked("score", horizon));
  let firstHorizon: number | undefined;
  const prediction = makePrediction({
    varies,
    score: (horizon) => score(varies() ? horizon : (firstHorizon ??= horizon)),
    risk: rememberLast((horizon) => checked("risk", horizon)),
  });
  const eventFree = (horizon: number) =>
    predictorAt(horizon).eventFree?.(covariates, horizon) ?? prediction.eventFree(horizon);
  return { ...prediction, eventFree };
}

function checkPredicted(given: ArrayLike<number>, what: "score" | "risk", size?: number): Float64Array {
  const values = given instanceof Float64Array ? given : Float64Array.from(given ?? []);
  const [least, most] = what === "risk" ? [0, 1 + EPSILON] : [-Number.MAX_VALUE, Number.MAX_VALUE];
  let isValid = values.length === size;
  for (let i = 0; i < values.length; i++) if (!(values[i] >= least && values[i] <= most)) isValid = false;
  if (isValid) return values;
  const rule = what === "risk" ? "a risk from 0 to 1" : "a finite score";
  throw new TdrocError("fit-failed", `The model did not give ${rule} to each subject.`);
}

/** `compute`, which is not run again while its argument stays the same. */
export function rememberLast<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  let last: { key: Key; value: () => Value } | undefined;
  return (key) => {
    if (!last || last.key !== key) last = { key, value: lazy(() => compute(key)) };
    return last.value();
  };
}

/** `compute`, which is run once for each argument. */
export function rememberEach<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, () => Value>();
  return (key) => {
    const value = known.get(key) ?? lazy(() => compute(key));
    known.set(key, value);
    return value();
  };
}
