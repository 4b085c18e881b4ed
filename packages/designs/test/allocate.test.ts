import { expectClose, expectRefusal, simulate } from "@tdroc/testing";
import { describe, expect, it } from "vitest";
import { allocate, censusDesign, influenceSds, plannedErrors, replicateSds } from "../src/index.js";
import { cohortOf, designOf, sampledRows, total, withSample } from "./studies.js";

const strata = { sizes: new Int32Array([50, 300, 600]), isCase: [true, false, false] };

describe("allocate", () => {
  it.each([
    ["in proportion to the SDs", [2, 2, 1], { size: 130 }, [0.2, 0.2, 0.1], [10, 60, 60]],
    ["with the excess over 1 shared out again", [100, 2, 1], { size: 170 }, [1, 0.2, 0.1], [50, 60, 60]],
    ["with all cases", [0, 2, 1], { size: 170, allCases: true }, [1, 0.2, 0.1], [50, 60, 60]],
    ["with two from a stratum that tells nothing", [0, 2, 1], { size: 122 }, [0.04, 0.2, 0.1], [2, 60, 60]],
    ["with the rest to such strata", [1, 0, 0], { size: 140 }, [1, 0.1, 0.1], [50, 30, 60]],
    ["by largest remainder", [1, 1, 1], { size: 100 }, [2 / 19, 2 / 19, 2 / 19], [5, 32, 63]],
    ["at the least size", [3, 2, 1], { size: 6 }, [2 / 50, 2 / 300, 2 / 600], [2, 2, 2]],
    ["at the most", [1e9, 2, 1e-9], { size: 950 }, [1, 1, 1], [50, 300, 600]],
  ])("shares a sample %s", (_, sds, options, fractions, sizes) => {
    const allocation = allocate(strata, sds, options);
    expectClose(allocation.fractions, fractions);
    expect([...allocation.sizes]).toEqual(sizes);
  });

  it("refuses a size that the limits cannot meet, and an undefined SD", () => {
    expect(expectRefusal(() => allocate(strata, [1, 1, 1], { size: 53, allCases: true }), /from 54 to 950/).code).toBe(
      "usage",
    );
    expectRefusal(() => allocate(strata, [1, NaN, 1], { size: 100 }), /finite SD/);
  });
});

describe("a pilot", () => {
  const data = withSample(simulate(200), { design: "cch", strata: ["arm"], controls: 0.4 });
  const { table, cohort } = cohortOf(data);
  const pilots = {
    census: censusDesign(table, cohort, ["arm"]),
    sample: designOf(data, { design: "cch", strata: ["arm"] }),
  };
  const derivatives = (pilot) =>
    Float64Array.from(sampledRows(pilot), (row) => 5 * data.event[row] + data.x[row] * (1 + data.event[row]));

  it.each(["census", "sample"])(
    "gives the same SDs by replicates, though a stratum's mean is not 0, in a %s",
    (name) => {
      const [pilot, u] = [pilots[name], derivatives(pilots[name])];
      const sds = influenceSds(pilot, u);
      const resampled = replicateSds(pilot, (weights) => total(weights, (w, k) => w * u[k]), { replicates: 2000 });
      expectClose(
        resampled.map((sd, l) => sd / sds[l]),
        [1, 1, 1, 1],
        0.06,
      );
    },
  );

  it("predicts its own standard error, and a gain from the optimum", () => {
    const { sample } = pilots;
    const u = derivatives(sample);
    const own = Float64Array.from(sample.strata.sizes, (_, l) => sample.probability[sample.strata.codes.indexOf(l)]);
    expectClose(plannedErrors(sample, own, u).optimal ** 2, sample.variance(u), 1e-8);
    const { optimal, proportional } = plannedErrors(
      sample,
      allocate(sample.strata, influenceSds(sample, u), { size: 60 }).fractions,
      u,
    );
    expect(optimal).toBeLessThan(proportional);
    expectClose(
      proportional,
      plannedErrors(
        sample,
        own.map(() => 0.3),
        u,
      ).optimal,
    );
  });

  it("must be a case-cohort study", () => {
    const nested = designOf(withSample(simulate(50), { design: "ncc", controls: 1 }), { design: "ncc", controls: 1 });
    expectRefusal(() => influenceSds(nested, nested.weights), /--design cch/);
  });
});
