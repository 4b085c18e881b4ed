import { expectClose, expectRefusal, readData, shuffleRows, simulate } from "@tdroc/testing";
import { describe, expect, it } from "vitest";
import { horizonWarnings } from "../src/index.js";
import { designOf, inCohortOrder, multipliers, sampledRows, streams, total, variance, withSample } from "./studies.js";

/** The sets of a drawn sample, found straight from the definitions. */
function naiveSets(data, { match }, { entry }) {
  const rows = [...data.time.keys()];
  return rows
    .filter((j) => data.set[j].includes("*"))
    .map((j) => {
      const label = data.set[j].match(/(\d+)\*/)[1];
      const eligible = rows.filter(
        (i) =>
          i !== j &&
          (!match || data.arm[i] === data.arm[j]) &&
          (!entry || data.entry[i] < data.time[j]) &&
          data.time[j] <= data.time[i],
      );
      const controls = rows.filter((i) => data.set[i].split(";").includes(label));
      return { indexCase: j, eligible, controls, chance: eligible.length ? controls.length / eligible.length : 0 };
    });
}

describe.each([
  ["plain", false, {}, {}, 1],
  ["tied and matched", true, { match: ["arm"] }, {}, 1],
  ["with entry", false, {}, { entry: "entry" }, 1],
  ["tied and matched, with entry", true, { match: ["arm"] }, { entry: "entry" }, 1],
  ["with half the cases", true, { match: ["arm"] }, { entry: "entry" }, 0.5],
])("a nested case-control design, %s,", (_, ties, matching, outcome, caseFraction) => {
  const options = { design: "ncc", ...matching };
  const data = withSample(simulate(150, { ties, seed: 3 }), { ...options, controls: 2, caseFraction }, outcome);
  const design = designOf(data, { ...options, set: "set" }, outcome);
  const sets = naiveSets(data, matching, outcome);
  const setsOf = (row) => sets.filter(({ eligible }) => eligible.includes(row));
  const missed = data.time.map((_, row) => setsOf(row).reduce((q, { chance }) => q * (1 - chance), 1));
  const rows = sampledRows(design);

  it("draws as many eligible controls as it can, up to the number asked for", () => {
    expect(sets.length).toBe(Math.round(caseFraction * total(data.event)));
    for (const { eligible, controls } of sets) {
      expect(controls.length).toBe(Math.min(2, eligible.length));
      expect(eligible).toEqual(expect.arrayContaining(controls));
    }
  });

  it("has Samuelsen's probabilities, in any order of the rows", () => {
    const expected = missed.map((q, row) => 1 - (1 - (data.event[row] * sets.length) / total(data.event)) * q);
    expectClose(data.probability, expected);
    const shuffled = shuffleRows({ ...data, expected });
    const again = designOf(shuffled, { ...options, ...(caseFraction < 1 ? { set: "set" } : { controls: 2 }) }, outcome);
    expectClose(again.probability, inCohortOrder(again, shuffled.expected));
  });

  it("has Samuelsen's variance, with the choice of index cases as one more draw", () => {
    const cases = { eligible: [...data.event.keys()].filter((row) => data.event[row]), controls: sets };
    const u = Float64Array.from(rows, (row) => data.x[row] + 0.3);
    const a = design.weights.map((w, k) => w * (w - 1) * u[k]);
    const competition = total([...sets, cases], ({ eligible, controls: { length: m } }) => {
      const r = eligible.length;
      const terms = a.filter((_, k) => eligible.includes(rows[k]));
      return m < r ? (m / ((r - 1) * (r - m))) * (total(terms) ** 2 - total(terms, (x) => x * x)) : 0;
    });
    expectClose(design.variance(u), total(design.weights, (w, k) => (w * u[k]) ** 2) - competition, 1e-9);
  });

  it("estimates the fractions again in a replicate", () => {
    const xi = multipliers(150, streams(1));
    const weigh = (members) => total(members, (i) => xi[i]);
    const fraction = weigh(sets.map((set) => set.indexCase)) / total(data.event, (event, i) => event * xi[i]);
    const expected = rows.map((row) => {
      const open = setsOf(row).filter(({ chance }) => chance > 0 && chance < 1);
      const power = total(open, (set) => weigh(set.controls) / weigh(set.eligible)) / total(open, (set) => set.chance);
      return xi[row] / (1 - (1 - data.event[row] * fraction) * missed[row] ** (open.length ? power : 1));
    });
    expectClose(design.replicateWeights(Float64Array.from(inCohortOrder(design, xi)), streams(2)), expected, 1e-9);
  });
});

