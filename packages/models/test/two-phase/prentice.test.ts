import { expectClose, expectRefusal, readData, simulate } from "@tdroc/testing";
import { describe, expect, it } from "vitest";
import { prenticeModel, selfPrenticeModel } from "../../src/index.js";
import { sparseWeights, study, total, withSample } from "./studies.js";

const design = { design: "cch", subcohort: "subcohort" };

describe.each([
  ["prentice", prenticeModel(), [0.7345674311, 0.1684963496]],
  ["self-prentice", selfPrenticeModel(), [0.7362370808, 0.1684963496]],
])("%s", (name, model, reference) => {
  it("has the estimates and standard errors of survival's cch on the Wilms data", () => {
    const data = readData("des-nwtco.csv");
    const stages = Object.fromEntries(
      ["II", "III", "IV"].map((level) => [level, data.stage.map((stage) => Number(stage === level))]),
    );
    const fit = study(model, { ...data, ...stages }, ["II", "III", "IV", "unfav", "age"], design).fit();
    expectClose([fit.coefficients[0], Math.sqrt(fit.variance()[0])], reference, 1e-7);
  });

  it.each([{}, { entry: "entry" }])(
    "solves its weighted equation, with the subcohort's baseline, given %j",
    (outcome) => {
      const data = withSample(simulate(200, { ties: true }), { design: "cch", size: 40 }, outcome);
      const { fit, rows } = study(
        name === "prentice" ? prenticeModel({ ties: "breslow" }) : model,
        data,
        ["x"],
        design,
        outcome,
      );
      const w = sparseWeights(data);
      const weighted = fit(w, fit());
      const rate = (i) => w[i] * Math.exp(weighted.coefficients[0] * data.x[i]);
      const cases = rows.filter((j) => data.event[j] && w[j] > 0);
      const members = (j) =>
        rows.filter(
          (i) =>
            w[i] > 0 &&
            data.subcohort[i] &&
            data.time[i] >= data.time[j] &&
            (!outcome.entry || data.entry[i] < data.time[j]),
        );
      const outsiders = (j) =>
        cases.filter((i) => name === "prentice" && !data.subcohort[i] && data.time[i] === data.time[j]);
      const gradient = total(cases, (j) => {
        const set = [...members(j), ...outsiders(j)];
        return set.length && w[j] * (data.x[j] - total(set, (i) => rate(i) * data.x[i]) / total(set, rate));
      });
      expectClose(gradient, 0, 1e-7);
      const hazard = total(cases, (j) => (data.time[j] <= 2 && members(j).length ? w[j] / total(members(j), rate) : 0));
      const fraction = total(w, (weight, i) => weight * data.subcohort[i]) / total(w);
      expectClose(weighted.risk({ names: ["x"], columns: [Float64Array.of(0)] }, 2), [
        1 - Math.exp(-fraction * hazard),
      ]);
    },
  );

  it("keeps its variance through later fits", () => {
    const data = withSample(simulate(200), { design: "cch", size: 60 });
    const { fit } = study(model, data, ["x", "z"], design);
    const [expected, first] = [fit().variance(), fit()];
    fit(sparseWeights(data));
    expectClose(first.variance(), expected);
  });

  const small = {
    time: [1, 2, 3, 4, 5, 6, 7],
    event: [1, 0, 1, 0, 0, 0, 1],
    x: [1, 0, 2, 3, 0, 1, 1],
    arm: [0, 0, 0, 1, 0, 1, 1],
    subcohort: [0, 1, 0, 1, 1, 0, 0],
    sampled: [1, 1, 1, 1, 1, 0, 1],
  };

  it("warns of an event at which nobody in the subcohort is at risk", () => {
    expect(study(model, small, ["x"], design).fit().warnings[0].message).toMatch(/1 of the events/);
  });

  it.each([
    [{ sampled: [1, 1, 0, 1, 1, 0, 1] }, {}, "bad-design", /row 3 is an unsampled case/],
    [
      { sampled: [1, 1, 1, 1, 1, 1, 1] },
      { cohortSize: 7 },
      "bad-design",
      /row 6 is a sampled non-case outside the subcohort/,
    ],
    [{}, { strata: ["arm"] }, "usage", /no --strata\. Use cox/],
    [{}, { subcohort: undefined }, "usage", /needs --design cch and --subcohort/],
    [{ x: [9, 0, 8, 1, 0, 1, 7] }, {}, "fit-failed", /"x" is infinite/],
  ])("refuses %j with %j", (changes, options, code, pattern) => {
    expect(
      expectRefusal(() => study(model, { ...small, ...changes }, ["x"], { ...design, ...options }).fit(), pattern).code,
    ).toBe(code);
  });
});
