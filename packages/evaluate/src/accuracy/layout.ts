import { LIMITS, TdrocError } from "@tdroc/core/internal";
import type { Measure } from "@tdroc/roc/internal";
import type { Target } from "../inference/estimand.js";
import type { CurveKind } from "../plan/plan.js";
import type { AnyMeasure } from "../plan/request.js";
import { tidy } from "../results/tidy.js";
import type { Analysis } from "./analysis.js";

/** A measure to be taken. */
export interface Item {
  readonly measure: AnyMeasure;
  /** The curve of which it is a point. Points have no differences. */
  readonly curve?: CurveKind;
  /** Whether it is the same for every score, and so is taken for the first alone. */
  readonly isScoreless?: boolean;
  /** Whether it gives a row at a place. Default: everywhere. */
  readonly isShown?: (place: Place) => boolean;
}

/** Where a measure is taken, by indexes into the lists of the analysis. */
export interface Place {
  readonly group: number;
  readonly estimation: number;
  readonly horizon: number;
  readonly score: number;
}

/** One number of an analysis. */
export interface LayoutCell extends Target, Place {
  /** The measure to compute, unless the number is derived from others. */
  readonly measure?: Measure;
}

/** The cells of an analysis. Those that give rows are in the order of the rows. */
export function cellsOf(analysis: Analysis, items: readonly Item[]): LayoutCell[] {
  const { groups, estimations, horizons, scores } = analysis;
  const count = groups.length * estimations.length * horizons.length * items.length * (2 * scores.length - 1);
  if (count > LIMITS.results) {
    const limit = `the limit is ${LIMITS.results}. Ask for fewer horizons, groups or measures`;
    throw new TdrocError("too-large", `That is ${count} results, and ${limit}.`);
  }
  const cells: LayoutCell[] = [];
  const add = (cell: LayoutCell) => cells.push(cell) - 1;

  function addOwn(item: Item, place: Place): number {
    const { measure } = item;
    const cell = cellOf(analysis, item, place);
    if ("compute" in measure) {
      const parameters = measure.distance?.parameters.map((own) =>
        addOwn({ measure: own, isShown: () => false }, place),
      );
      return add({ ...cell, measure, parameters });
    }
    const inputs = measure.parts.flatMap((part) =>
      horizons.map((_, horizon) => addOwn({ measure: part, isShown: () => false }, { ...place, horizon })),
    );
    const byPart = (values: readonly number[]) =>
      measure.parts.map((_, part) => values.slice(part * horizons.length, (part + 1) * horizons.length));
    return add({ ...cell, summary: { inputs, combine: (values) => measure.summarise(byPart(values), horizons) } });
  }

  function addScores(item: Item, block: Omit<Place, "score">): void {
    const { measure, curve, isScoreless } = item;
    const places = (isScoreless ? [scores[0]] : scores).map((_, score) => ({ ...block, score }));
    const own = places.slice(measure.compares ? 1 : 0).map((place) => addOwn(item, place));
    if (curve || measure.compares) return;
    const [least, most] = measure.range ?? [-Infinity, Infinity];
    for (const place of places.slice(1)) {
      const contrast = [own[place.score], own[0]] as const;
      add({
        ...cellOf(analysis, item, place, true),
        contrast,
        range: [least - most, most - least],
        interval: undefined,
      });
    }
  }

  for (const group of groups.keys()) {
    for (const horizon of horizons.keys()) {
      for (const item of items) {
        // A summary, like a measure with a time of its own, stands in the place of the last horizon.
        if (("parts" in item.measure || item.measure.until !== undefined) && horizon < horizons.length - 1) continue;
        for (const estimation of item.measure.reads === "pairs" ? [0] : estimations.keys()) {
          addScores(item, { group, estimation, horizon });
        }
      }
    }
  }
  return cells;
}

function cellOf(
  analysis: Analysis,
  item: Item,
  place: Place,
  isDifference = item.measure.compares === true,
): LayoutCell {
  const { scores, estimations, horizons, groups } = analysis;
  const { measure, curve, isScoreless, isShown } = item;
  const { score, estimation } = place;
  const end = analysis.study.whole.cohort.times.at(-1) ?? 0;
  const isValidated = !isScoreless && (isDifference ? [0, score] : [score]).some((k) => analysis.validates(k, measure));
  const fields = tidy({
    measure: measure.name,
    curve,
    score: isScoreless ? undefined : scores[score].label,
    reference: isDifference ? scores[0].label : undefined,
    method: estimations.length > 1 && measure.reads !== "pairs" ? estimations[estimation].method : undefined,
    time:
      "parts" in measure
        ? undefined
        : measure.until === undefined
          ? horizons[place.horizon]
          : Math.min(measure.until, end),
    group: groups[place.group].label,
    ...measure.fields,
  });
  return {
    ...place,
    fields,
    range: measure.range,
    stride: measure.stride,
    isFittedAsLogit: measure.isFittedAsLogit,
    isOneOfMany: curve !== undefined && curve !== "auc",
    interval: measure.interval,
    isHidden: isShown?.(place) === false,
    // If the added terms of a nested model have no effect, the difference is not normal. Nor is that of two distances.
    isTested: isDifference && !measure.fields && !("distance" in measure) && !analysis.isNested(score),
    family: [curve, measure.name, curve ? "" : JSON.stringify(measure.fields), score, estimation, isDifference].join(),
    validation: isValidated ? (measure.validation === "pooled" ? "pooled" : "folds") : undefined,
  };
}
