import { expectClose, pickRows, readData, repeatRows, seededRandom, shuffleRows, simulate } from "@tdroc/testing";
import { describe, expect, test } from "vitest";
import { evaluate, fit, predict } from "../src/index.js";
import { predictionInterval } from "../src/inference/random-effects.js";

const outcome = { time: "time", event: "event" };
const fieldsOf = ({ rows }, ...fields) => rows.flatMap((row) => fields.map((field) => row[field] ?? -9));
const numbersOf = (result) => fieldsOf(result, "estimate", "se");
const rowsWhere = (data, test) => pickRows(data, [...data.time.keys()].filter(test));
const refusal = (message) => ({ name: "TdrocError", template: expect.stringMatching(message) });
const meanOf = (values) => values.reduce((a, b) => a + b) / values.length;

describe("clusters", () => {
  const cohort = simulate(150, { seed: 2 });
  const once = {
    ...cohort,
    id: cohort.time.map((_, row) => row),
    sampled: cohort.event.map((event, row) => +(event || row % 2)),
  };
  const twice = repeatRows(
    once,
    once.id.map(() => 2),
  );
  const plan = { ...outcome, at: [1], censoring: "marginal", scores: [{ marker: "other" }, { risk: "risk" }] };

  test.each([
    { measures: ["auc", "c-harrell", "tpr@cutoff=0.3"] },
    { method: "km", censoring: undefined, ci: "bootstrap", replicates: 20 },
    { scores: [{ model: "logistic:x+z" }], measures: ["auc", "brier"], cvRepeats: 2 },
  ])("of copies give what one copy of each does: %j", async (more) => {
    const single = await evaluate(once, { ...plan, ...more, cluster: "id" });
    const double = await evaluate(twice, { ...plan, ...more, cluster: "id" });
    // The folds are dealt by each cluster's count of events, so they differ.
    expectClose(numbersOf(double), numbersOf(single), more.cvRepeats ? 0.01 : 1e-9);
  });

  test("under a design, have the variance that perturbation finds", async () => {
    const design = { ...plan, design: "cch", sampled: "sampled", cluster: "id", measures: ["auc", "prevalence"] };
    const data = { ...twice, sampled: twice.event.map((event, row) => +(event || row % 3 > 0)) };
    const [closed, drawn] = [await evaluate(data, design), await evaluate(data, { ...design, ci: "perturb" })];
    expectClose(
      [0, 1, 3].map((k) => closed.rows[k].se / drawn.rows[k].se),
      [1, 1, 1],
      0.07,
    );
  });

  test("that are few widen the interval by Student's t, and too few give none", async () => {
    const inClusters = (count) => ({ ...cohort, site: cohort.time.map((_, row) => row % count) });
    const run = async (count) =>
      (await fit(inClusters(count), { ...outcome, scores: [{ model: "cox:x" }], cluster: "site" })).rows[0];
    const { estimate, se, upper, ci } = await run(10);
    expectClose((upper - estimate) / se, 2.262157163 * Math.sqrt(10 / 9), 1e-8);
    expect([ci, (await run(3)).reason]).toEqual(["influence", expect.stringMatching(/5 or more clusters/)]);
    await expect(run(1)).rejects.toMatchObject(refusal(/"site" has 0 at row 1.*one cluster/));
  });

  test("must not be divided by given folds", async () => {
    const data = { ...twice, fold: twice.id.map((_, row) => row % 2) };
    const divided = evaluate(data, { ...plan, scores: [{ model: "cox:x+z" }], cluster: "id", folds: "fold" });
    await expect(divided).rejects.toMatchObject(refusal(/cluster at row \d+ has more than one value of "fold"/));
  });
});

