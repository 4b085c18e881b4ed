/** How an estimate moves with the weights of the sampled subjects. */
export interface Derivatives {
  /** Each subject's weight times the derivative by that weight: its influence value. */
  readonly influence: Float64Array;
  /** Under a design, the derivative by its weight in the whole cohort, from which the censoring curve comes. */
  readonly byCohort?: Float64Array;
  /** The subjects' ascending positions in the sample, unless they are all of it. The others have no influence. */
  readonly positions?: Int32Array;
}

/** The derivatives of a weighted sum of estimates, in new arrays. Each covers the same subjects, or else everybody. */
export function combineDerivatives(parts: readonly Derivatives[], factors: readonly number[]): Derivatives {
  const widest = parts.find(({ positions }) => !positions) ?? parts[0];
  const { length } = widest.influence;
  const influence = new Float64Array(length);
  const byCohort = parts.some((part) => part.byCohort) ? new Float64Array(length) : undefined;
  parts.forEach((part, k) => {
    const positions = widest.positions ? undefined : part.positions;
    addAt(influence, part.influence, factors[k], positions);
    if (byCohort && part.byCohort) addAt(byCohort, part.byCohort, factors[k], positions);
  });
  return { influence, byCohort, positions: widest.positions };
}

/** Adds `factor` times each of `values` to its place in `into`, which is its own index unless `places` say otherwise. */
export function addAt(into: Float64Array, values: Float64Array, factor: number, places?: Int32Array): Float64Array {
  if (places) for (let j = 0; j < values.length; j++) into[places[j]] += factor * values[j];
  else for (let j = 0; j < values.length; j++) into[j] += factor * values[j];
  return into;
}
