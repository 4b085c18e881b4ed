import { checkOutcome } from "@tdroc/core";
import { expectClose, expectRefusal, pickRows, readData, repeatRows, shuffleRows, simulate } from "@tdroc/testing";
import { describe, expect, test } from "vitest";
import { censoringHazards, cox, coxModel } from "../src/internal.js";

const total = (values) => values.reduce((a, b) => a + b, 0);
const values = Object.values;
const fitTo = ({ time, event, x, z }, options = {}) => cox({ time, event, covariates: { x, z }, ...options });

function prepare(data, ties?, options = {}) {
  const { cohort, weights, numbers } = checkOutcome(
    { time: data.time, event: data.event, ...options },
    { x: data.x, z: data.z },
  );
  const covariates = { names: ["x", "z"], columns: ["x", "z"].map(numbers) };
  return { cohort, weights, covariates, fit: coxModel({ ties }).prepare({ cohort, covariates }) };
}

/** The log likelihood, baseline steps and score residuals, straight from their definitions. */
function naive({ time, event, entry, weight, x, z }, beta, ties) {
  const rows = time.map((_, i) => ({
    i,
    y: [x[i], z[i]],
    ratio: Math.exp(beta[0] * x[i] + beta[1] * z[i]),
    u: [0, 0],
  }));
  let loglik = 0;
  const steps = new Map();
  for (const t of new Set<number>(time.filter((_, i) => event[i]))) {
    const dying = rows.filter(({ i }) => event[i] && time[i] === t);
    const c = total(dying.map(({ i }) => weight[i])) / dying.length;
    dying.forEach((own, l) => {
      const share = (row) =>
        entry[row.i] < t && t <= time[row.i] ? 1 - (ties === "efron" && dying.includes(row) ? l / dying.length : 0) : 0;
      const sumOf = (f) => total(rows.map((row) => share(row) * weight[row.i] * row.ratio * f(row)));
      const s = sumOf(() => 1);
      const mean = [0, 1].map((j) => sumOf((row) => row.y[j]) / s);
      loglik += weight[own.i] * Math.log(own.ratio) - c * Math.log(s);
      steps.set(t, (steps.get(t) ?? 0) + c / s);
      for (const row of rows) {
        const part = Number(dying.includes(row)) / dying.length - (row.ratio * share(row) * c) / s;
        mean.forEach((m, j) => (row.u[j] += part * (row.y[j] - m)));
      }
    });
  }
  return { loglik, steps, rows, gradient: [0, 1].map((j) => total(rows.map(({ i, u }) => weight[i] * u[j]))) };
}

describe.each(["efron", "breslow"])("with %s ties", (ties) => {
  test.each([
    [true, true],
    [true, false],
    [false, true],
    [false, false],
  ])("the fit follows its definition (tied %s, delayed %s)", (isTied, isDelayed) => {
    const data = simulate(80, { ties: isTied });
    const reference = (beta) => naive({ ...data, entry: data.entry.map((t) => (isDelayed ? t : -1)) }, beta, ties);
    const {
      fit: fitter,
      weights,
      cohort,
    } = prepare(data, ties, { weights: data.weight, entry: isDelayed ? data.entry : undefined });
    const fit = fitter(weights);
    const [a, b] = fit.coefficients;
    const { loglik, gradient, steps, rows } = reference([a, b]);
    expectClose(gradient, [0, 0], 1e-7);
    expectClose(fit.loglik, loglik, 1e-9);

    const hazard = total([...steps].map(([t, step]) => (t <= 1 ? step : 0)));
    const newcomer = { names: ["x", "z"], columns: [Float64Array.of(1), Float64Array.of(2)] };
    expectClose(fit.risk(newcomer, 1), [1 - Math.exp(-hazard * Math.exp(a + 2 * b))]);

    const variance = fit.variance();
    const moved = reference([a + 1e-6 * variance[0], b + 1e-6 * variance[1]]).gradient;
    expectClose(
      moved.map((value, j) => (gradient[j] - value) / 1e-6),
      [1, 0],
      1e-5,
    );
    fit.influence().forEach((influence, j) => {
      const expected = Array.from(
        cohort.rows,
        (row) => variance[2 * j] * rows[row].u[0] + variance[2 * j + 1] * rows[row].u[1],
      );
      expectClose(influence, expected);
    });
  });

  test("a subject of weight 0 is absent, even as a tied event", () => {
    const data = simulate(200, { ties: true });
    const { fit, cohort, weights } = prepare(data, ties);
    const zeroed = weights.map((_, i) => Number(cohort.rows[i] % 3 > 0));
    const kept = fitTo(
      pickRows(
        data,
        [...weights.keys()].filter((row) => row % 3 > 0),
      ),
      { ties },
    );
    expectClose(fit(zeroed).coefficients, values(kept.coefficients), 1e-8);
    expectClose(fit(zeroed).variance(), kept.fit.variance(), 1e-8);
    expect(
      fit(zeroed)
        .influence()
        .every((column) => column.every(Number.isFinite)),
    ).toBe(true);
  });

  test("an array of weights may be refilled between fits", () => {
    const data = simulate(200, { ties: true });
    const { fit, weights } = prepare(data, ties);
    const other = weights.map((_, i) => 1 + (i % 3));
    const reused = weights.slice();
    fit(reused);
    reused.set(other);
    expect(fit(reused).coefficients).toEqual(prepare(data, ties).fit(other).coefficients);
  });

  test("a large cohort, which starts from a thinned one, reaches the same maximum", () => {
    const { fit, weights } = prepare(simulate(30_000, { ties: true }), ties);
    const fromZero = fit(weights, { start: { coefficients: new Float64Array(2) } });
    expectClose(fit(weights).coefficients, fromZero.coefficients, 1e-8);
    expectClose(fit(weights).variance(), fromZero.variance(), 1e-12);
  });
});

