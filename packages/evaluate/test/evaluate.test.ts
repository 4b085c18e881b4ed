import { expectClose, pickRows, readData, simulate } from "@tdroc/testing";
import { coxModel } from "@tdroc/models";
import { describe, expect, test } from "vitest";
import { defineMeasure, evaluate } from "../src/index.js";

const data = simulate(300, { ties: true });
const base = { time: "time", event: "event", at: [1], scores: [{ marker: "marker" }] };
const run = (plan, table = data, options = undefined) => evaluate(table, { ...base, ...plan }, options);
const estimates = ({ rows }) => rows.map(({ estimate }) => estimate);
const codes = ({ warnings }) => warnings.map(({ code }) => code);

test("under default options, an increasing transform of a marker changes no result", async () => {
  const measures = [
    "auc",
    "ppv@quantile=0.8",
    "tpr@risk=0.3",
    "youden",
    "brier",
    "ici",
    "calibration-slope",
    "mrd",
    "nb@risk=0.3",
    "c-uno",
    "c-incident",
  ];
  for (const plan of [
    { measures },
    { measures: ["auc", "mrd"], method: ["km", "nne", "cna", "model"] },
    { cases: "incident", method: ["ipw", "model"] },
  ]) {
    const expected = await run({ ...plan, replicates: 20 });
    const actual = await run({ ...plan, replicates: 20 }, { ...data, marker: data.marker.map((y) => Math.exp(3 * y)) });
    expect(actual.rows).toEqual(expected.rows);
  }
});

test("shifting a covariate, even by a calendar year, changes nothing", async () => {
  const plan = {
    scores: ["cox", "po", "logistic"].map((kind) => ({ model: `${kind}:x+z` })),
    measures: ["auc", "brier"],
    censoring: "x",
    ci: "none",
  };
  expectClose(
    estimates(await run(plan, { ...data, x: data.x.map((x) => x + 2020) })),
    estimates(await run(plan)),
    1e-8,
  );
});

test("the integrated AUC and Brier score are those of scikit-survival 0.28 on untied data", async () => {
  const of = async (score, measure) =>
    estimates(
      await run(
        { at: [1, 2, 4, 5.5], scores: [score], measures: [measure], ci: "none", censoring: "marginal" },
        readData("acc-smooth.csv"),
      ),
    );
  expectClose(await of({ marker: "x" }, "integrated-auc"), [0.6492630109158928]);
  expectClose(await of({ risk: "old@1,new@2,old@4,new@5.5" }, "integrated-brier"), [0.2249213998594884]);
});

test("each group gets what its rows would get alone, comparisons included", async () => {
  const plan = {
    scores: [{ marker: "other" }, { risk: "risk" }],
    measures: ["auc", "idi", "nri", "c-uno"],
    ci: "none",
  };
  const { rows, counts } = await run({ ...plan, by: "arm" });
  const alone = await run(
    plan,
    pickRows(
      data,
      [...data.arm.keys()].filter((row) => data.arm[row] === "b"),
    ),
  );
  expectClose(estimates({ rows: rows.filter(({ group }) => group === "b") }), estimates(alone));
  expect(counts.horizons[1]).toEqual({ ...alone.counts.horizons[0], group: "b" });
});

test("concordance without a horizon covers all of follow-up", async () => {
  const plan = { measures: ["c-harrell"] };
  expect(estimates(await run({ ...plan, at: undefined }))).toEqual(estimates(await run({ ...plan, at: [99] })));
});

test("a reclassification table adds up to the categorical NRI", async () => {
  const { rows } = await run({
    scores: [{ marker: "other" }, { risk: "risk" }],
    measures: ["nri@risk=0.4", "reclassification@risk=0.4"],
    ci: "none",
  });
  const rise = (among) =>
    rows
      .filter((row) => row.among === among)
      .reduce((net, { from, to, estimate }) => net + (estimate * (parseFloat(to) - parseFloat(from))) / 0.4, 0);
  expectClose(rise("cases") - rise("controls"), rows[0].estimate);
});

test("a measure and a model of one's own get differences, intervals and cross-validation", async () => {
  const gap = defineMeasure({
    name: "gap",
    range: [0, 1],
    compute: ({ roc }) => Math.max(...roc.map(({ tpr, fpr }) => tpr - fpr)),
  });
  const scores = [{ marker: "other" }, { model: { ...coxModel(), name: "mine" }, formula: "x+z" }];
  const { rows } = await run({ scores, measures: [gap, "youden"], replicates: 30 });
  expect(rows.slice(0, 3).map(({ score, reference }) => [score, reference])).toEqual([
    ["other", undefined],
    ["mine:x+z", undefined],
    ["mine:x+z", "other"],
  ]);
  expectClose(
    [rows[0].estimate, rows[1].apparent, rows[2].apparent],
    rows.slice(3, 6).map(({ apparent }) => apparent),
  );
  for (const k of [0, 1, 2]) expect(rows[k].se).toBeGreaterThan(0);
  // Only the built-in index takes its cutoff from the training rows, so only it is not flattered.
  expect(rows[4].estimate).toBeLessThan(rows[1].estimate);
});

