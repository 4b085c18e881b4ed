import { expectClose, expectRefusal, readData, shuffleRows } from "@tdroc/testing";
import { expect, test } from "vitest";
import { designSample, designWeights, evaluate } from "../src/index.js";

const pbc = readData("pbc.csv");
/** Whole years make large ties, among which only the other columns can fix the draw. */
const tied = { ...pbc, time: pbc.time.map((days) => Math.ceil(days / 365)) };
const outcome = { time: "time", event: "death" };
const DRAWS = [
  { design: "cch", size: 60 },
  { design: "cch", strata: ["sex"], sizes: { "noncase/f": 40, "case/f": 50 } },
  { design: "cch", strata: ["hepato"], controls: 0.5 },
  { design: "ncc", controls: 2, match: ["sex"] },
  { design: "ncc", controls: 1, caseFraction: 0.5 },
];

const column = ({ rows }, field) => rows.map((row) => row[field]);
const withDraw = (data, drawn) => ({
  ...data,
  ...Object.fromEntries(Object.keys(drawn.rows[0]).map((field) => [field, column(drawn, field)])),
});

test.for(DRAWS)("the seed, and not the order of the rows, fixes the draw of %j", (draw) => {
  const lots = (data, seed) =>
    designSample(data, { ...outcome, ...draw, seed })
      .rows.map(({ row, ...lot }) => ({ id: data.id[row - 1], ...lot }))
      .sort((a, b) => a.id - b.id);
  expect(lots(shuffleRows(tied), 3)).toEqual(lots(tied, 3));
  expect(lots(tied, 4)).not.toEqual(lots(tied, 3));
});

test.for(DRAWS)("a draw of %j is analysed as it says, from the sampled markers alone", async (draw) => {
  const drawn = designSample(tied, { ...outcome, ...draw });
  const study = withDraw(tied, drawn);
  const weights = designWeights(study, { ...outcome, ...drawn.analysis });
  expectClose(column(weights, "probability"), study.probability);
  expectClose(
    column(weights, "weight"),
    study.sampled.map((isSampled, row) => isSampled && 1 / study.probability[row]),
  );
  const plan = { ...outcome, ...drawn.analysis, scores: [{ marker: "bili" }], at: [5], ci: "none" };
  const measured = { ...study, bili: study.bili.map((value, row) => (study.sampled[row] ? value : null)) };
  const result = await evaluate(measured, plan);
  expect(result.rows).toEqual((await evaluate(study, plan)).rows);
  expect([result.n, result.counts.events]).toEqual([drawn.n, drawn.counts.events]);
});

test("weights are in the order of the rows", () => {
  const data = { time: [6, 2, 4, 3, 1, 5], event: [0, 1, 0, 1, 0, 0], in: [0, 1, 1, 1, 0, 1] };
  const result = designWeights(data, { time: "time", event: "event", design: "ncc", sampled: "in", controls: 2 });
  // Two of four are drawn at time 2, and two of three at time 3.
  expectClose(column(result, "probability"), [5 / 6, 1, 5 / 6, 1, 0, 5 / 6]);
  expectClose(column(result, "weight"), [0, 1, 1.2, 1, 0, 1.2]);
});

test("raked weights give the cohort's total", () => {
  const drawn = designSample(pbc, { ...outcome, design: "cch", size: 60 });
  const { rows } = designWeights(withDraw(pbc, drawn), { ...outcome, ...drawn.analysis, augment: "age" });
  const total = (weightOf) => pbc.age.reduce((sum, age, row) => sum + age * weightOf(row), 0);
  expectClose(
    total((row) => rows[row].weight),
    total(() => 1),
    1e-4,
  );
});

test.for([
  [designSample, { size: 5 }, /--design is needed/],
  [designSample, { design: "cch", size: 5, sead: 2 }, /Did you mean "seed"/],
  [designSample, { design: "cch", size: 5, weights: "age" }, /no option "weights"/],
  [designSample, { design: "ncc", controls: 1, strata: ["sex"] }, /--strata belongs to --design cch/],
  [designWeights, {}, /--design is needed/],
  [designWeights, { design: "cch", sampled: "death", at: [1] }, /no option "at"/],
])("wrong usage %# is refused", ([action, plan, message]) => {
  expect(expectRefusal(() => action(pbc, { ...outcome, ...plan }), message).code).toBe("usage");
});
