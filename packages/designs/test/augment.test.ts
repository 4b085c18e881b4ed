import { expectClose, expectRefusal, readData, simulate } from "@tdroc/testing";
import { describe, expect, it } from "vitest";
import { augmentDesign, samplingWeights } from "../src/index.js";
import { designOf, inCohortOrder, multipliers, streams, total, variance, withSample } from "./studies.js";

const termsOf = (design, columns) => ({
  names: Object.keys(columns),
  columns: Object.values(columns).map((column) => Float64Array.from(inCohortOrder(design, column))),
});

describe.each([
  [{ design: "cch", strata: ["arm"] }, { sizes: { "noncase/a": 30, "noncase/b": 40, "case/b": 30 } }, {}],
  [{ design: "ncc" }, { controls: 1, caseFraction: 0.4 }, { set: "set" }],
])("raking under %j", (options, draw, known) => {
  const data = withSample(simulate(400), { ...options, ...draw });
  const plain = designOf(data, { ...options, ...known });
  const terms = termsOf(plain, { x: data.x, time: data.time });
  const design = augmentDesign(plain, terms);
  const { sampled, cohort } = design.twoPhase;

  it("reproduces the cohort's totals among cases and among non-cases, in replicates too", () => {
    const xi = multipliers(400, streams(1));
    const pairs = [
      [design.weights, xi.map(() => 1)],
      [design.replicateWeights(xi, streams(2)), xi],
    ];
    const indicators = design.strata.labels.map((_, l) => design.strata.codes.map((code) => Number(code === l)));
    for (const [weights, cohortWeights] of pairs) {
      for (const column of [...terms.columns, ...indicators]) {
        for (const status of [0, 1]) {
          const value = (i) => (cohort.status[i] === status && design.probability[i] > 0 ? column[i] : 0);
          expectClose(
            total(weights, (w, k) => w * value(sampled[k])),
            total(cohortWeights, (w, i) => w * value(i)),
            1e-8,
          );
        }
      }
    }
  });

  it("drops terms that are already spanned", () => {
    const spanned = {
      one: data.x.map(() => 0.1),
      x: data.x,
      twice: data.x.map((x) => 2 * x + 1),
      event: data.event,
      time: data.time,
    };
    expectClose(augmentDesign(plain, termsOf(plain, spanned)).weights, design.weights, 1e-8);
  });

  it("leaves no sampling variance in a total that the terms fix", () => {
    const valuesOf = (column) => Float64Array.from(sampled, (i) => column[cohort.rows[i]]);
    expectClose(design.samplingVariance(valuesOf(data.x)), 0);
  });

  it("refuses totals that no weights can reach, and missing values", () => {
    const rake = (column) => () => augmentDesign(plain, termsOf(plain, { column }));
    expectRefusal(rake(data.sampled), /--augment has no solution/);
    expectRefusal(rake(data.x.map((x, i) => x + 50 * data.sampled[i])), /--augment has no solution/);
    expectRefusal(rake(data.x.map((x, i) => (i === 4 ? NaN : x))), /missing at row 5/);
  });
});

it.each([
  [{ design: "cch", strata: ["z"] }, "des-cch.csv"],
  [{ design: "ncc", set: "set" }, "des-ncc-half.csv"],
])("the closed form through raking agrees with replicates under %j", (options, file) => {
  const data = readData(file);
  const plain = designOf(data, options);
  const { sampled, cohort } = plain.twoPhase;
  const guess = data.y.map((_, row) => Math.sin(row));
  const design = augmentDesign(plain, termsOf(plain, { guess, time: data.time }));
  const u = Float64Array.from(sampled, (i) => data.y[cohort.rows[i]] + 2 * guess[cohort.rows[i]]);
  const replicates = Array.from({ length: 600 }, (_, b) => {
    const random = streams(b);
    return total(design.replicateWeights(multipliers(cohort.size, random), random), (w, k) => w * u[k]);
  });
  expectClose(Math.sqrt(variance(replicates) / design.variance(u)), 1, 0.08);
  expect(design.variance(u)).toBeLessThan(0.6 * plain.variance(u));
});

describe("samplingWeights", () => {
  it("has the raked weights of survey's calibrate, in the order of the input", () => {
    const { time, event, sampled, z, old } = readData("des-cch.csv");
    const { weights } = samplingWeights({ time, event, sampled, design: "cch", strata: { z }, augment: { old, time } });
    expectClose([weights[0], weights[1], weights[4]], [0, 1, 8.69573781], 1e-7);
  });

  it("has the probabilities of multipleNCC, with or without the sets", () => {
    const { time, event, sampled, set } = readData("des-ncc.csv");
    for (const known of [{ controls: 2 }, { set }]) {
      expectClose(
        samplingWeights({ time, event, sampled, design: "ncc", ...known }).probability.slice(0, 2),
        [0.2631481417, 1],
        1e-9,
      );
    }
  });

  it.each([
    [{ strata: [0, 0, 1] }, /object of columns/],
    [{ strata: { sex: [0, 1] } }, /"strata.sex" has 2 values/],
    [{ match: { sex: [0, 1, 1] } }, /--match belongs to --design ncc/],
    [{ weights: [1, 1, 1] }, /its own weights/],
    [{ sampled: undefined }, /needs --sampled/],
  ])("refuses %j", (wrong, pattern) => {
    expectRefusal(
      () => samplingWeights({ time: [1, 2, 3], event: [1, 0, 0], sampled: [1, 1, 0], design: "cch", ...wrong }),
      pattern,
    );
  });
});
