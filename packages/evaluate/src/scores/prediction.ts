import { gather, lazy, rankScores, type Ranking } from "@tdroc/core/internal";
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
  });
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