describe("a nested case-control design", () => {
  it("has replicates that agree with the closed form, whether or not the sets are known", () => {
    const data = readData("des-ncc-matched.csv");
    for (const known of [{ set: "set" }, { controls: 1 }]) {
      const design = designOf(data, { design: "ncc", match: ["z"], ...known });
      const event = sampledRows(design).map((row) => data.event[row]);
      const shareOfCases = (weights) => total(weights, (w, k) => w * event[k]) / total(weights);
      const share = shareOfCases(design.weights);
      const u = Float64Array.from(event, (value) => (value - share) / total(design.weights));
      const replicates = Array.from({ length: 1000 }, (_, b) => {
        const random = streams(b);
        return shareOfCases(design.replicateWeights(multipliers(1800, random), random));
      });
      expectClose(Math.sqrt(variance(replicates) / design.variance(u)), 1, 0.08);
    }
  });

  it("lets tied cases share a set, whose controls are drawn from the others", () => {
    const data = {
      time: [1, 1, 2, 3, 4, 5, 6],
      event: [1, 1, 0, 0, 0, 0, 0],
      sampled: [1, 1, 0, 1, 0, 1, 0],
      set: ["9*", "9*", "", 9, "", 9, ""],
    };
    expectClose(designOf(data, { design: "ncc", set: "set" }).weights, [1, 1, 5 / 2, 5 / 2]);
  });

  const small = {
    time: [1, 2, 3, 4, 5, 6],
    event: [0, 1, 1, 0, 0, 0],
    z: [0, 0, 0, 0, 0, 1],
    sampled: [0, 1, 1, 1, 1, 0],
    set: [null, 4, "4; 17*", "04;17", 17, ""],
  };
  const read = (changes, options = {}, outcome = {}) =>
    designOf({ ...small, ...changes }, { design: "ncc", set: "set", ...options }, outcome);

  it("reads sets from a mix of numbers, text and empty cells", () => {
    const { twoPhase, probability } = read({});
    expect(twoPhase.sets.map((set) => [set.indexCase, ...set.controls])).toEqual([
      [1, 2, 3],
      [2, 3, 4],
    ]);
    expectClose(probability, [0, 1, 1, 5 / 6, 5 / 6, 5 / 6]);
  });

  it("warns of subjects for whom nobody stands", () => {
    expect(read({}, { match: ["z"] }).warnings.map(({ code }) => code)).toEqual(["unrepresented-group"]);
    expect(horizonWarnings(read({}), 0.5)[0].message).toMatch(/^1 of/);
    expect(horizonWarnings(read({}), 1)).toEqual([]);
  });

  it.each([
    [{ sampled: [1, 1, 1, 1, 1, 0] }, { set: undefined, controls: 2 }, /row 1 .*never in a risk set/],
    [{ sampled: [0, 1, 0, 1, 1, 0] }, { set: undefined, controls: 2 }, /row 3 .*unsampled cases need --set/],
    [{ sampled: [0, 1, 1, 1, 1, 1] }, {}, /row 6\. .*needs a set/],
    [{ sampled: [0, 1, 1, 1, 0, 0] }, {}, /row 5\. .*cannot have a set/],
    [{ sampled: [1, 1, 1, 1, 1, 0], set: [4, 4, 17, 4, 17, ""] }, {}, /row 1 who is not in the risk set.*time 2/],
    [{ z: [0, 0, 0, 0, 1, 1] }, { match: ["z"] }, /row 5 who is not in the risk set.*--match/],
    [{ set: ["", 4, 17, 4, 9, ""] }, {}, /set 9 must have exactly one case, but none/],
    [{ set: ["", "4*", "4*", 4, 4, ""] }, {}, /one at row 2 and one at row 3/],
    [{ time: [1, 2, 2, 4, 5, 6], set: ["", 4, 4, 4, 4, ""] }, {}, /one at row 2 and one at row 3/],
    [{ set: ["", 4, 17, "4*", 17, ""] }, {}, /its case, at row 4/],
    [{ set: ["", "4;5", 17, 4, 5, ""] }, {}, /same case as set 4/],
    [{ set: ["", 4, 17, "4;4", 17, ""] }, {}, /"4;4" at row 4/],
    [{ set: ["", 4, 17, "4;", 17, ""] }, {}, /"4;" at row 4/],
    [{ event: [0, 0, 0, 0, 0, 0] }, {}, /no events/],
    [{}, { controls: 1 }, /2 controls, but --controls is 1/],
    [{}, { set: undefined }, /needs --controls/],
    [{}, { set: undefined, controls: 1.5 }, /whole number/],
    [{}, { strata: ["z"] }, /--strata belongs to --design cch/],
  ])("refuses %j with %j", (changes, options, pattern) => {
    expectRefusal(() => read(changes, options), pattern);
  });
});
