import { lazy, positionsByCode } from "@tdroc/core/internal";
import { normalQuantile } from "@tdroc/core/distributions";
import { randomStreams, type Random } from "@tdroc/core/random";
import { evaluate, fit, type Plan } from "@tdroc/evaluate";
import { drawCohort, type Cohort } from "../population.js";
import { observeRows, referenceValues } from "../reference.js";
import type { Scenario } from "../scenario.js";
import { observationOf, OUTCOME } from "../trial.js";
import { STANDARD } from "./populations.js";

const REFERENCE_SIZE = 200_000;
const PLAN: Plan = { ...OUTCOME, scores: [{ risk: "p2" }], measures: ["auc", "brier", "oe", "c-harrell"] };

const referenceOf = (draw: (random: Random) => Cohort, plan: Plan) =>
  lazy(() => referenceValues(draw(randomStreams(1)(0)), plan));
const rowsOf = (length: number, row: (k: number) => Record<string, number>): Cohort => {
  const rows = Array.from({ length }, (_, k) => row(k));
  return Object.fromEntries(Object.keys(rows[0]).map((name) => [name, Float64Array.from(rows, (own) => own[name])]));
};
const followUp = (hazard: number, random: Random) => {
  const [failure, end] = [random.exponential() / hazard, 0.5 + 1.5 * random.uniform()];
  return { time: Math.min(failure, end), event: +(failure <= end) };
};

/** Half of the marker's variance is shared within a cluster, and so is a frailty. */
function clustered(count: number, members: number, random: Random): Cohort {
  const shared = Array.from({ length: count }, () => [random.normal(), random.normal()]);
  return rowsOf(count * members, (k) => {
    const [level, frailty] = shared[k % count];
    const y = Math.SQRT1_2 * (level + random.normal());
    return {
      cluster: k % count,
      y,
      p2: 1 / (1 + Math.exp(1.5 - y)),
      ...followUp(0.15 * Math.exp(y + 0.6 * frailty), random),
    };
  });
}

const marginal = lazy(async () => {
  const data = clustered(REFERENCE_SIZE, 1, randomStreams(1)(0));
  const { rows } = await fit(data, { ...OUTCOME, at: undefined, scores: [{ model: "cox:y" }], ci: "none" });
  return { values: await referenceValues(data, PLAN), coefficient: rows[0].estimate ?? NaN };
});

const clusters: Scenario = {
  description: "600 subjects in clusters that share half of the marker's variance, and a frailty.",
  runs: 1000,
  async observe(random) {
    const { values, coefficient } = await marginal();
    const observations = [];
    for (const count of [20, 50, 300]) {
      const [data, name] = [clustered(count, 600 / count, random), `${count} clusters`];
      const { rows } = await fit(data, { ...OUTCOME, at: undefined, scores: [{ model: "cox:y" }], cluster: "cluster" });
      observations.push(...observeRows(name, (await evaluate(data, { ...PLAN, cluster: "cluster" })).rows, values));
      observations.push(observationOf(name, "coef", rows[0], coefficient));
    }
    return observations;
  },
};

/** A third of the risks are lost, and drawn from subjects with the same outcome by the approximate Bayesian bootstrap. */
function imputedStack({ time, event, p2 }: Cohort, sets: number, random: Random): Cohort {
  const isLost = p2.map(() => +(random.uniform() < 1 / 3));
  const kinds = Int32Array.from(time, (own, i) => (own > 1 ? 0 : event[i] ? 1 : 2));
  const known = positionsByCode(
    kinds.map((kind, i) => (isLost[i] ? -1 : kind)),
    3,
  );
  const drawFrom = (rows: Int32Array) => rows[random.below(rows.length)];
  const donors = Array.from({ length: sets }, () => known.map((rows) => rows.map(() => drawFrom(rows))));
  return rowsOf(sets * time.length, (k) => {
    const [set, i] = [Math.floor(k / time.length), k % time.length];
    return { set: set + 1, time: time[i], event: event[i], p2: p2[isLost[i] ? drawFrom(donors[set][kinds[i]]) : i] };
  });
}

