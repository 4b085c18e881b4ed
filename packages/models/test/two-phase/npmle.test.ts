import { expectClose, expectRefusal, readData, seededRandom, simulate } from "@tdroc/testing";
import { describe, expect, it } from "vitest";
import { coxModel, npmleModel } from "../../src/index.js";
import { DecayKernel } from "../../src/two-phase/decay-kernel.js";
import { sparseWeights, study, total, withSample } from "./studies.js";

describe("npmle", () => {
  it("matches a direct maximisation of the likelihood", () => {
    const fit = study(npmleModel(), readData("des-cch-small.csv"), ["y", "z"], { design: "cch", strata: ["z"] }).fit();
    expectClose(fit.coefficients, [1.079769357, 0.2366091768], 1e-6);
    expectClose(total(fit.weights), 400, 1e-6);
    expect(fit.warnings.map(({ code }) => code)).toEqual(["npmle-assumptions"]);
  });

  it("is Breslow's Cox fit when everyone is sampled", () => {
    const data = { ...simulate(150, { ties: true }), sampled: Array(150).fill(1) };
    const [npmle, cox] = [npmleModel(), coxModel({ ties: "breslow" })].map((model) =>
      study(model, data, ["x", "z"], { design: "cch", cohortSize: 150 }),
    );
    expectClose(npmle.fit(data.weight).risk(npmle.covariates, 1), cox.fit(data.weight).risk(cox.covariates, 1), 1e-7);
  });

  it.each([
    ["tied times", (data) => data.time.map((time) => Math.ceil(time * 4) / 4)],
    ["hazards that differ by many orders", (data) => data.time.map((time, i) => time * Math.exp(-3 * data.x[i]))],
  ])("is a fixed point of the plain EM step, with weights, unsampled cases and %s", (_, timeOf) => {
    const options = { design: "cch", strata: ["arm"] };
    const cohort = simulate(200);
    const data = withSample(
      { ...cohort, time: timeOf(cohort) },
      { ...options, sizes: { "case/a": 30, "noncase/a": 15, "noncase/b": 15 } },
    );
    const w = sparseWeights(data);
    const { fit, rows } = study(npmleModel(), data, ["x"], options);
    const { coefficients, weights, save } = fit(w, fit());
    const { centre, baseline } = save([]);
    const rates = rows.map((k) => Math.exp(coefficients[0] * data.x[k] - centre));
    const hazardAt = (time) => baseline.values[baseline.times.findLastIndex((step) => step <= time)] ?? 0;
    const shares = data.time.map((time, i) => {
      const joint = rows.map((row, k) =>
        data.sampled[i]
          ? Number(row === i)
          : (data.arm[row] === data.arm[i]) *
            weights[k] *
            rates[k] ** data.event[i] *
            Math.exp(-hazardAt(time) * rates[k]),
      );
      const all = total(joint);
      return joint.map((value) => (w[i] * value) / all);
    });
    expectClose(
      weights,
      rows.map((_, k) => total(shares, (share) => share[k])),
      1e-6,
    );
    const expectedRates = shares.map((share) => total(share, (value, k) => value * rates[k]));
    const stepOf = (j) => w[j] && w[j] / total(expectedRates, (rate, i) => rate * (data.time[i] >= data.time[j]));
    const steps = data.event.map((event, j) => event && stepOf(j));
    const horizon = data.time.toSorted((a, b) => a - b)[150];
    expectClose(total(steps, (step, j) => step * (data.time[j] <= horizon)) / hazardAt(horizon), 1, 1e-6);
    const gradient = total(shares, (share, i) =>
      total(share, (value, k) => value * data.x[rows[k]] * (data.event[i] - hazardAt(data.time[i]) * rates[k])),
    );
    expectClose(gradient, 0, 1e-5);
  });

  it.each([
    [{ entry: "entry" }, /entry/],
    [{ event: "status", cause: 1 }, /competing/],
  ])("refuses %j", (outcome, pattern) => {
    const data = withSample(simulate(100), { design: "cch", size: 30 }, outcome);
    expectRefusal(() => study(npmleModel(), data, ["x"], { design: "cch" }, outcome), pattern);
  });
});

it.each([0.1, 1, 4])("the decay kernel keeps 11 digits where log rates have the SD %d", (spread) => {
  const { normal } = seededRandom(1);
  const levels = Float64Array.from({ length: 80 }, (_, c) => (c ? Math.exp(2 * normal()) : 0)).sort();
  const rates = Float64Array.from({ length: 60 }, () => Math.exp(spread * normal()));
  const kernel = new DecayKernel(80, 60);
  kernel.set(levels, rates, rates);
  const entry = (level, rate) => Math.exp(-level * (rate - Math.min(...rates)));
  const [byLevel, byRate] = [new Float64Array(80), new Float64Array(60)];
  kernel.sumOverRates(rates, byLevel);
  kernel.sumOverLevels(new Float64Array(80).fill(1), byRate);
  expectClose(
    byLevel.map((sum, c) => sum / total(rates, (rate) => rate * entry(levels[c], rate))),
    Array(80).fill(1),
    1e-11,
  );
  expectClose(
    byRate.map((sum, k) => sum / total(levels, (level) => entry(level, rates[k]))),
    Array(60).fill(1),
    1e-11,
  );
});