describe("imputations", () => {
  const stack = readData("rep-imputed.csv");
  const sets = [1, 2, 3, 4, 5].map((m) => rowsWhere(stack, (row) => stack[".imp"][row] === m));
  const plan = {
    ...outcome,
    at: [1826],
    scores: [{ marker: "y" }, { model: "cox:x+y" }],
    measures: ["auc", "oe"],
    cvRepeats: 2,
  };

  test("are pooled by Rubin's rules, with the same folds, whatever the order of the rows", async () => {
    const each = await Promise.all(sets.map((set) => evaluate(set, { ...plan, cluster: ".id" })));
    const pooled = await evaluate(shuffleRows(stack), { ...plan, imputation: ".imp" });
    const expected = pooled.rows.flatMap((_, k) => {
      const [estimates, errors] = ["estimate", "se"].map((field) => each.map(({ rows }) => rows[k][field]));
      const between = meanOf(estimates.map((value) => (value - meanOf(estimates)) ** 2)) * (5 / 4);
      return [meanOf(estimates), Math.sqrt(meanOf(errors.map((se) => se ** 2)) + 1.2 * between)];
    });
    expectClose(numbersOf(pooled), expected, 1e-9);
    expect([pooled.n, pooled.counts.imputations]).toEqual([312, 5]);
  });

  test("have the limits and the missing information of mitools", async () => {
    const { rows } = await fit(stack, { ...outcome, imputation: ".imp", scores: [{ model: "cox:y+x" }] });
    expectClose(
      fieldsOf({ rows: rows.slice(0, 1) }, "lower", "upper", "fmi"),
      [-1.1906857, -0.260653, 0.0328656],
      1e-5,
    );
  });

  test("test one added term as its own row does", async () => {
    const { rows } = await fit(stack, {
      ...outcome,
      imputation: ".imp",
      scores: [{ model: "cox:x" }, { model: "cox:x+y" }],
    });
    const { estimate, se, p } = rows.find(({ term }) => term === "y");
    expectClose([rows.at(-1).estimate, rows.at(-1).p], [(estimate / se) ** 2, p], 1e-9);
  });

  test("share their knots, and save one model whose risks are near the pooled ones", async () => {
    const fitted = await fit(stack, {
      ...outcome,
      imputation: ".imp",
      scores: [{ model: "cox:x+rcs(y,3)" }],
      at: [1826],
    });
    const risksOf = ({ rows }) => rows.filter(({ measure }) => measure === "risk").map(({ estimate }) => estimate);
    const saved = risksOf(await predict(sets[0], { saved: fitted.save(), at: [1826] }));
    const known = [...saved.keys()].filter((row) => stack.y[row] !== null && stack.x[row] !== null);
    expectClose(
      known.map((row) => saved[row]),
      known.map((row) => risksOf(fitted)[row]),
      0.02,
    );
  });

  test("pool a curve point by point", async () => {
    const curve = { ...outcome, at: [1826], scores: [{ marker: "y" }], imputation: ".imp" };
    const { rows } = await evaluate(stack, { ...curve, curves: ["roc"], measures: ["tpr@fpr=0.3"], bands: true });
    const point = rows.find(({ fpr }) => fpr === 0.3);
    expectClose([point.estimate, point.se], [rows[0].estimate, rows[0].se], 1e-12);
    expect(point.lower).toBeLessThan(rows[0].lower);
  });

  test("must be of the same subjects", async () => {
    const gappy = rowsWhere(stack, (row) => !(stack[".imp"][row] === 3 && stack[".id"][row] === 7));
    const message = /Subject "7" at row 319 is analysed in imputed data set 1, but not in 3/;
    await expect(evaluate(gappy, { ...plan, imputation: ".imp" })).rejects.toMatchObject(refusal(message));
  });
});

