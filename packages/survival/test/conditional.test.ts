import { checkOutcome, rankScores } from "@tdroc/core";
import { expectClose, expectRefusal, simulate } from "@tdroc/testing";
import { describe, expect, test } from "vitest";
import {
  aalenJohansen,
  checkSmoothing,
  conditionalSurvival,
  kaplanMeier,
  scoreLevels,
  smoothingWindows,
  upperWindows,
  windowCurves,
} from "../src/internal.js";
import { everyKindOfData, naiveCurves } from "./naive.js";

const SMOOTHINGS = [
  {},
  { span: 0.3 },
  { span: 0.1, window: "symmetric" },
  { span: 0.2, window: "asymmetric" },
  { kernel: "gaussian" },
  { bandwidth: 0.05 },
  { bandwidth: 0.5, kernel: "epanechnikov" },
  { bandwidth: 0.5, kernel: "uniform" },
];

/** Each subject's kernel weight around the score `y`, straight from the definitions. */
function naiveKernel(marker, weights, y, { span, window, bandwidth, kernel }) {
  const n = marker.length;
  const mean = (of) => marker.reduce((sum, x, i) => sum + weights[i] * of(x), 0) / weights.reduce((a, b) => a + b);
  const share = (x) => mean((other) => other <= x);
  if (bandwidth ?? kernel) {
    const centre = mean((x) => x);
    const width = bandwidth ?? Math.sqrt(mean((x) => (x - centre) ** 2)) * n ** (-1 / 3);
    return marker.map((x) => {
      if (kernel === "uniform") return Number(Math.abs(x - y) <= width);
      if (kernel === "epanechnikov") return Math.max(0, 1 - (x - y) ** 2 / width ** 2);
      return Math.abs(x - y) <= 8 * width ? Math.exp(-((x - y) ** 2) / (2 * width ** 2)) : 0;
    });
  }
  const midRank = (x) => share(x) - mean((other) => other === x) / 2;
  const own = midRank(y);
  span ??= 0.25 * n ** (-1 / 3);
  if (!window) return marker.map((x) => Number(x === y || Math.abs(midRank(x) - own) < span - 1e-10));
  const target = mean((x) => x < y) + (Math.floor(n * span + (window === "symmetric" ? 0.5 : 0)) + 1) / n;
  const reach = Math.min(Math.max(...marker), ...marker.filter((x) => share(x) >= target - 1e-10)) - y;
  return marker.map((x) => Number(Math.abs(x - y) <= reach && (window === "symmetric" || x >= y)));
}

describe("conditionalSurvival", () => {
  test.each(everyKindOfData(40))("follows the definition of every window and kernel for %s", (_, outcome, marker) => {
    const weights = outcome.weights ?? marker.map(() => 1);
    for (const smoothing of SMOOTHINGS) {
      for (const estimator of ["kaplan-meier", "nelson-aalen"]) {
        const result = conditionalSurvival({ ...outcome, ...smoothing, marker, horizon: 2, estimator });
        const expected = Array.from(result.marker, (y) => {
          const near = naiveKernel(marker, weights, y, smoothing).map((k, i) => k * weights[i]);
          return naiveCurves({ ...outcome, weights: near }, 2, { exponential: estimator === "nelson-aalen" });
        });
        expectClose(
          result.survival,
          expected.map((curves) => curves.survival),
          1e-12,
        );
        expectClose(
          result.incidence,
          expected.map((curves) => curves.incidence),
          1e-12,
        );
      }
    }
  });

  test.each(SMOOTHINGS)("is the plain curve for a constant marker under %j", (smoothing) => {
    const { time, event } = simulate(50);
    const { survival } = conditionalSurvival({ time, event, marker: time.map(() => 0.1), horizon: 1, ...smoothing });
    expectClose(survival, [kaplanMeier({ time, event }).at(1)]);
  });
});

