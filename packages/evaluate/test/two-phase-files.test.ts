import { expectClose, pickRows, readData, shuffleRows } from "@tdroc/testing";
import { describe, expect, test } from "vitest";
import { evaluate, fit } from "../src/index.js";

const outcome = { time: "time", event: "event" };
const accuracy = { scores: [{ marker: "y" }], at: [2], measures: ["auc", "prevalence", "ppv@cutoff=1"] };
const refusal = (pattern) => ({ template: expect.stringMatching(pattern) });
const fieldOf = ({ rows }, field) => rows.map((row) => row[field]);

describe("a case-cohort sample without its cohort", () => {
  const sample = readData("file-cch.csv");
  const plan = { ...outcome, ...accuracy, design: "cch", cohortSize: 1500 };

  test("has the estimates of its weights, and a closed form that agrees with perturbation", async () => {
    const w = sample.event.map((event) => (event ? 1 : (1500 - 101) / 187));
    const closed = await evaluate(sample, plan);
    const weighted = await evaluate({ ...sample, w }, { ...outcome, ...accuracy, weights: "w" });
    const perturbed = await evaluate(sample, { ...plan, ci: "perturb" });
    expectClose(fieldOf(closed, "estimate"), fieldOf(weighted, "estimate"));
    expectClose(
      closed.rows.map(({ se }, k) => se / perturbed.rows[k].se),
      [1, 1, 1],
      0.07,
    );
  });

  test("is not taken for a cohort without --design, nor its subgroup for a sample of the whole", async () => {
    await expect(evaluate(sample, { ...outcome, ...accuracy })).rejects.toMatchObject(refusal(/--cohort-size/));
    await expect(evaluate(sample, { ...plan, where: "y>0" })).rejects.toMatchObject(refusal(/107 of the 288/));
  });

  test("may have a row for each endpoint", async () => {
    const twice = pickRows(sample, [...sample.id.keys(), ...sample.id.keys()]);
    const endpoint = twice.id.map((_, row) => (row < 288 ? "OS" : "PFS"));
    const chosen = await evaluate({ ...twice, endpoint }, { ...plan, id: "id", where: "endpoint=OS" });
    expect(chosen.rows).toEqual((await evaluate(sample, plan)).rows);
  });
});

test.each([
  ["file-cch.csv", { design: "cch", cohortSize: 1500 }],
  ["des-ncc.csv", { design: "ncc", sampled: "sampled", controls: 2 }],
])("ending follow-up early leaves the weights of %s as they were drawn", async (file, design) => {
  const plan = { ...outcome, ...design, ...accuracy, at: [1], censoring: "marginal" };
  const [whole, cut] = [
    await evaluate(readData(file), plan),
    await evaluate(readData(file), { ...plan, censorAt: 1.2 }),
  ];
  expect(cut.counts.events).toBeLessThan(whole.counts.events);
  for (const field of ["estimate", "se"]) expectClose(fieldOf(cut, field), fieldOf(whole, field));
});

describe("a long file of matched sets", () => {
  const [cohort, sets, alone] = ["file-ncc-cohort.csv", "file-ncc-sets.csv", "file-ncc.csv"].map(readData);
  const design = { design: "ncc", id: "id", set: "set" };
  const withCohort = { ...outcome, ...design, sets, setCase: "case" };
  const clogit = { scores: [{ model: "clogit:y" }] };

  test("gives the same hazard ratio alone as with its cohort, also where tied cases share a set", async () => {
    const caseTime = new Map(alone.set.map((set, row) => [set, alone.time[row]]));
    const coarse = (time) => Math.ceil(4 * time);
    const pooled = { ...sets, set: sets.set.map((set) => coarse(caseTime.get(set))) };
    const isFirst = (row) =>
      !pooled.id.some(
        (id, k) =>
          id === pooled.id[row] &&
          pooled.set[k] === pooled.set[row] &&
          (pooled.case[k] > pooled.case[row] || (pooled.case[k] === pooled.case[row] && k < row)),
      );
    const eventTime = new Map(cohort.id.map((id, row) => [id, cohort.event[row] && coarse(cohort.time[row])]));
    const isAtRisk = (row) => pooled.case[row] || eventTime.get(pooled.id[row]) !== pooled.set[row];
    const tied = pickRows(
      pooled,
      [...pooled.id.keys()].filter((row) => isFirst(row) && isAtRisk(row)),
    );
    for (const [whole, listed] of [
      [cohort, sets],
      [{ ...cohort, time: cohort.time.map(coarse) }, tied],
    ]) {
      const [own] = (await fit(listed, { time: "set", event: "case", ...design, ...clogit })).rows;
      const [within] = (await fit(whole, { ...withCohort, sets: shuffleRows(listed), ...clogit })).rows;
      expectClose([within.estimate, within.se], [own.estimate, own.se], 1e-9);
    }
  });

  test.each([
    [{ scores: [{ model: "cox:y" }] }, /need the cohort/],
    [{ ...clogit, at: [2] }, /need the cohort/],
    [{ scores: [{ model: "cox:y" }], design: undefined, set: undefined, id: "none" }, /--design ncc --set set/],
  ])("alone refuses %j", async (plan, pattern) => {
    await expect(fit(alone, { time: "time", event: "case", ...design, ...plan })).rejects.toMatchObject(
      refusal(pattern),
    );
  });

  test.each([
    ["id", 1, 9999, /9999.*not in the cohort/],
    ["case", 0, 0, /Set 55.*no row/],
    ["case", 1, 2, /must be 1 or 0/],
    ["y", 28, 7, /disagree in column "y"/],
  ])("with its cohort refuses a wrong %s", async (name, row, value, pattern) => {
    const spoilt = { ...sets, [name]: sets[name].with(row, value) };
    await expect(evaluate(cohort, { ...withCohort, ...accuracy, sets: spoilt })).rejects.toMatchObject(
      refusal(pattern),
    );
  });
});