test("bands are wider than pointwise intervals, and alike whether from influence values or replicates", async () => {
  const plan = { at: [0.5, 1, 2], by: "arm", measures: ["prevalence"] };
  // So many subjects that Student's t is all but normal.
  const many = simulate(2000, { seed: 2 });
  const width = async (more) => {
    const [{ estimate, se, upper }] = (await run({ ...plan, ...more }, many)).rows;
    return (Math.log(upper / (1 - upper) / (estimate / (1 - estimate))) * estimate * (1 - estimate)) / se;
  };
  const [closed, resampled] = [
    await width({ bands: true, replicates: 4000 }),
    await width({ bands: true, ci: "perturb", replicates: 2000 }),
  ];
  expect(closed).toBeGreaterThan(2.45);
  expect(closed).toBeLessThan(2.64); // Bonferroni's value for six rows
  expectClose(resampled, closed, 0.1);
});

test("nested models get a test of the added terms, by Wald's statistic under weights", async () => {
  const scores = [{ model: "po:x" }, { model: "po:x+z" }];
  const plain = await run({ scores, replicates: 30, cv: "none" });
  const weighted = await run({ scores, replicates: 30, cv: "none", weights: "weight" });
  expect(plain.rows.at(-1)).toMatchObject({ measure: "added-terms", degrees: 1, test: "likelihood-ratio" });
  expect(weighted.rows.at(-1)).toMatchObject({ measure: "added-terms", reference: "po:x", test: "wald" });
  expect(weighted.rows.at(-1).p).toBeLessThan(0.001);
  expect(codes(plain)).toContain("nested-models");
});

describe("what goes wrong", () => {
  test("an undefined horizon is a row with a reason, also for a model fitted there", async () => {
    const { rows } = await run({ scores: [{ model: "logistic:x" }], at: [0.01, 1, 9], ci: "none" });
    expect(rows.map(({ reason }) => reason)).toEqual([
      expect.stringContaining("no cases"),
      undefined,
      expect.stringContaining("end of follow-up"),
    ]);
  });

  test("a marker that points the wrong way is not flipped, and the warning shows how", async () => {
    const { rows, warnings } = await run({ scores: [{ marker: "z" }] });
    expect(rows[0].upper).toBeLessThan(0.5);
    expect(warnings[0].message).toContain('`marker: "-z"`');
  });

  test("a cutoff outside the range of a reversed marker's column is pointed out", async () => {
    const { warnings } = await run({ scores: [{ marker: "-weight" }], measures: ["tpr@cutoff=-1"] });
    expect(warnings[0].message).toMatch(/-1 lies outside the range of weight/);
  });

  test("replicates that fail are counted, and too many cost a row its interval", async () => {
    const rare = data.x.map((_, row) => +(row === data.event.findIndex((event, i) => event && data.time[i] > 0.5)));
    const result = await run(
      { scores: [{ marker: "x" }, { model: "cox:rare" }], ci: "bootstrap", replicates: 50 },
      { ...data, rare },
    );
    expect(result.rows.map(({ se }) => se > 0)).toEqual([true, false, false]);
    expect(result.warnings.at(-1).message).toMatch(/of 50 replicates failed.*`ci` perturb.*rare/);
  });

  test("rows with a missing value are left out of all scores, and counted", async () => {
    const other = data.other.map((value, row) => (row < 7 ? null : value));
    const { n, counts } = await run({ scores: [{ marker: "marker" }, { marker: "other" }] }, { ...data, other });
    expect({ n, ...counts }).toMatchObject({ n: 293, rows: 300, leftOut: 7, missing: { other: 7 } });
  });

  test.each(["des-cch.csv", "des-ncc.csv", "des-ncc-half.csv", "des-ncc-small.csv"])(
    "the sample in %s does not pass for a cohort",
    async (file) => {
      const plan = { scores: [{ marker: "y" }] };
      await expect(run(plan, readData(file))).rejects.toThrow(/`design`.*`completeRows`/);
      expect((await run({ ...plan, completeRows: true }, readData(file))).counts.leftOut).toBeGreaterThan(0);
    },
  );

  test("an abort stops the replicates", async () => {
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    await expect(run({ ci: "perturb", replicates: 100_000 }, data, options)).rejects.toThrow(/abort/i);
  });

  test.each([
    [{ horizon: 1 }, /no option "horizon"/],
    [{ at: undefined }, /--at is needed/],
    [{ scores: [] }, /--scores is needed/],
    [{ scores: [{ marker: "x" }, { marker: "x" }] }, /twice/],
    [{ span: 0.1 }, /--span/],
    [{ ties: "breslow" }, /--ties/],
    [{ scores: [{ model: "cox:x" }], link: "probit" }, /--link.*logistic/],
    [{ scores: [{ model: "aft:x" }], solver: "ee" }, /--solver/],
    [{ markerFit: "linear" }, /--marker-fit/],
    [{ cv: 5 }, /--cv/],
    [{ ci: "none", seed: 2 }, /--seed/],
    [{ ci: "influence", replicates: 50 }, /--replicates/],
    [{ ci: "none", bands: true }, /--bands/],
    [{ strata: ["arm"] }, /--design/],
    [{ cutoffs: [1] }, /--cutoffs/],
    [{ measures: ["idi"] }, /two or more/],
    [{ scores: [{ risk: "risk" }], at: [1, 2], measures: ["brier"] }, /one horizon/],
    [{ scores: [{ risk: "risk@1" }], at: [2] }, /no column for the horizon 2/],
  ])("%j is a usage error", async (plan, message) => {
    await expect(run(plan)).rejects.toMatchObject({ code: "usage", template: expect.stringMatching(message) });
  });
});
