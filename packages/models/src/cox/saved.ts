import { TdrocError } from "@tdroc/core";
import * as v from "valibot";
import type { Predictor, SavedFit } from "../model.js";
import { baselineSchema, checkSaved, damagedModel, finiteSchema, savedHorizon } from "../saved/schema.js";
import { coxPredictor, type CauseHazard } from "./predictor.js";

/** The parameters of a saved Cox model. */
export function saveCox({ centre, baseline }: CauseHazard, competing?: readonly CauseHazard[]): object {
  return {
    centre,
    baseline: baseline(),
    competing: competing?.map((cause) => ({ coefficients: cause.coefficients, ...saveCox(cause) })),
  };
}

/** Rebuilds a Cox model that was saved, or typed in from a paper. */
export function restoreCox(saved: SavedFit): Predictor {
  const { coefficients, parameters } = saved;
  if (Object.hasOwn(Object(parameters), "survival")) return restorePublished(saved);
  const hazard = { centre: finiteSchema(), baseline: baselineSchema() };
  const other = v.strictObject({
    coefficients: v.pipe(v.array(finiteSchema()), v.length(coefficients.length)),
    ...hazard,
  });
  const { centre, baseline, competing } = checkSaved(
    v.strictObject({ ...hazard, competing: v.optional(v.array(other)) }),
    parameters,
  );
  return coxPredictor(
    { coefficients, centre, baseline: () => baseline },
    competing?.map((cause) => ({
      ...cause,
      coefficients: Float64Array.from(cause.coefficients),
      baseline: () => cause.baseline,
    })),
  );
}

/** A paper gives survival at a few times, and says nothing of those between, so other horizons are refused. */
function restorePublished({ coefficients, names, parameters }: SavedFit): Predictor {
  const point = v.strictObject({ time: finiteSchema(), value: v.pipe(v.number(), v.gtValue(0), v.maxValue(1)) });
  const { survival, centre, means } = checkSaved(
    v.strictObject({
      survival: v.pipe(v.array(point), v.nonEmpty()),
      centre: v.optional(finiteSchema()),
      means: v.optional(v.strictObject(Object.fromEntries(names.map((name) => [name, finiteSchema()])))),
    }),
    parameters,
  );
  if ((centre === undefined) === (means === undefined)) {
    throw new TdrocError(
      "bad-file",
      'A typed-in Cox model must say whose survival it gives. In "parameters", put either "centre", that subject\'s ' +
        'linear predictor (0 if its terms are all 0), or "means", its value of each term.',
    );
  }
  survival.sort((a, b) => a.time - b.time);
  if (
    survival.some(({ time, value }, k) => k > 0 && (time === survival[k - 1].time || value > survival[k - 1].value))
  ) {
    throw damagedModel('"parameters.survival" must give each time once, and survival cannot rise');
  }
  const times = survival.map(({ time }) => time);
  const { score, risk } = coxPredictor({
    coefficients,
    centre: centre ?? names.reduce((total, name, j) => total + coefficients[j] * (means?.[name] ?? 0), 0),
    baseline: () => ({ times, values: survival.map(({ value }) => -Math.log(value)) }),
  });
  const remedy = 'Ask for one of those, or add its baseline survival to "parameters.survival".';
  return { score, risk: (covariates, horizon) => risk(covariates, times[savedHorizon(times, horizon, remedy)]) };
}
