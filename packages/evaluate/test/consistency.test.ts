import { toTable } from "@tdroc/core/internal";
import { expectClose, simulate } from "@tdroc/testing";
import { describe, expect, test } from "vitest";
import { prepareAnalysis } from "../src/accuracy/analysis.js";
import { itemsOf } from "../src/accuracy/curves.js";
import { accuracyOf } from "../src/accuracy/estimand.js";
import { readerOf } from "../src/inference/sheet.js";
import { inferenceOf } from "../src/plan/inference-plan.js";
import { requestOf } from "../src/plan/request.js";
import { evaluate } from "../src/index.js";
import job from "../src/job.js";
import { CHOICES, isRefused, jobOf } from "./combinations.js";

const outcome = { time: "time", event: "event" };
const PLAIN = {
  layout: CHOICES.layout[0],
  method: "ipw",
  cases: "cumulative",
  controls: "dynamic",
  measure: "auc",
  design: "none",
  ci: "perturb",
  competing: "none",
};
const SETTINGS = [
  { score: "cox", competing: "exclude", by: true, cv: true, censoring: true, ties: true },
  { score: "logistic", method: "km", weights: true, cv: true },
  { score: "risk", controls: "static", competing: "controls", by: true },
  { score: "po", method: "nne", ties: true },
  { score: "cox", method: "model", cases: "incident", entry: true, cv: true },
  { score: "clogit", design: "ncc", by: true, cv: true },
  { score: "npmle", method: "model", design: "cch", cv: true },
].map((choices) => [Object.values(choices).join(" "), { ...PLAIN, ...choices }]);

/** The data of a setting, and its plan with every measure that it allows. */
async function crowdOf(setting) {
  const [data, plan] = await jobOf(setting);
  const isAllowed = (measure) => measure === "c-harrell" || !isRefused({ ...setting, measure });
  return [data, { ...plan, measures: CHOICES.measure.filter(isAllowed) }];
}

const estimatesOf = ({ rows }) => rows.map(({ estimate }) => estimate ?? -9);

/** The estimand of a plan, and the indexes of the targets that give rows. */
async function layoutFor(data, plan) {
  const analysis = prepareAnalysis(toTable(data), await requestOf(plan));
  const estimand = accuracyOf(analysis, itemsOf(analysis));
  return { analysis, estimand, shown: [...estimand.targets.keys()].filter((k) => !estimand.targets[k].isHidden) };
}

/** Every row's value under other weights, by the path that replicates take. */
function valuesUnder({ analysis, estimand, shown }, weightOfRow) {
  const weights = Float64Array.from(analysis.study.whole.cohort.rows, weightOfRow);
  const weighting = { whole: weights, sample: weights };
  const { numbers } = readerOf(estimand, { values: shown })({ training: weighting, test: weighting });
  return shown.map((index) => (Number.isNaN(numbers[index]) ? -9 : numbers[index]));
}

describe.each(SETTINGS)("%s", (_, setting) => {
  test("a measure is the same alone as among other measures, horizons and curves", async () => {
    const [data, plan] = await crowdOf(setting);
    const crowd = await evaluate(data, { ...plan, curves: ["roc"] });
    const numbersOf = (rows) =>
      rows.flatMap(({ estimate, se, apparent }) => [estimate ?? -9, se ?? -9, apparent ?? -9]);
    for (const name of plan.measures.filter((name, k) => k % 4 === 0 && !/^(integrated|c-|kendall)/.test(name))) {
      const alone = await evaluate(data, { ...plan, measures: [name], at: [1] });
      const among = crowd.rows.filter(({ measure, time }) => measure === name && time === 1);
      expectClose(numbersOf(alone.rows.filter(({ measure }) => measure === name)), numbersOf(among), 1e-9);
    }
  });

  test("a replicate or a repeat does not depend on those that its thread ran before", async () => {
    const [data, plan] = await crowdOf(setting);
    const { analysis, estimand, shown } = await layoutFor(data, plan);
    const validated = shown.filter((index) => estimand.targets[index].validation);
    const schedule = { resampled: shown, validated, uncertain: validated, sizes: new Map() };
    const start = () => job({ kind: "accuracy", table: toTable(data), plan, inference: analysis.inference, schedule });
    const indexes = setting.cv ? [0, 1, plan.replicates] : [0, 1];
    expect(indexes.toReversed().map(await start())).toEqual(indexes.map(await start()).toReversed());
  });

  // Under a design the weights cannot be given as a column.
  if (setting.design !== "none") return;
  test("a replicate is the estimate under its weights, zeros included", async () => {
    const [data, crowd] = await crowdOf(setting);
    const fixed = { cv: "none", cvRepeats: undefined, ci: "none", replicates: undefined };
    // A replicate keeps the knots of the calibration curve.
    const measures = crowd.measures.filter((name) => !/^(ici|e50|e90|emax)$/.test(name));
    const plan = { ...crowd, ...fixed, measures, span: setting.method === "nne" ? 0.1 : undefined };
    const drawn = data.count.map((count) => count - 1);
    const expected = await evaluate({ ...data, drawn }, { ...plan, weights: "drawn" });
    const values = valuesUnder(await layoutFor(data, plan), (row) => drawn[row]);
    expectClose(values, estimatesOf(expected), 1e-6);
  });
});

