import { randomStreams } from "@tdroc/core/random";
import { readOutcome, toTable } from "@tdroc/core";
import { drawSample } from "@tdroc/designs";
import { expectClose } from "@tdroc/testing";
import { expect, test } from "vitest";
import { designSimulate, evaluate, fit, simulateCohort } from "../src/index.js";

const scenario = { cohort: 300, hr: [3, 1.5], correlation: 0.5, censor: [0.5, 2] };
const base = { ...scenario, design: "cch", size: 80, scores: [{ marker: "y1" }], at: [1], runs: 4 };
const outcome = { time: "time", event: "event" };

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const variance = (values) =>
  (mean(values.map((value) => (value - mean(values)) ** 2)) * values.length) / (values.length - 1);

test("a cohort has the markers, hazard and censoring of its scenario", async () => {
  const cohort = simulateCohort({ ...scenario, cohort: 20_000 }, 5);
  const { y1, y2, z2, time, event } = cohort;
  const product = (a, b) => mean(a.map((value, i) => value * b[i]));
  expectClose([mean(y1), product(y1, y1), product(y2, y2), product(y1, y2)], [0, 1, 1, 0.5], 0.03);
  expect(z2).toEqual(y2.map((value) => +(value > 0)));
  expect(time.every((value, i) => value <= 2 && (event[i] === 1 || value >= 0.5))).toBe(true);
  const exposure = time.map((value, i) => value * 3 ** y1[i] * 1.5 ** y2[i]);
  expectClose(mean(event) / mean(exposure), 0.1, 0.005);
  const { rows } = await fit(cohort, { ...outcome, scores: [{ model: "cox:y1+y2" }] });
  expectClose([rows[0].estimate, rows[1].estimate], [Math.log(3), Math.log(1.5)], 0.06);
});

test.for([
  [{ design: "cch", size: 80 }, { subcohort: "subcohort" }, { scores: [{ marker: "y1" }, { marker: "y2" }] }],
  [
    { design: "ncc", controls: 1 },
    { set: "set" },
    { scores: [{ model: "cox:y1+y2" }], cv: 3, cvRepeats: 2, replicates: 10 },
  ],
  [
    { design: "ncc", controls: 1 },
    { set: "set", augment: "y2" },
    { scores: [{ model: "cox:y1" }], replicates: 10 },
  ],
])("the rows summarise what fit and evaluate give in each run of %j", async ([draw, described, analysis]) => {
  const runs = await Promise.all([0, 1, 2, 3].map((run) => analyseRun(run, draw, described, analysis)));
  const { rows } = await designSimulate({
    ...scenario,
    ...draw,
    augment: described.augment,
    ...analysis,
    at: [1],
    runs: 4,
    seed: 9,
  });
  expect(rows).toHaveLength(2 * runs[0].full.length);
  rows.forEach((row, k) => {
    const values = (group, field) => runs.map((run) => run[group][k >> 1][field]);
    const [own, full] = [values(row.group, "estimate"), values("full", "estimate")];
    const upper = values(row.group, "upper");
    const covers = values(row.group, "lower").map((lower, run) => +(lower <= mean(full) && mean(full) <= upper[run]));
    expectClose(
      [row.estimate, row.sd ** 2, row.se, row.coverage, row.bias ?? 0, row.are ?? 1],
      [
        mean(own),
        variance(own),
        mean(values(row.group, "se")),
        mean(covers),
        mean(own) - mean(full),
        variance(full) / variance(own),
      ],
      1e-8,
    );
  });
});

/** One run, from its stream and the public functions. */
async function analyseRun(run, draw, described, { scores, replicates, ...validation }) {
  const random = randomStreams(9)(run);
  const cohort = simulateCohort(scenario, random);
  const seed = random.below(2 ** 32);
  const table = toTable(cohort);
  const {
    sampled,
    subcohort = sampled,
    set = sampled,
  } = drawSample(table, readOutcome(table, outcome).cohort, draw, random);
  const analyse = async (design) => {
    const [data, plan] = [
      { ...cohort, sampled, subcohort, set },
      { ...outcome, ...design, scores, replicates, seed },
    ];
    const coefficients = scores[0].model ? (await fit(data, plan)).rows.filter(({ term }) => term) : [];
    return [...coefficients, ...(await evaluate(data, { ...plan, ...validation, at: [1] })).rows];
  };
  return { full: await analyse({}), design: await analyse({ design: draw.design, sampled: "sampled", ...described }) };
}

test.for([
  ["prentice", {}],
  ["npmle", {}],
  ["clogit", { design: "ncc", size: undefined, controls: 2 }],
])("%s is set against the Cox model of the full cohort", async ([kind, draw]) => {
  const simulate = (model) =>
    designSimulate({ ...base, ...draw, scores: [{ model: `${model}:y1` }], method: "model", ci: "none" });
  const [own, cox] = await Promise.all([simulate(kind), simulate("cox")]);
  expect(own.rows.map(({ estimate }, k) => estimate === cox.rows[k].estimate)).toEqual([true, false, true, false]);
  expect(own.failed).toBe(0);
});

test("failed runs are counted, and the first is explained", async () => {
  const rare = { ...scenario, rate: 0.002 };
  const streamOf = randomStreams(1);
  const isEmpty = Array.from({ length: 20 }, (_, run) => {
    const { time, event } = simulateCohort(rare, streamOf(run));
    return !event.some((status, i) => status === 1 && time[i] <= 1);
  });
  const empty = isEmpty.filter(Boolean).length;
  const { failed, rows, warnings } = await designSimulate({ ...base, ...rare, runs: 20, ci: "none" });
  expect(empty).toBeGreaterThan(0);
  expect([failed, rows[1].runs]).toEqual([empty, 20 - empty]);
  expect(warnings[0].message).toMatch(new RegExp(`^${empty} of 20 runs failed.*run ${isEmpty.indexOf(true) + 1}:`));
  await expect(designSimulate({ ...base, at: [5] })).rejects.toThrow(/4 of 4 runs failed.*end of follow-up/);
});

test("it reports progress, and stops when told to", async () => {
  const controller = new AbortController();
  const run = {
    signal: controller.signal,
    onProgress: (done, total) => controller.abort(`${done < total} of ${total}`),
  };
  await expect(designSimulate({ ...base, runs: 100_000 }, run)).rejects.toBe("true of 100000");
});

test.for([
  [{ hr: [3] }, /--hr/],
  [{ censor: [2, 1] }, /--censor/],
  [{ correlation: 2 }, /--correlation/],
  [{ runs: 1 }, /--runs/],
  [{ design: undefined }, /--design/],
  [{ size: 301 }, /--size/],
  [{ match: ["z2"] }, /--match belongs/],
  [{ by: "z1" }, /no option "by"/],
  [{ ci: "bootstrap" }, /--ci must be one of auto, influence, perturb, none/],
  [{ ci: "none", replicates: 10 }, /--replicates/],
  [{ scores: [{ marker: "age" }] }, /y1, y2, z1, z2/],
  [{ measures: ["coef@term=y1"] }, /always gives the coefficients/],
  [{ size: undefined, controls: 1, scores: [{ model: "prentice:y1" }] }, /--size/],
])("%j is wrong usage", async ([change, message]) => {
  const refusal = { code: "usage", template: expect.stringMatching(message) };
  await expect(designSimulate({ ...base, ...change })).rejects.toMatchObject(refusal);
});
