import { sum } from "@tdroc/core/internal";
import { expectClose, pickRows, simulate } from "@tdroc/testing";
import { describe, expect, test } from "vitest";
import { evaluate, fit } from "../src/index.js";

const outcome = { time: "time", event: "event", at: [1], censoring: "marginal" };
const estimatesOf = ({ rows }) => rows.map(({ estimate }) => estimate ?? -9);
const meanOf = (values) => sum(values) / values.length;

/** Each row's risk from the fit that left its fold out. */
async function heldOutRisks(data, model, folds) {
  const risks = [];
  for (const held of folds) {
    const training = { ...data, weight: data.fold.map((own) => +(own !== held)) };
    const { rows } = await fit(training, { ...outcome, weights: "weight", scores: [model], ci: "none" });
    risks[held] = estimatesOf({ rows: rows.filter(({ measure }) => measure === "risk") });
  }
  return data.fold.map((own, row) => risks[own]?.[row]);
}

describe("cross-validation", () => {
  const cohort = simulate(240, { seed: 5 });
  const data = { ...cohort, fold: cohort.time.map((_, row) => Math.min(row % 6, 2)) };
  const model = { model: "cox:x+z" };

  test("has the standard errors of its held-out risks, as if they came from elsewhere", async () => {
    const plan = { ...outcome, measures: ["brier", "oe", "calibration-slope", "mrd", "ici"] };
    const validated = await evaluate(data, { ...plan, scores: [{ risk: "risk" }, model], folds: "fold" });
    const held = await heldOutRisks(data, model, [0, 1, 2]);
    const given = await evaluate({ ...data, held }, { ...plan, scores: [{ risk: "risk" }, { risk: "held" }] });
    const errorsOf = ({ rows }) => rows.filter(({ measure }) => measure !== "ici").map(({ se }) => se);
    expectClose(errorsOf(validated), errorsOf(given), 1e-7);
    expectClose(validated.rows.at(-2).upper, given.rows.at(-2).upper, 0.005);
  });

  test("counts each fold by its weight", async () => {
    // Nobody is censored by the horizon, so the Brier score is a plain mean.
    const full = { ...data, event: data.event.map(() => 1) };
    const held = await heldOutRisks(full, model, [0, 1, 2]);
    const { rows } = await evaluate(full, { ...outcome, scores: [model], measures: ["brier"], folds: "fold" });
    expectClose(rows[0].estimate, meanOf(held.map((risk, row) => (risk - (full.time[row] <= 1)) ** 2)), 1e-8);
  });

  test("leaves a marker as it is, and a difference is that of the two rows", async () => {
    const { rows } = await evaluate(data, { ...outcome, scores: [{ marker: "other" }, model] });
    expect(rows[0]).toEqual((await evaluate(data, { ...outcome, scores: [{ marker: "other" }] })).rows[0]);
    expectClose(rows[2].estimate, rows[1].estimate - rows[0].estimate, 1e-15);
  });

  test("finds the same errors by perturbing the held-out predictions", async () => {
    const plan = { ...outcome, scores: [{ marker: "other" }, model], measures: ["auc", "brier"], cvRepeats: 4 };
    const [closed, drawn] = [await evaluate(data, plan), await evaluate(data, { ...plan, ci: "perturb" })];
    expectClose(
      closed.rows.map(({ se }, k) => se / drawn.rows[k].se),
      Array(6).fill(1),
      0.08,
    );
  });

  test("takes the Youden index of noise down to about 0, and changes no other row", async () => {
    const plan = { ...outcome, scores: [{ marker: "noise" }], measures: ["brier", "youden"] };
    const found = [];
    for (let seed = 1; seed <= 20; seed++) {
      const noisy = { ...simulate(100, { seed }), noise: simulate(100, { seed: 100 + seed }).x };
      const [brier, youden] = (await evaluate(noisy, { ...plan, ci: "none", markerFit: "linear" })).rows;
      expect(brier.apparent).toBeUndefined();
      found.push(youden);
    }
    expect(meanOf(found.map(({ apparent }) => apparent))).toBeGreaterThan(0.1);
    expect(Math.abs(meanOf(found.map(({ estimate }) => estimate)))).toBeLessThan(0.05);
  });

  test("cannot take local risks, as they come from the rows that are measured", async () => {
    const plan = { time: "time", event: "event", at: [1], method: "nne", markerFit: "local", measures: ["brier"] };
    await expect(evaluate(data, { ...plan, scores: [{ marker: "other" }, model] })).rejects.toMatchObject({
      code: "usage",
      template: expect.stringContaining("--cv none"),
    });
  });
});

