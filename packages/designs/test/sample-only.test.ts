import { expectClose, expectRefusal, pickRows, simulate } from "@tdroc/testing";
import { describe, expect, it } from "vitest";
import { samplingWeights } from "../src/index.js";
import { designOf, multipliers, sampledRows, streams, total, variance, withSample } from "./studies.js";

const options = { design: "cch", strata: ["arm"] };
const cohort = withSample(simulate(900), { ...options, sizes: { "noncase/a": 40, "noncase/b": 90 } });
const sample = pickRows(
  cohort,
  [...cohort.time.keys()].filter((row) => cohort.sampled[row]),
);
const inArmA = total(cohort.arm, (arm) => arm === "a");
const cohortSize = { a: inArmA, b: 900 - inArmA };

it("refuses the cases of a second outcome as a sample of the non-cases, until they are a stratum", () => {
  const outcome = { event: "status", cause: 1 };
  expectRefusal(() => designOf(cohort, { design: "cch" }, outcome), /Add the column of --event to --strata/);
  expect(designOf(cohort, { design: "cch", strata: ["status"] }, outcome).strata.labels).toContain("noncase/2");
});

describe("a case-cohort sample without its cohort", () => {
  const design = designOf(sample, { ...options, sampled: undefined, cohortSize });
  const valuesOf = (name) => Float64Array.from(sampledRows(design), (row) => sample[name][row]);

  it("has the weights and the variance that it has within the cohort, and the censoring curve is sampled too", () => {
    const within = designOf(cohort, options);
    expectClose(design.weights, within.weights);
    const [u, c] = [valuesOf("x"), valuesOf("z")];
    expectClose(design.variance(u, c), within.variance(u.map((value, k) => value + c[k])), 1e-8);
  });

  it("has replicates in which the unlisted vary too", () => {
    const u = valuesOf("x").map((x, k) => x + 3 * (1 - valuesOf("event")[k]));
    const replicates = Array.from({ length: 1000 }, (_, b) => {
      const random = streams(b);
      return total(design.replicateWeights(multipliers(u.length, random), random), (w, k) => w * u[k]);
    });
    expectClose(Math.sqrt(variance(replicates) / design.variance(u)), 1, 0.06);
  });

  it("counts listed subjects whose specimens were lost as unsampled", () => {
    const study = { time: [1, 2, 3, 4, 5, 6], event: [1, 1, 0, 1, 0, 0], sampled: [1, 0, 1, 1, 0, 1] };
    expectClose(samplingWeights({ ...study, design: "cch", cohortSize: 103 }).weights, [1.5, 0, 50, 1.5, 0, 50]);
  });

  it("is never taken for the cohort, unless its own size is given", () => {
    const lostOne = sample.sampled.map((_, row) => +(row !== sample.event.indexOf(0)));
    const subcohortOnly = sample.event.map((event, row) => +(!event || row % 5 === 0));
    for (const sampled of [sample.sampled, lostOne, subcohortOnly]) {
      expectRefusal(() => designOf({ ...sample, sampled }, options), /only the sample.*--cohort-size/);
    }
    expectRefusal(() => designOf(sample, { design: "ncc", controls: 1 }), /only the sample.*--sets/);
    const census = designOf(sample, { ...options, cohortSize: sample.time.length });
    expect(new Set(census.weights)).toEqual(new Set([1]));
  });

  it.each([
    [{ cohortSize: 900 }, /size of each.*'a=N,b=N'/],
    [{ cohortSize: { a: 500 } }, /lacks the stratum b/],
    [{ cohortSize: { ...cohortSize, c: 5 } }, /names c, which nobody is in/],
    [{ cohortSize: { a: 500, b: 20 } }, /20 for b, but the file alone has/],
    [{ cohortSize, strata: [] }, /give their columns in --strata/],
    [{ cohortSize: 900.5, strata: [] }, /whole number/],
  ])("refuses %j", (changes, pattern) => {
    expectRefusal(() => designOf(sample, { ...options, ...changes }), pattern);
  });
});
