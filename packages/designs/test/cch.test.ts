import { expectClose, expectRefusal, readData, simulate } from "@tdroc/testing";
import { describe, expect, it } from "vitest";
import { designColumns } from "../src/index.js";
import { designOf, inCohortOrder, multipliers, sampledRows, streams, total, variance, withSample } from "./studies.js";

const options = { design: "cch", strata: ["arm"] };
const outcome = { event: "status", cause: 1 };
const data = withSample(
  simulate(300),
  { ...options, sizes: { "noncase/a": 20, "noncase/b": 35, "case/a": 30 } },
  outcome,
);
const design = designOf(data, options, outcome);
const peersOf = (row) =>
  [...data.time.keys()].filter(
    (i) => data.arm[i] === data.arm[row] && (data.status[i] === 1) === (data.status[row] === 1),
  );

describe("a case-cohort design", () => {
  it("has the probabilities of survey's twophase on the Wilms data", () => {
    const { probability, twoPhase, strata } = designOf(readData("des-nwtco.csv"), { design: "cch", strata: ["local"] });
    expectClose(
      [0, 1, 6].map((row) => probability[twoPhase.cohort.rows.indexOf(row)]),
      [0.184, 0.1674462114, 1],
      1e-9,
    );
    expect(strata.labels).toEqual(["case/0", "case/1", "noncase/0", "noncase/1"]);
  });

  it("takes each stratum's observed fraction, with competing events among the non-cases", () => {
    const fractions = data.time.map((_, row) => total(peersOf(row), (i) => data.sampled[i]) / peersOf(row).length);
    expectClose(design.probability, inCohortOrder(design, fractions));
    expectClose(total(design.weights), 300);
  });

  it("estimates the fractions again in a replicate", () => {
    const byRow = multipliers(300, streams(1));
    const expected = sampledRows(design).map(
      (row) =>
        (byRow[row] * total(peersOf(row), (i) => byRow[i])) / total(peersOf(row), (i) => byRow[i] * data.sampled[i]),
    );
    expectClose(design.replicateWeights(Float64Array.from(inCohortOrder(design, byRow)), streams(2)), expected);
  });

  it("has the variance of Breslow and Wellner", () => {
    const rows = sampledRows(design);
    const [u, c] = [data.x, data.z].map((values) => Float64Array.from(rows, (row) => values[row]));
    const phaseTwo = total(new Set(rows.map((row) => peersOf(row)[0])), (first) => {
      const all = peersOf(first);
      const drawn = all.filter((i) => data.sampled[i]);
      return all.length * (all.length / drawn.length - 1) * variance(drawn.map((i) => data.x[i]));
    });
    expectClose(design.variance(u, c), total(design.weights, (w, k) => w * (u[k] + c[k]) ** 2) + phaseTwo, 1e-8);
  });

  it("warns only of strata that are both small and partly sampled", () => {
    expect(design.warnings).toEqual([]);
    const [warning] = designOf(readData("des-faults.csv"), { design: "cch" }).warnings;
    expect(warning.message).toMatch(/sampled in noncase \(4 of 8\), so/);
  });

  it("names the columns it reads", () => {
    expect(designColumns({ design: "cch", sampled: "s", strata: ["a", "b"], subcohort: "s" })).toEqual(["s", "a", "b"]);
  });

  it.each([
    [{ sampled: "nobody", strata: ["z"] }, "bad-design", /stratum noncase\/1/],
    [{ sampled: "time" }, "bad-value", /2 at row 2\. It must be 0 or 1/],
    [{ strata: ["y"] }, "bad-value", /"y" has no value at row 4.*missing/],
    [{ subcohort: "early" }, "bad-design", /row 1 is in the subcohort but is not sampled/],
    [{ match: ["z"] }, "usage", /--match belongs to --design ncc/],
    [{ controls: 2 }, "usage", /--controls belongs to --design ncc/],
    [{ sampled: undefined }, "usage", /needs --sampled/],
    [{ design: "cohort" }, "usage", /one of cch, ncc/],
  ])("refuses %o", (wrong, code, pattern) => {
    expect(expectRefusal(() => designOf(readData("des-faults.csv"), { design: "cch", ...wrong }), pattern).code).toBe(
      code,
    );
  });
});
