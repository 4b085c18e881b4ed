import { readData, seededRandom } from "@tdroc/testing";

/** The PBC trial with three terms. */
export function pbc() {
  const { time, death, age, bili, albumin } = readData("pbc.csv");
  return { time, event: death, covariates: { age, logBili: bili.map(Math.log), albumin } };
}

/** A censored cohort whose event time is `draw(score, random)`, for the score 0.8·x − 0.6·z of SD 1. */
export function simulateModel(size, draw, { seed = 1, ties = false } = {}) {
  const random = seededRandom(seed);
  const [x, z] = [0, 1].map(() => Array.from({ length: size }, random.normal));
  const failure = x.map((_, i) => draw(0.8 * x[i] - 0.6 * z[i], random));
  const exit = failure.map((time) => Math.min(time, 6 * random.uniform()));
  return {
    time: ties ? exit.map((time) => Math.ceil(time * 4) / 4) : exit,
    event: exit.map((time, i) => Number(time === failure[i])),
    covariates: { x, z },
  };
}

/** Draws a log-normal time. */
export const logNormal = (score, { normal }) => Math.exp(normal() - score);

/** Uneven weights, of which every seventh is 0. */
export const unevenWeights = (size) => Array.from({ length: size }, (_, i) => (i % 7) / 3);

/** The sum of `term(i)` over the indexes of `values`. */
export const sumOver = (values, term) => values.reduce((total, _, i) => total + term(i), 0);

/** A censored cohort with up to three causes, the terms x and z, a small offset u, and the strata g. */
export function competingCohort(size, { causes = 1, ties = false, entry = false, seed = 1 } = {}) {
  const { normal, uniform } = seededRandom(seed);
  const rows = Array.from({ length: size }, (_, i) => {
    const [x, z, u] = [normal(), +(uniform() < 0.4), normal() / 3];
    const rates = [0.3, 0.5 * Math.exp(0.8 * x - 0.6 * z + u + (i % 3) / 3), 0.3 * Math.exp(-0.4 * x), 0.2];
    const times = rates.slice(0, causes + 1).map((rate) => -Math.log(uniform()) / rate);
    const exit = Math.min(...times);
    const time = ties ? Math.ceil(exit * 8) / 8 : exit;
    return { time, event: times.indexOf(exit), entry: i % 2 ? 0 : time * uniform(), x, z, u, g: "abc"[i % 3] };
  });
  const column = (name) => rows.map((row) => row[name]);
  return {
    time: column("time"),
    event: column("event"),
    ...(entry && { entry: column("entry") }),
    covariates: { x: column("x"), z: column("z"), u: column("u"), g: column("g") },
  };
}
