import { samplingWeights } from "@tdroc/designs";
import { cox, timeSpecificGlm } from "@tdroc/models";
import { resample } from "@tdroc/resample";
import { auc, aucOverTime, concordance, rocCurve } from "@tdroc/roc";
import { conditionalSurvival, kaplanMeier } from "@tdroc/survival";
import { simulate } from "@tdroc/testing";
import { expect, test } from "vitest";

const { time, event, marker, weight } = simulate(60);
const scored = { time, event, marker, horizon: 1 };
const modelled = { time, event, covariates: { marker } };
const sampled = event.map((isCase, i) => Number(isCase || i % 2));

test.each([
  [auc, scored],
  [rocCurve, scored],
  [concordance, scored],
  [aucOverTime, { time, event, marker, horizons: [1] }],
  [conditionalSurvival, scored],
  [kaplanMeier, { time, event }],
  [cox, modelled],
  [timeSpecificGlm, { ...modelled, horizon: 1 }],
  [samplingWeights, { time, event, design: "cch", sampled }],
  [(options) => resample((weights) => weights[0], options), { size: 60, replicates: 5 }],
])("one-call function %# refuses an unknown key, whatever its value", async (call, input) => {
  await call(input);
  for (const value of [weight, undefined, 1]) {
    await expect(async () => call({ ...input, weight: value })).rejects.toThrow(/no option "weight"/);
  }
});

test("a model refuses the option of another", () => {
  expect(() => cox({ ...modelled, link: "probit" })).toThrow(/no option "link"/);
});