describe("against R's survival package", () => {
  const pbc = readData("mod-pbc.csv");
  const input = { time: pbc.halfyear, event: pbc.death, covariates: pbc };

  test("categories under heavy ties", () => {
    const { coefficients } = cox({ ...input, formula: "age+log(bili)+stage" });
    expectClose(
      [coefficients.age, coefficients["log(bili)"], coefficients["stage=IV"]],
      [0.03174604989, 1.001695399, 0.5216168156],
      1e-8,
    );
  });

  test("weights give robust standard errors", () => {
    const { standardErrors, loglik } = cox({ ...input, formula: "age+log(bili)+albumin", weights: pbc.w });
    expectClose([standardErrors.age, standardErrors["log(bili)"]], [0.01151913725, 0.1059217993], 1e-8);
    expectClose(loglik, -451.5170292, 1e-7);
  });
});

test("row order, the unit of time and a shift of a covariate change nothing", () => {
  const data = simulate(200, { ties: true });
  const shuffled = shuffleRows(data);
  const moved = fitTo({ ...shuffled, time: shuffled.time.map((t) => t * 365.25), x: shuffled.x.map((x) => x + 2000) });
  expectClose(moved.risk({ x: [2001], z: [0] }, 365.25), fitTo(data).risk({ x: [1], z: [0] }, 1), 1e-9);
});

test("under Breslow's rule, whole weights are repeated rows", () => {
  const data = simulate(100);
  const repeated = fitTo(repeatRows(data, data.count), { ties: "breslow" });
  expectClose(
    values(fitTo(data, { ties: "breslow", weights: data.count }).coefficients),
    values(repeated.coefficients),
    1e-8,
  );
});

test("a refit depends only on its weights and its start", () => {
  const { fit, weights } = prepare(simulate(300));
  const start = fit(weights);
  const other = weights.map((_, i) => 1 + (i % 3));
  const first = fit(other, { start });
  fit(other.toReversed(), { start }).influence();
  expect(fit(other, { start }).coefficients).toEqual(first.coefficients);
});

test("a start that overflows is dropped, and does not fail the fit", () => {
  const { fit, weights } = prepare(simulate(100));
  expect(fit(weights, { start: { coefficients: Float64Array.of(900, 0) } }).coefficients).toEqual(
    fit(weights).coefficients,
  );
});

test("the caller's arrays are left unchanged", () => {
  const [time, x] = [Float64Array.of(1, 2, 3, 4), Float64Array.of(5, 1, 7, 2)];
  cox({ time, event: [1, 1, 1, 0], covariates: { x } });
  expect([...time, ...x]).toEqual([1, 2, 3, 4, 5, 1, 7, 2]);
});

test("without terms, the risk is that of Nelson and Aalen", () => {
  const fitted = cox({ time: [1, 2, 3, 4], event: [1, 0, 1, 1], covariates: {} });
  expectClose(fitted.risk({}, 3), [1 - Math.exp(-1 / 4 - 1 / 2)]);
  expect(fitted.risk({}, 0.5)[0]).toBe(0);
  expectClose(fitted.loglik, -Math.log(8));
});

