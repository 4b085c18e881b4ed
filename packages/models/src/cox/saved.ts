import { CAUSE, TdrocError } from "@tdroc/core/internal";
import * as v from "valibot";
import type { Baseline } from "../baseline.js";
import type { FittedSubjects, Predictor, SavedFit, Saving, SharedFit } from "../model.js";
import { followUpRange } from "../saved/coarsen.js";
import { knotsAmong, reachOf, sharedCentre, sharedHazard } from "../saved/hazards.js";
import { baselineSchema, checkSaved, damagedModel, finiteSchema, savedHorizon } from "../saved/schema.js";
import { coxPredictor, type CauseHazard } from "./predictor.js";

/** How every model with proportional hazards is shared and restored. */
export const COX_SAVING: Saving = { restore: restoreCox, share: shareCox };

const NO_EVENTS: Baseline = { times: [0], values: [0] };

/** The parameters of a saved Cox model. With strata it has `baselines`, of which a stratum without subjects has null. */
export function saveCox({ centre, strata, baseline }: CauseHazard, competing?: readonly CauseHazard[]): object {
  const filled = (stratum: number) => (baseline(stratum).times.length > 0 ? baseline(stratum) : NO_EVENTS);
  return {
    centre,
    ...(strata
      ? { baselines: strata.map((has, stratum) => (has ? filled(stratum) : null)) }
      : { baseline: baseline() }),
    competing: competing?.map((cause) => ({ coefficients: cause.coefficients, ...saveCox(cause) })),
  };
}

/** Rebuilds a Cox model that was saved, or typed in from a paper. */
function restoreCox(saved: SavedFit): Predictor {
  return Object.hasOwn(Object(saved.parameters), "survival")
    ? restorePublished(saved)
    : coxPredictor(...readHazards(saved));
}

function readHazards({ coefficients, parameters }: SavedFit): [CauseHazard, CauseHazard[] | undefined] {
  const each = v.array(v.nullable(baselineSchema()));
  const isStratified = Object.hasOwn(Object(parameters), "baselines");
  const hazard = {
    centre: finiteSchema(),
    baseline: isStratified ? v.optional(v.never()) : baselineSchema(),
    baselines: isStratified ? each : v.optional(v.never()),
  };
  const other = v.strictObject({
    coefficients: v.pipe(v.array(finiteSchema()), v.length(coefficients.length)),
    ...hazard,
  });
  const { competing, ...own } = checkSaved(
    v.strictObject({ ...hazard, competing: v.optional(v.array(other)) }),
    parameters,
  );
  const read = (
    fields: { centre: number; baseline?: Baseline; baselines?: (Baseline | null)[] },
    values: ArrayLike<number>,
  ): CauseHazard => ({
    coefficients: Float64Array.from(values),
    centre: fields.centre,
    strata: fields.baselines?.map(Boolean),
    baseline: (stratum = 0) => fields.baseline ?? fields.baselines?.[stratum] ?? NO_EVENTS,
  });
  return [read(own, coefficients), competing?.map((cause) => read(cause, cause.coefficients))];
}

function shareCox(saved: SavedFit, subjects: FittedSubjects, horizons: readonly number[]): SharedFit {
  const [own, competing] = readHazards(saved);
  const { status } = subjects.cohort;
  const others = [...new Set(status.filter((code, i) => code > CAUSE && subjects.weights[i] > 0))].sort(
    (a, b) => a - b,
  );
  const range = followUpRange(subjects, horizons);
  const all: Baseline[] = [];
  const share = (hazard: CauseHazard, cause: number): CauseHazard => {
    const baselines = (hazard.strata ?? [true]).map((_, stratum) => {
      const what = `The baseline of ${cause === CAUSE ? "the model" : "a competing event"}${hazard.strata ? " in one stratum" : ""}`;
      const owner = { cause, stratum: hazard.strata && stratum, what };
      const { times, values } = hazard.baseline(stratum);
      const factor = Math.exp(sharedCentre(hazard.centre) - hazard.centre);
      return sharedHazard({ times, values: Array.from(values, (value) => value * factor) }, subjects, range, owner);
    });
    all.push(...baselines);
    return { ...hazard, centre: sharedCentre(hazard.centre), baseline: (stratum = 0) => baselines[stratum] };
  };
  const parameters = saveCox(
    share(own, CAUSE),
    competing?.map((hazard, c) => share(hazard, others[c])),
  );
  // Under competing events a risk depends on the order of all the steps before it, which is gone.
  return { parameters, followUp: reachOf(all), exactAt: competing?.length ? [] : knotsAmong(horizons, all) };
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
  const { risk, ...rest } = coxPredictor({
    coefficients,
    centre: centre ?? names.reduce((total, name, j) => total + coefficients[j] * (means?.[name] ?? 0), 0),
    baseline: () => ({ times, values: survival.map(({ value }) => -Math.log(value)) }),
  });
  const remedy = 'Ask for one of those, or add its baseline survival to "parameters.survival".';
  return {
    ...rest,
    riskHorizons: times,
    risk: (covariates, horizon) => risk(covariates, times[savedHorizon(times, horizon, remedy)]),
  };
}