const IMPUTED: Plan = { ...PLAN, measures: ["auc", "brier", "oe", "tpr@fpr=0.2"] };
const complete = referenceOf((random) => drawCohort(STANDARD, REFERENCE_SIZE, random), IMPUTED);
const imputation: Scenario = {
  description: "400 subjects, a third of whose risks are imputed by the approximate Bayesian bootstrap.",
  runs: 1000,
  async observe(random) {
    const observations = [];
    for (const sets of [5, 20]) {
      const stack = imputedStack(drawCohort(STANDARD, 400, random), sets, random);
      observations.push(
        ...observeRows(
          `${sets} sets`,
          (await evaluate(stack, { ...IMPUTED, imputation: "set" })).rows,
          await complete(),
        ),
      );
    }
    return observations;
  },
};

/** Subjects whose lasting risk is measured with error about every quarter. */
function visited(size: number, random: Random): Cohort {
  const visits = Array.from({ length: size }, (_, id) => {
    const level = random.normal();
    const outcome = followUp(0.3 * 2.5 ** level, random);
    const times = [0, 1, 2, 3].map((k) => k && 0.25 * k + 0.2 * (random.uniform() - 0.5));
    return times
      .filter((visit) => visit < outcome.time)
      .map((visit) => ({ id, visit, y: level + 0.6 * random.normal(), ...outcome }));
  }).flat();
  return rowsOf(visits.length, (k) => visits[k]);
}

const DYNAMIC: Plan = {
  ...OUTCOME,
  id: "id",
  visit: "visit",
  scores: [{ marker: "y" }],
  at: [0.5],
  landmark: [0, 0.25, 0.5, 0.75],
  measures: ["auc", "brier"],
};
const CURRENT: Plan = { ...DYNAMIC, at: [1], landmark: undefined, measures: ["c-harrell"] };
const [dynamic, current] = [DYNAMIC, CURRENT].map((plan) =>
  referenceOf((random) => visited(REFERENCE_SIZE, random), plan),
);
const landmarks: Scenario = {
  description: "500 subjects, who are measured about every quarter.",
  runs: 1000,
  async observe(random) {
    const data = visited(500, random);
    const band = await evaluate(data, { ...DYNAMIC, measures: ["auc"], bands: true, seed: random.below(2 ** 32) });
    return [
      ...observeRows("landmarks", (await evaluate(data, DYNAMIC)).rows, await dynamic()),
      {
        analysis: "band",
        measure: "auc",
        covers: observeRows("", band.rows, await dynamic()).every(({ covers }) => covers),
      },
      ...observeRows("current values", (await evaluate(data, CURRENT)).rows, await current()),
    ];
  },
};

const [MEAN_LOGIT, TAU] = [1, 0.3];
const expit = (x: number) => 1 / (1 + Math.exp(-x));

const centres: Scenario = {
  description: `Centres of 150 subjects, the logits of whose true AUCs have the mean ${MEAN_LOGIT} and the SD ${TAU}.`,
  runs: 1000,
  async observe(random) {
    const observations = [];
    const drawAuc = () => expit(MEAN_LOGIT + TAU * random.normal());
    for (const count of [5, 15]) {
      const gaps = Array.from({ length: count }, () => Math.SQRT2 * normalQuantile(drawAuc()));
      const data = rowsOf(150 * count, (k) => {
        const failure = random.exponential() / 0.4;
        const end = 0.5 + 3 * random.uniform();
        const y = random.normal() + (failure <= 1 ? gaps[k % count] : 0);
        return { centre: k % count, y, time: Math.min(failure, end), event: +(failure <= end) };
      });
      const { rows } = await evaluate(data, { ...OUTCOME, scores: [{ model: "cox:y" }], leaveOut: "centre" });
      const [pooled, next, analysis] = [rows[count], drawAuc(), `${count} centres`];
      const { predictionLower = NaN, predictionUpper = NaN } = pooled;
      observations.push(observationOf(analysis, "auc pooled", pooled, expit(MEAN_LOGIT)));
      observations.push({
        analysis,
        measure: "auc of a new centre",
        covers: predictionLower <= next && next <= predictionUpper,
      });
    }
    return observations;
  },
};

export const REPEATED: Record<string, Scenario> = { clusters, imputation, landmarks, centres };