describe("repeated measurements", () => {
  const [visits, periods] = ["visits", "periods"].map((layout) => readData(`rep-pbc-${layout}.csv`));
  const byVisit = { ...outcome, id: "id", visit: "visit" };
  const byPeriod = { time: "to", event: "event", id: "id", entry: "from" };
  const scores = [{ marker: "y" }];

  /** The subjects of a landmark, by the definition. */
  function naiveLandmark(data, landmark) {
    const known = [...data.time.keys()].filter(
      (row) => data.time[row] > landmark && data.visit[row] <= landmark && data.y[row] !== null,
    );
    const last = new Map(known.sort((a, b) => data.visit[a] - data.visit[b]).map((row) => [data.id[row], row]));
    const subjects = pickRows(data, [...last.values()]);
    return { ...subjects, time: subjects.time.map((time) => time - landmark) };
  }

  test("give at a landmark what its subjects would alone, with gaps carried forward", async () => {
    const gappy = shuffleRows({ ...visits, y: visits.y.map((y, row) => (row % 5 === 3 ? null : y)) });
    const plan = { at: [365, 730], scores: [...scores, { model: "cox:log(y)" }], measures: ["auc", "brier", "c-uno"] };
    const { rows, counts } = await evaluate(gappy, { ...byVisit, ...plan, landmark: [400, 1500] });
    const alone = await evaluate(naiveLandmark(gappy, 1500), { ...outcome, ...plan });
    expectClose(numbersOf({ rows: rows.filter(({ landmark }) => landmark === 1500) }), numbersOf(alone), 1e-7);
    expect(counts.horizons.at(-1)).toEqual({ ...alone.counts.horizons[1], landmark: 1500 });
  });

  test.each([
    { landmark: [0, 730], at: [730], bands: true },
    { cases: "incident", at: [1000], replicates: 20 },
    { measures: ["c-harrell", "c-incident"], replicates: 20 },
  ])("give the same in both layouts: %j", async (plan) => {
    const [one, other] = [
      await evaluate(visits, { ...byVisit, scores, ...plan }),
      await evaluate(shuffleRows(periods), { ...byPeriod, scores, ...plan }),
    ];
    expectClose(fieldsOf(one, "estimate", "se", "lower"), fieldsOf(other, "estimate", "se", "lower"), 1e-9);
    expect([one.n, one.counts.horizons]).toEqual([312, other.counts.horizons]);
  });

  test("count the subjects at risk, and not their rows", async () => {
    const { counts } = await evaluate(visits, { ...byVisit, scores, cases: "incident", at: [1000], ci: "none" });
    const subjects = naiveLandmark(visits, 0);
    const plain = await evaluate(subjects, { ...outcome, scores, at: [1000], ci: "none" });
    expect(counts.horizons).toEqual(plain.counts.horizons);
  });

  test("make a band over landmarks, which is narrower the closer they are", async () => {
    const lowerOf = async (landmark) =>
      (await evaluate(visits, { ...byVisit, scores, at: [1500], landmark, bands: true })).rows[0].lower;
    const [alone, close, far] = [
      await lowerOf([400]),
      await lowerOf([400, 401, 402]),
      await lowerOf([400, 1200, 2000]),
    ];
    expectClose(close, alone, 0.003);
    expect(far).toBeLessThan(alone - 0.005);
  });

  test("leave a landmark with too few subjects undefined, and give the others", async () => {
    const { rows } = await evaluate(visits, {
      ...byVisit,
      scores: [{ model: "cox:y" }],
      at: [365],
      landmark: [365, 5100, 9000],
    });
    expect(rows.map(({ landmark, estimate }) => [landmark, estimate === null])).toEqual([
      [365, false],
      [5100, true],
      [9000, true],
    ]);
    expect(rows[2].reason).toMatch(/0 subjects who are followed beyond 9,?000/);
  });

  test.each(["cch", "ncc"])("under %s keep the weights of the sample as it was drawn", async (design) => {
    const { uniform } = seededRandom(3);
    const drawn = Array.from({ length: 313 }, () => uniform() < 0.5);
    const sampled = visits.id.map((id, row) => +(visits.event[row] || drawn[id]));
    const data = { ...visits, sampled, y: visits.y.map((y, row) => (sampled[row] ? y : null)) };
    const sampling = { design, sampled: "sampled", controls: design === "ncc" ? 1 : undefined };
    const plan = { ...sampling, scores, at: [1000], censoring: "marginal", measures: ["auc", "prevalence"] };
    const first = rowsWhere(data, (row) => data.visit[row] === 0);
    const fromStart = await evaluate(data, { ...byVisit, ...plan, landmark: [0] });
    expectClose(numbersOf(fromStart), numbersOf(await evaluate(first, { ...outcome, ...plan })), 1e-10);
    const later = { ...byVisit, ...plan, landmark: [1000] };
    const [closed, perturbed] = [
      await evaluate(data, later),
      await evaluate(data, { ...later, ci: "perturb", replicates: 500 }),
    ];
    expectClose(
      closed.rows.map(({ se }, k) => se / perturbed.rows[k].se),
      [1, 1],
      0.12,
    );
    // Periods in which nothing changes are one row.
    const steady = { ...data, y: data.id.map((id) => first.y[id - 1]) };
    const cox = { ...sampling, scores: [{ model: "cox:y" }], ties: "breslow" };
    const [split, whole] = [await fit(steady, { ...byVisit, ...cox }), await fit(first, { ...outcome, ...cox })];
    expectClose(split.rows[0].estimate, whole.rows[0].estimate, 1e-8);
    expectClose(split.rows[0].se / whole.rows[0].se, 1, 0.03);
  });

  const changed = (data, name, row, value) => ({ ...data, [name]: data[name].with(row, value) });
  test.each([
    [
      changed(visits, "visit", 1, 500),
      byVisit,
      /Subject "1" at row 2 has a visit at 500, after its follow-up ends at 400/,
    ],
    [
      changed(visits, "time", 1, 500),
      byVisit,
      /subject "1" disagree in column "time": "400" at row 1, but "500" at row 2/,
    ],
    [changed(visits, "visit", 1, 0), byVisit, /Subject "1" at rows 1 and 2 has two values of "y" for one time/],
    [changed(periods, "from", 1, 100), byPeriod, /Subject "1" at rows 1 and 2 has periods that overlap/],
    [changed(periods, "event", 0, 1), byPeriod, /Subject "1" at rows 1 and 2 has an event at 192, and a period after/],
    [visits, { ...byVisit, landmark: undefined }, /auc needs one score for each subject.*--landmark/],
    [visits, { ...byVisit, landmark: undefined, scores: [{ model: "finegray:y" }] }, /fixed at the start/],
  ])("refuse bad input %#", async (data, plan, message) => {
    await expect(evaluate(data, { scores, at: [365], landmark: [365], ...plan })).rejects.toMatchObject(
      refusal(message),
    );
  });
});

