import { toTable } from "@tdroc/core";
import { expectClose, readData, repeatRows, seededRandom, shuffleRows, simulate } from "@tdroc/testing";
import { describe, expect, it } from "vitest";
import { designSample, evaluate, fit, screen } from "../src/index.js";
import job from "../src/job.js";

const many = readData("many.csv");
const outcome = { time: "time", event: "event" };
const numbers = ({ estimate, se, lower, upper }) => [estimate, se, lower, upper];
const names = ({ rows }) => [...new Set(rows.map(({ score }) => score))];

const cohort = simulate(500, { seed: 2, ties: true });
const { normal } = seededRandom(3);
cohort.gappy = cohort.other.map((value, i) => (i % 7 === 0 ? null : value));
cohort.family = cohort.time.map((_, i) => i % 90);
cohort.censors = cohort.time.map((time, i) => normal() - (cohort.event[i] ? 0 : time));
const sampled = (draw) => {
  const { rows } = designSample(cohort, { ...outcome, ...draw });
  return { ...cohort, sampled: rows.map((row) => row.sampled) };
};

describe("a screened marker", () => {
  const ncc = { design: "ncc", controls: 1 };
  it.each([
    ["a cohort", cohort, {}],
    ["marginal censoring", cohort, { censoring: "marginal" }],
    ["censoring by score", cohort, { censoring: "by-score" }],
    ["a model for censoring", cohort, { censoring: "z" }],
    ["competing events that are left out", cohort, { event: "status", cause: 1, competing: "exclude" }],
    ["clusters", cohort, { cluster: "family" }],
    ["weights", cohort, { weights: "weight" }],
    ["competing events", cohort, { event: "status", cause: 1 }],
    ["delayed entry", cohort, { entry: "entry" }],
    ["a case-cohort sample", sampled({ design: "cch", size: 120 }), { design: "cch", sampled: "sampled" }],
    ["a nested case-control sample", sampled(ncc), { ...ncc, sampled: "sampled" }],
  ])("has the AUC of evaluate and the coefficient of fit, with %s", async (_, data, options) => {
    const markers = options.design ? ["x", "censors"] : ["x", "gappy", "censors"];
    const plan = { ...outcome, ...options };
    for (const marker of markers) {
      const adjust = marker === "x" ? undefined : "z+strata(arm)";
      const own = (await screen(data, { ...plan, markers: ["other", marker], at: [0.5, 1.5], adjust })).rows.slice(3);
      const accuracy = await evaluate(data, { ...plan, scores: [{ marker }], at: [0.5, 1.5] });
      const scores = [{ model: `cox:${marker}${adjust ? `+${adjust}` : ""}` }];
      const model = await fit(data, { ...plan, censoring: undefined, competing: undefined, scores });
      expectClose(own.flatMap(numbers), [...accuracy.rows, model.rows[0]].flatMap(numbers), 1e-7);
      expect(own.map(({ n }) => n)).toEqual([accuracy.n, accuracy.n, model.n]);
    }
  });

  it("keeps its p in any order of the rows, and its AUC's p under a falling transform", async () => {
    const plan = { ...outcome, markers: ["G1", "G3", "G9"], at: [2] };
    const { rows } = await screen(many, plan);
    const logP = (found, measure) => found.filter((row) => row.measure === measure).map(({ p }) => Math.log(p));
    const shuffled = await screen(shuffleRows(many), plan);
    expectClose(logP(shuffled.rows, "coef"), logP(rows, "coef"), 1e-6);
    const flipped = await screen({ ...many, G1: many.G1.map((value) => Math.exp(-value)) }, plan);
    expectClose(flipped.rows[0].estimate, 1 - rows[0].estimate);
    expectClose(logP(flipped.rows, "auc"), logP(rows, "auc"), 1e-3);
  });

  it("is not taken for a discovery because one early case is an outlier", async () => {
    const first = many.time.indexOf(Math.min(...many.time.filter((_, i) => many.event[i])));
    const data = { ...many, G9: many.G9.map((value, i) => (i === first ? 4 : value / 4)) };
    const [, coefficient] = (await screen(data, { ...outcome, markers: ["G9"], at: [2] })).rows;
    expect(coefficient.estimate / coefficient.se).toBeGreaterThan(2.6);
    expect(coefficient.p).toBeGreaterThan(0.01);
  });
});

describe("a screen", () => {
  it("goes on past markers that fail, says why, and does not count them as tests", async () => {
    const data = { ...many, text: many.age.map((age) => (age > 60 ? "<LOD" : age)), none: many.age.map(() => null) };
    const { rows, warnings } = await screen(data, { ...outcome, markers: ["Hflat", "text", "none", "G1"], at: [2] });
    const reasons = rows.filter(({ measure }) => measure === "coef").map(({ reason }) => reason);
    expect(reasons).toEqual(
      [/constant/, /"<LOD" at row \d+/, /no values/].map((reason) => expect.stringMatching(reason)).concat(undefined),
    );
    expect(rows.at(-1).q).toBe(rows.at(-1).p);
    expect(warnings[0].message).toMatch(/^3 markers have no test/);
  });

  it("lets no pattern take in a column that has another role", async () => {
    const data = { ...simulate(60), patient_id: Array.from({ length: 60 }, (_, i) => i) };
    const plan = { ...outcome, weights: "weight", adjust: "log(risk)", where: "count>0", at: [1] };
    const found = await screen(data, { ...plan, markers: ["*"] });
    expect(names(found)).toEqual(["status", "entry", "x", "z", "marker", "other", "arm"]);
    await expect(screen(data, { ...plan, markers: ["t*"] })).rejects.toThrow(/another role/);
    await expect(screen(data, { ...plan, markers: ["q*"] })).rejects.toThrow(/matches no column/);
  });

  it("refuses what does not apply", async () => {
    const plan = { ...outcome, markers: ["G*"], at: [2] };
    await expect(screen(many, { ...plan, method: "nne" })).rejects.toThrow(/method/);
    await expect(screen(many, { ...plan, adjust: "Hflat" })).rejects.toThrow(/"Hflat" is constant/);
  });

  const id = cohort.time.map((_, i) => i);
  const genes = { id, G1: cohort.x, G2: cohort.gappy };
  const joined = { ...outcome, id: "id", where: "arm=a", adjust: "z", markers: ["G*"], at: [1] };

  it("reads the same markers in place, from a second table, from repeated rows and through a code", async () => {
    const isAssayed = id.map((i) => +(i % 5 > 0));
    const blank = (values, code) => values.map((value, i) => (isAssayed[i] && value !== null ? value : code));
    const inPlace = (code) => ({ ...cohort, id, G1: blank(genes.G1, code), G2: blank(genes.G2, code) });
    const { rows } = await screen(inPlace(null), joined);
    expect(rows[0].n).toBe(id.filter((i) => isAssayed[i] && cohort.arm[i] === "a").length);
    for (const [data, options] of [
      [{ ...cohort, id }, { join: shuffleRows(repeatRows(genes, isAssayed)) }],
      [repeatRows(inPlace(null), cohort.count), {}],
      [inPlace(-99), { missing: -99 }],
    ]) {
      expect((await screen(data, { ...joined, ...options })).rows).toEqual(rows);
    }
  });

  it("gives a worker the same digits", async () => {
    const [table, plan] = [toTable({ ...cohort, id }), { ...joined, join: genes }];
    const task = await job(structuredClone({ kind: "screen", table, plan }));
    expect(task(0).rows.map(numbers)).toEqual((await screen(table, plan)).rows.map(numbers));
  });
});