test.each([
  ["logistic", "cch"],
  ["npmle", "cch"],
  ["clogit", "ncc"],
])("a replicate of a %s fit under %s does not depend on those run before", async (score, design) => {
  const [data, { scores, sampled, subcohort, set }] = await jobOf({ ...PLAIN, score, design });
  const plan = { ...outcome, scores: [scores[1]], design, sampled, subcohort, set, at: [1], ci: "perturb" };
  const schedule = { resampled: [0, 1, 2, 3], validated: [], uncertain: [], sizes: new Map() };
  const start = () => job({ kind: "coefficients", table: toTable(data), plan, inference: inferenceOf(plan), schedule });
  expect([2, 1, 0].map(await start())).toEqual([0, 1, 2].map(await start()).toReversed());
});

test.each([
  { measures: ["auc", "tpr@risk=0.4", "npv@cutoff=0.4", "ipa", "oe", "nb@risk=0.3", "idi", "nri", "c-harrell"] },
  { measures: ["auc", "mrd", "nri@risk=0.3/0.6", "c-harrell"], competing: "exclude" },
  { measures: ["auc", "fpr@cutoff=0.4"], controlsAfter: 1.5 },
  { measures: ["c-harrell"], entry: "entry" },
])("closed-form errors in groups are those of finite differences: %j", async (options) => {
  const cohort = simulate(90, { ties: true, seed: 8 });
  const data = { ...cohort, early: cohort.risk.map((r) => r * r), guess: cohort.other.map((y) => 1 / (1 + 2 ** -y)) };
  const scores = [{ risk: "guess@0.75,guess@1" }, { risk: "early@0.75,risk@1" }];
  const plan = { time: "time", event: "status", cause: 1, weights: "weight", by: "arm", at: [0.75, 1], scores };
  const { rows } = await evaluate(data, { ...plan, ...options, ci: "influence" });
  const layout = await layoutFor(data, { ...plan, ...options });
  const step = 1e-5;
  const slopes = data.time.map((_, moved) => {
    const [up, down] = [step, -step].map((by) => valuesUnder(layout, (i) => data.weight[i] * (1 + by * (i === moved))));
    return up.map((value, k) => (value - down[k]) / (2 * step));
  });
  expect(rows.length).toBeGreaterThanOrEqual(8);
  expectClose(
    rows.map(({ se }) => se),
    rows.map((_, k) => Math.hypot(...slopes.map((slope) => slope[k]))),
    1e-6,
  );
});

test("under npmle, what reads pairs or risk sets is weighted by the design", async () => {
  const cohort = simulate(600, { seed: 2 });
  const data = { ...cohort, sampled: cohort.event.map((event, row) => +(event || row % 6 === 0)) };
  const plan = { ...outcome, design: "cch", sampled: "sampled", at: [1], method: "model", ci: "none" };
  // One term orders the subjects as it does itself, and a linear Cox fit undoes its coefficient.
  const scores = [{ marker: "marker" }, { model: "npmle:marker" }];
  for (const options of [{ measures: ["c-harrell", "c-uno", "c-incident", "auc"] }, { cases: "incident" }]) {
    const { rows } = await evaluate(data, { ...plan, scores, markerFit: "linear", ...options });
    const differences = rows.filter(({ reference, measure }) => reference && (options.cases || measure !== "auc"));
    expectClose(estimatesOf({ rows: differences }), Array(options.cases ? 1 : 3).fill(0), 1e-7);
  }
});

test("Uno's index warns of a case that was very unlikely to be seen, and Harrell's does not", async () => {
  const time = Array.from({ length: 60 }, (_, row) => row + 1);
  const data = { time, event: time.map((t) => +(t === 1 || t === 59)), marker: time.map((t) => -t) };
  const codesOf = async (measure, at) => {
    const plan = {
      ...outcome,
      scores: [{ marker: "marker" }],
      measures: [measure],
      at: [at],
      ci: "none",
      censoring: "marginal",
    };
    return (await evaluate(data, plan)).warnings.map(({ code }) => code);
  };
  expect(await codesOf("c-uno", 59)).toEqual(["heavy-censoring"]);
  expect([await codesOf("c-uno", 58), await codesOf("c-harrell", 59)]).toEqual([[], []]);
});

describe("a group", () => {
  const cohort = simulate(120, { seed: 3 });
  const sampled = cohort.event.map((event, row) => +(event || row % 5 > 0));
  const data = { ...cohort, sampled };
  const plan = { ...outcome, scores: [{ marker: "marker" }], at: [1] };

  test.each(["cumulative", "incident"])("in which nobody is sampled says so, for %s cases", async (cases) => {
    const { rows } = await evaluate(data, {
      ...plan,
      design: "cch",
      sampled: "sampled",
      by: "sampled",
      cases,
      ci: "none",
    });
    expect(rows.map(({ reason }) => reason)).toEqual([
      expect.stringMatching(/nobody here is in the sample/),
      undefined,
    ]);
  });

  test("is named when its censoring model cannot be fitted", async () => {
    await expect(evaluate(data, { ...plan, by: "arm", censoring: "arm" })).rejects.toThrow(/^Group a: .*constant/);
  });
});