describe("centres", () => {
  const data = readData("rep-centres.csv");
  const plan = { ...outcome, at: [2], leaveOut: "centre", censoring: "marginal", measures: ["auc", "brier", "oe"] };

  test("are each measured as if a model from the others had been saved", async () => {
    const scores = [{ model: "cox:y+x" }];
    const others = await fit(
      rowsWhere(data, (row) => data.centre[row] !== "C"),
      { ...outcome, scores },
    );
    const saved = [{ saved: others.save({ exact: true }) }];
    const alone = await evaluate(
      rowsWhere(data, (row) => data.centre[row] === "C"),
      { ...plan, leaveOut: undefined, scores: saved },
    );
    const { rows } = await evaluate(data, { ...plan, scores });
    expectClose(numbersOf({ rows: rows.filter(({ group }) => group === "C") }), numbersOf(alone), 1e-7);
  });

  test("are pooled as a direct search of the restricted likelihood says", async () => {
    const { rows } = await evaluate(data, { ...plan, scores: [{ marker: "y" }], measures: ["auc"] });
    const centres = rows.slice(0, 5).map(({ estimate: p, se }) => [Math.log(p / (1 - p)), (se / (p * (1 - p))) ** 2]);
    const fitAt = (tau) => {
      const weights = centres.map(([, variance]) => 1 / (variance + tau ** 2));
      const mean = meanOf(centres.map(([y], j) => weights[j] * y)) / meanOf(weights);
      const squares = 5 * meanOf(centres.map(([y], j) => weights[j] * (y - mean) ** 2));
      const deviance = squares - 5 * meanOf(weights.map(Math.log)) + Math.log(meanOf(weights));
      return { tau, mean, deviance, se: Math.sqrt(squares / 4 / (5 * meanOf(weights))) };
    };
    const { tau, mean, se } = Array.from({ length: 5000 }, (_, k) => fitAt(k / 5000)).reduce((a, b) =>
      b.deviance < a.deviance ? b : a,
    );
    const expected = [mean, mean - 2.776445 * se].map((y) => 1 / (1 + Math.exp(-y)));
    expectClose(fieldsOf({ rows: rows.slice(5) }, "estimate", "lower", "tau"), [...expected, tau], 5e-4);
  });

  test("that are measured all but exactly give the prediction interval of a normal sample", () => {
    const { lower, upper } = predictionInterval(
      [1, 2, 3, 4, 5, 6, 7, 8].map((y) => ({ y, variance: 1e-9 })),
      0.95,
    );
    const margin = 2.364624 * Math.sqrt(6 * (1 + 1 / 8));
    expectClose([lower, upper], [4.5 - margin, 4.5 + margin], 0.02);
  });

  test("show one with too few cases, and do not pool it", async () => {
    const small = { ...data, centre: data.centre.map((centre, row) => (row < 12 ? "tiny" : centre)) };
    const { rows } = await evaluate(small, { ...plan, scores: [{ model: "cox:y+x" }], measures: ["auc"] });
    expect(rows.slice(5)).toMatchObject([
      { group: "tiny", reason: expect.stringMatching(/5 or more/) },
      { centres: 5 },
    ]);
  });
});
