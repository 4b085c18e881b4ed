import { readFileSync } from "node:fs";
import { expectClose, expectRefusal, readData } from "@tdroc/testing";
import { expect, test } from "vitest";
import { builtInModel, cox, coxModel, expandTerms, fitModel, loadModel, saveModel } from "../src/internal.js";

const pbc = readData("mod-pbc.csv");
const input = { time: pbc.time, event: pbc.death, covariates: pbc, formula: "rcs(age,3)+log(bili)*stage" };
const fixture = (name, format = 1) =>
  readFileSync(new URL(`fixtures/format-${format}/${name}.json`, import.meta.url), "utf8");
const risksOf = (text, subjects, horizon, options?) => {
  const { terms, predictor } = loadModel(text, options);
  return predictor.risk(expandTerms(terms, subjects), horizon);
};

test.each(["cox", "po", "aft", "rank", "logistic"])("an exact %s file gives exactly the fitted risks", (kind) => {
  const model = builtInModel(kind);
  const fitted = fitModel(model, { ...input, horizon: model.timeSpecific ? 1826 : undefined });
  expect(risksOf(saveModel({ ...fitted, horizons: [1826], exact: true }), pbc, 1826)).toEqual(fitted.risk(pbc, 1826));
});

test("so does a Cox model of competing events", () => {
  const fitted = cox({ ...input, event: pbc.status, cause: 2, formula: "age+log(bili)" });
  expect(risksOf(saveModel({ ...fitted, exact: true }), pbc, 1000)).toEqual(fitted.risk(pbc, 1000));
});

test("a time-specific model knows only its own horizons", () => {
  const fits = [1000, 2000].map((horizon) => fitModel(builtInModel("logistic"), { ...input, horizon }));
  const text = saveModel({ ...fits[0], fit: fits.map(({ fit }) => fit), horizons: [1000, 2000] });
  expect(risksOf(text, pbc, 2000)).toEqual(fits[1].risk(pbc, 2000));
  expectRefusal(() => risksOf(text, pbc, 1500), /only at time 1000, 2000, not at 1500/);
  expectRefusal(() => saveModel({ ...fits[0], horizons: [] }), /--at/);
});

test("odd names, and names that look like numbers, keep their order", () => {
  const covariates = { "serum bili": pbc.bili, 2020: pbc.age };
  const fitted = cox({ time: pbc.time, event: pbc.death, covariates });
  expect(risksOf(saveModel({ ...fitted, exact: true }), covariates, 1000)).toEqual(fitted.risk(covariates, 1000));
});

test.each(Object.keys(JSON.parse(fixture("expected")).risks))(
  "a %s file of format 1 gives its recorded risks",
  (kind) => {
    const { subjects, horizon, risks } = JSON.parse(fixture("expected"));
    expectClose(risksOf(fixture(kind), subjects, horizon), risks[kind], 1e-13);
  },
);

test.each(Object.keys(JSON.parse(fixture("expected", 2)).risks))(
  "a %s file of format 2 gives its recorded risks",
  (kind) => {
    const { subjects, horizon, risks } = JSON.parse(fixture("expected", 2));
    expectClose(risksOf(fixture(kind, 2), subjects, horizon), risks[kind], 1e-13);
  },
);

test("a file of format 1 stays flat after its last step", () => {
  const { subjects } = JSON.parse(fixture("expected"));
  expect(risksOf(fixture("cox"), subjects, 1e9)).toEqual(risksOf(fixture("cox"), subjects, 1e6));
});

const published = {
  format: 1,
  model: "cox",
  formula: "age+sex",
  levels: { sex: ["m", "f"] },
  coefficients: { "sex=f": -0.5, age: 0.04 },
  parameters: {
    means: { age: 50, "sex=f": 0.4 },
    survival: [
      { time: 10, value: 0.8 },
      { time: 5, value: 0.9 },
    ],
  },
};
const typed = (change = {}) => JSON.stringify({ ...published, ...change });
const woman = { age: [60], sex: ["f"] };

test("a published model gives risks at its own times, and at no other", () => {
  expectClose(risksOf(`\uFEFF${typed()}`, woman, 5), [1 - 0.9 ** Math.exp(0.4 - 0.3)]);
  const parameters = { centre: 1.8, survival: published.parameters.survival };
  expectClose(risksOf(typed({ parameters }), woman, 10), [1 - 0.8 ** Math.exp(0.1)]);
  expectRefusal(() => risksOf(typed(), woman, 7), /only at time 5, 10, not at 7/);
});

test.each([
  [typed().slice(0, 50), /not valid JSON/],
  ["[]", /not a saved model/],
  ["null", /not a saved model/],
  [typed({ format: 3 }), /newer tdroc/],
  [typed({ model: "weibull" }), /--plugin/],
  [typed({ formula: undefined }), /"formula" is missing/],
  [typed({ formula: "age+" }), /damaged.*Cannot read the formula/],
  [typed({ formula: "rcs(age,3)+sex" }), /"knots" has no entry "rcs\(age,3\)"/],
  [typed({ level: {} }), /"level" is not a field/],
  [typed({ levels: undefined }), /must have "age", "sex", but it has "sex=f", "age"/],
  [typed({ coefficients: { age: "0.04", "sex=f": 1 } }), /coefficients\.age/],
  [typed({ parameters: { survival: [{ time: 5, value: 0.9 }] } }), /whose survival/],
  [typed({ parameters: { centre: 0, survival: [{ time: 5, value: 90 }] } }), /survival\.0\.value/],
  [
    typed({
      parameters: {
        centre: 0,
        survival: [
          { time: 5, value: 0.1 },
          { time: 9, value: 0.2 },
        ],
      },
    }),
    /cannot rise/,
  ],
  [typed({ parameters: { centre: 0, baseline: { times: [1, 2], values: [1] } } }), /each time needs one value/],
])("a damaged file is refused: %#", (text, pattern) => {
  expect(expectRefusal(() => loadModel(text), pattern).code).toBe("bad-file");
});

test("a plug-in is saved only if it opts in", () => {
  const fitted = fitModel({ ...coxModel(), name: "mine" }, input);
  expectRefusal(() => saveModel({ ...fitted, fit: { ...fitted.fit, save: undefined } }), /cannot be saved/);
  expectRefusal(() => saveModel(fitted), /restore\(\)/);
});
