import { expectClose, expectRefusal, readData, simulate } from "@tdroc/testing";
import { describe, expect, it } from "vitest";
import { clogitModel } from "../../src/index.js";
import { COX_SAVING } from "../../src/cox/saved.js";
import { sparseWeights, study, total, withSample } from "./studies.js";

const design = { design: "ncc", set: "set" };
const matched = { ...design, match: ["z"] };

describe("clogit", () => {
  it("has the estimate and standard error of survival's clogit", () => {
    const fit = study(clogitModel(), readData("des-ncc-entry.csv"), ["y"], matched, { entry: "entry" }).fit();
    expectClose([fit.coefficients[0], Math.sqrt(fit.variance()[0])], [1.240304644, 0.1809099151], 1e-7);
  });

  it("has survival's exact fit to sets with several cases, and no risks without their cohort", () => {
    const { time, id, ...rest } = readData("file-ncc.csv");
    const set = time.map((value) => Math.ceil(4 * value));
    const data = { y: rest.y, z: id.map((value) => value % 3), time: set, event: rest.case, set };
    const { fit, covariates } = study(clogitModel(), data, ["y", "z"], { ...design, sampled: undefined });
    const { coefficients, variance, loglik, risk } = fit();
    expectClose(coefficients, [0.939054862535, 0.0387040459975], 1e-7);
    expectClose([variance()[0], variance()[3]].map(Math.sqrt), [0.144552581304, 0.159803428283], 1e-7);
    expectClose(loglik, -141.117762543, 1e-7);
    expectRefusal(() => risk(covariates, 1), /need the cohort/);
  });

  it("solves its weighted equation, with each group's Langholz–Borgan baseline", () => {
    const [options, outcome] = [{ design: "ncc", match: ["arm"] }, { entry: "entry" }];
    const data = withSample(simulate(200, { ties: true }), { ...options, controls: 3, caseFraction: 0.7 }, outcome);
    const { fit, rows, covariates } = study(clogitModel(), data, ["x"], { ...options, set: "set" }, outcome);
    const w = sparseWeights(data);
    const weighted = fit(w, fit());
    const rate = (i) => Math.exp(weighted.coefficients[0] * data.x[i]);
    const cases = rows.filter((j) => w[j] > 0 && data.set[j].includes("*"));
    const setOf = (j) => [
      j,
      ...rows.filter((i) => w[i] > 0 && data.set[i].split(";").includes(data.set[j].match(/(\d+)\*/)[1])),
    ];
    expectClose(
      total(cases, (j) => w[j] * (data.x[j] - total(setOf(j), (i) => rate(i) * data.x[i]) / total(setOf(j), rate))),
      0,
      1e-7,
    );

    const fraction = total(cases, (j) => w[j]) / total(w, (weight, i) => weight * data.event[i]);
    const atRisk = (j) =>
      total(
        w,
        (weight, i) =>
          weight * (data.arm[i] === data.arm[j] && data.entry[i] < data.time[j] && data.time[j] <= data.time[i]),
      );
    const hazard = (arm) =>
      total(
        cases.filter((j) => data.arm[j] === arm && data.time[j] <= 1),
        (j) => (w[j] * setOf(j).length) / (fraction * atRisk(j) * total(setOf(j), rate)),
      );
    const hazards = { a: hazard("a"), b: hazard("b") };
    expectClose(
      weighted.risk(covariates, 1),
      rows.map((i) => 1 - Math.exp(-hazards[data.arm[i]] * rate(i))),
    );
    expectClose(weighted.score(covariates, 1), weighted.risk(covariates, 1));
    expect(weighted.scoreVaries).toBe(true);
  });

  it("is saved as a Cox model is, unless it is matched", () => {
    const { fit, covariates } = study(clogitModel(), readData("des-ncc.csv"), ["y"], design);
    const { coefficients, save, risk } = fit();
    const parameters = JSON.parse(
      JSON.stringify(save([]), (_, value) => (ArrayBuffer.isView(value) ? [...value] : value)),
    );
    expect(COX_SAVING.restore({ coefficients, names: ["y"], parameters }).risk(covariates, 1)).toEqual(
      risk(covariates, 1),
    );
    expectRefusal(
      () => study(clogitModel(), readData("des-ncc-matched.csv"), ["y"], matched).fit().save([]),
      /cannot be saved/,
    );
  });

  it("refuses a matching variable as a term, subjects without groups, and unknown sets", () => {
    const data = readData("des-ncc-matched.csv");
    expectRefusal(
      () => study(clogitModel(), data, ["y", "z"], matched).fit(),
      /"z" is constant within every matched set/,
    );
    const { fit, covariates } = study(clogitModel(), data, ["y"], matched);
    expectRefusal(() => fit().risk({ ...covariates, groups: undefined }, 1), /each subject's group/);
    expectRefusal(
      () => study(clogitModel(), data, ["y"], { design: "ncc", controls: 1 }),
      /needs --design ncc and --set/,
    );
  });
});