describe("a fold whose fit fails", () => {
  const cohort = simulate(300, { seed: 4 });
  const fold = cohort.time.map((_, row) => row % 3);
  // Only fold 0 has this level, so the model cannot be fitted without it.
  const data = { ...cohort, event: fold.map(() => 1), fold, rare: fold.map((own, row) => +(own === 0 && row < 90)) };
  const plan = { ...outcome, folds: "fold", ci: "none" };
  const model = { model: "cox:x+rare" };

  test.each(["oe", "brier"])("is left out of %s, with a warning", async (measure) => {
    const held = await heldOutRisks(data, model, [1, 2]);
    const kept = pickRows(
      { ...data, held },
      [...fold.keys()].filter((row) => fold[row] > 0),
    );
    const result = await evaluate(data, { ...plan, scores: [model], measures: [measure] });
    const expected = await evaluate(kept, { ...outcome, scores: [{ risk: "held" }], measures: [measure] });
    expectClose(estimatesOf(result), estimatesOf(expected), 1e-7);
    expect(result.warnings).toContainEqual({ code: "lost-folds", message: expect.stringMatching(/"rare"/) });
  });

  test("gives no subject of a marker a pooled risk of 0", async () => {
    // Outside fold 0 the marker orders the times perfectly, so no Cox model fits it there.
    const marker = cohort.time.map((time, row) => (fold[row] === 0 ? cohort.x[row] : -time));
    const { rows } = await evaluate(
      { ...data, marker },
      { ...plan, scores: [{ marker: "marker" }], markerFit: "linear", measures: ["oe", "tpr@tpr=0.5"] },
    );
    expect(rows).toMatchObject([{ estimate: null, reason: expect.stringMatching(/No Cox model/) }, { estimate: 0.5 }]);
  });
});

test.each(["ipw", "km", "nne"])(
  "under %s a fold without cases has no AUC, but counts for the prevalence",
  async (method) => {
    const cohort = simulate(120, { seed: 6 });
    const isCase = cohort.time.map((time, row) => time <= 1 && row % 3 > 0);
    // Nobody is censored by the horizon, so the mean over the folds is that of the whole.
    const data = {
      ...cohort,
      time: cohort.time.map((time, row) => (isCase[row] ? time : time + 1)),
      event: cohort.event.map((event, row) => +(isCase[row] || event)),
      fold: cohort.time.map((_, row) => row % 3),
    };
    const plan = { ...outcome, scores: [{ model: "cox:x" }], method, folds: "fold", measures: ["prevalence", "auc"] };
    const { rows } = await evaluate(data, { ...plan, ci: "none", span: method === "nne" ? 0.01 : undefined });
    expectClose(rows[0].estimate, meanOf(isCase.map(Number)), 1e-9);
    expect(rows[1].estimate).toBeGreaterThan(0.5);
  },
);

describe("the bootstrap correction", () => {
  const cohort = simulate(150, { seed: 7 });
  const noise = Object.fromEntries([1, 2, 3, 4, 5, 6].map((k) => [`n${k}`, simulate(150, { seed: 50 + k }).x]));
  const data = { ...cohort, ...noise, sampled: cohort.event.map((event, row) => +(event || row % 2)) };
  const plan = { ...outcome, scores: [{ marker: "other" }, { model: `cox:x+${Object.keys(noise).join("+")}` }] };

  test.each([{}, { design: "cch", sampled: "sampled" }])(
    "takes off about what cross-validation does: %j",
    async (more) => {
      const corrected = await evaluate(data, { ...plan, ...more, validate: "bootstrap" });
      const [marker, model, difference] = corrected.rows;
      const crossed = (await evaluate(data, { ...plan, ...more })).rows[1];
      expect(model.estimate).toBeLessThan(model.apparent - 0.01);
      expectClose([model.apparent, model.estimate, model.se], [crossed.apparent, crossed.estimate, crossed.se], 0.03);
      expectClose(difference.estimate, model.estimate - marker.estimate, 1e-15);
      expect(corrected.settings.optimism).toEqual({ samples: 200 });
    },
  );
});