test.each([
  [300, false, 2],
  [300, true, 3],
  [1500, false, 2],
  [1500, false, 3],
])("competing risks share each fall in survival (%i subjects, tied %s, %i causes)", (n, ties, causes) => {
  const data = simulate(n, { ties });
  const status = data.status.map((value, i) => (value === 2 ? 2 + (i % (causes - 1)) : value));
  const times = [...new Set<number>(data.time)].filter((t) => t <= 2).sort((a, b) => a - b);
  const subjects = { x: [-9, -1, 0, 2, 4], z: [0, 1, 0, -2, 9] };
  const hazards = Array.from({ length: causes }, (_, c) => {
    const fitted = fitTo({ ...data, event: status.map((value) => value === c + 1) });
    const ratios = fitted.score(subjects).map(Math.exp);
    return [0, ...times].map((t) => ratios.map((ratio) => -ratio * Math.log1p(-fitted.risk({ x: [0], z: [0] }, t)[0])));
  });
  const expected = subjects.x.map((_, i) =>
    total(
      times.map((_, k) => {
        const [before, after] = [k, k + 1].map((at) => total(hazards.map((hazard) => hazard[at][i])));
        const own = hazards[0][k + 1][i] - hazards[0][k][i];
        return own > 0 ? ((Math.exp(-before) - Math.exp(-after)) * own) / (after - before) : 0;
      }),
    ),
  );
  const fitted = fitTo({ ...data, event: status }, { cause: 1 });
  expectClose(fitted.risk(subjects, 2), expected, 1e-9);
  expect(fitted.score(subjects, 2)).toEqual(fitted.risk(subjects, 2));
  const covariates = { names: ["x", "z"], columns: values(subjects).map((column) => Float64Array.from(column)) };
  const eventFree = subjects.x.map((_, i) => Math.exp(-total(hazards.map((hazard) => hazard.at(-1)[i]))));
  expectClose(fitted.fit.eventFree(covariates, 2), eventFree, 1e-9);
});

describe("the model for censoring", () => {
  test("leaves the events at a tied time out of the risk set", () => {
    const data = simulate(200, { ties: true });
    const { cohort, covariates, weights } = prepare(data);
    const time = data.time.map((t, i) => t - 0.01 * data.event[i]);
    const reversed = fitTo({ ...data, time, event: data.event.map((event) => 1 - event) }, { ties: "breslow" });
    const scores = reversed.score({ x: covariates.columns[0], z: covariates.columns[1] });
    const expected = scores.map((score) => Math.exp(score - total(scores) / scores.length));
    expectClose(censoringHazards(cohort, covariates)(weights).hazards, expected, 1e-8);
  });

  test("gives 1 to all if nobody is censored", () => {
    const { cohort, covariates, weights } = prepare({ ...simulate(20), event: Array(20).fill(1) });
    expect(censoringHazards(cohort, covariates)(weights).hazards).toEqual(weights);
  });
});

describe("refusals", () => {
  const { time, event, x, z, entry } = simulate(100);
  const first = Math.min(...time.filter((_, i) => event[i]));

  test.each([
    [{ x, k: x.map(() => 0.1) }, /"k" is constant/],
    [{ x, z, both: x.map((value, i) => value - 2 * z[i]) }, /"both" is collinear/],
    [{ x, spared: event.map((value, i) => Number(!value && i % 2 === 0)) }, /"spared" is infinite/],
    [{ order: time.map((t) => -t), x }, /"order" is infinite/],
    [{ x, first: time.map((t) => Number(t === first)) }, /"first" is infinite/],
    [{ x: x.slice(1) }, /"x" has 99 values/],
    [{ x: [null, ...x.slice(1)] }, /"x" has no value at row 1/],
    [undefined, /must be an object of columns/],
  ])("bad covariates %#", (covariates, pattern) => {
    expectRefusal(() => cox({ time, event, covariates }), pattern);
    expectRefusal(() => cox({ time, event, entry, covariates }), pattern);
  });

  test("a term that is constant within a fold", () => {
    const { fit, weights, covariates } = prepare({ time, event, x, z: z.map((value) => Number(value > 1)) });
    expectRefusal(
      () =>
        fit(
          weights.map((_, i) => 1 - covariates.columns[1][i]),
          { start: fit(weights) },
        ),
      /"z" is constant/,
    );
  });

  test("no events, an unknown rule for ties, and a horizon that cannot apply", () => {
    expectRefusal(() => fitTo({ time, event: event.map(() => 0), x, z }), /no events/);
    expectRefusal(() => fitTo({ time, event, x, z }, { ties: "exact" }), /--ties/);
    expectRefusal(() => fitTo({ time, event, x, z }, { horizon: 1 }), /takes no horizon/);
  });
});