describe("windowCurves", () => {
  // Large enough for batches to share subjects and for the power series to take over.
  test.each(everyKindOfData(3000))("gives each window its own curve in a large cohort with %s", (_, outcome) => {
    const { marker } = simulate(3000, { seed: 99 });
    const data = checkOutcome(outcome, { marker });
    const levels = scoreLevels(rankScores(data.numbers("marker")), data.weights);
    const horizons = [0, 0.5, 0.5, 2, 9];
    for (const windows of [upperWindows(levels), smoothingWindows(levels, { span: 0.3, window: "symmetric" }, 3000)]) {
      const { survival, incidence } = windowCurves(data, windows, "kaplan-meier", horizons);
      for (const k of [0, 1, 700, 1501, 2500, 2990, 2999]) {
        const isInside = (y) => y >= levels.values[windows.from[k]] && y <= levels.values[windows.to[k] - 1];
        const subset = { ...outcome, weights: marker.map((y, i) => isInside(y) * (outcome.weights?.[i] ?? 1)) };
        const ofLevel = (values) => horizons.map((_, h) => values[h * 3000 + k]);
        expectClose(ofLevel(survival), horizons.map(kaplanMeier(subset).at), 1e-12);
        expectClose(ofLevel(incidence), horizons.map(aalenJohansen(subset).at), 1e-12);
      }
    }
  });
});

describe("a kernel in a large cohort", () => {
  test.each(everyKindOfData(1500))("matches a weighted Kaplan–Meier curve with %s", (_, outcome) => {
    const { marker } = simulate(1500, { seed: 99 });
    for (const smoothing of [{ bandwidth: 0.1 }, { bandwidth: 0.6, kernel: "epanechnikov" }]) {
      const { survival, incidence, marker: at } = conditionalSurvival({ ...outcome, ...smoothing, marker, horizon: 3 });
      for (const k of [0, 20, 400, 750, 1300, 1499]) {
        const near = naiveKernel(
          marker,
          marker.map(() => 1),
          at[k],
          smoothing,
        );
        const weighted = { ...outcome, weights: near.map((share, i) => share * (outcome.weights?.[i] ?? 1)) };
        const expected = [kaplanMeier, aalenJohansen].map((curve) => curve(weighted).at(3));
        expectClose([survival[k], incidence[k]], expected);
      }
    }
  });
});

describe("checkSmoothing", () => {
  test.each([
    [{ span: 0 }, /--span must be a number above 0/],
    [{ span: 5 }, /--span/],
    [{ bandwidth: -1 }, /--bandwidth/],
    [{ window: "wide" }, /rank, symmetric, asymmetric/],
    [{ kernel: "box" }, /gaussian, epanechnikov, uniform/],
    [{ span: 0.1, bandwidth: 1 }, /--span cannot go with --bandwidth/],
    [{ window: "rank", kernel: "uniform" }, /--window cannot go with --kernel/],
  ])("refuses %j", (smoothing, message) => {
    expect(expectRefusal(() => checkSmoothing(smoothing), message).code).toBe("usage");
  });
});

test.each([
  [3000, { kernel: "gaussian" }, 1e-3],
  [3000, { kernel: "epanechnikov", bandwidth: 0.3 }, 2e-3],
  [101_000, { span: 0.05 }, 2e-3],
])("%i scores under %j are interpolated close to their own windows' curves", (n, smoothing, tolerance) => {
  const { time, event, marker } = simulate(n);
  const result = conditionalSurvival({ time, event, marker, horizon: 1, ...smoothing });
  for (const k of [0, n / 10, n / 2, n - 7]) {
    const y = result.marker[k];
    const [low, high] = [-1, 1].map((side) => result.marker[k + side * (n * smoothing.span - 1)] ?? side * Infinity);
    const weights = smoothing.span
      ? marker.map((x) => +(x >= low && x <= high))
      : naiveKernel(marker, Array(n).fill(1), y, smoothing);
    expectClose(result.survival[k], kaplanMeier({ time, event, weights }).at(1), tolerance);
  }
});
