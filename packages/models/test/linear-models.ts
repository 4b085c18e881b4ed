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
