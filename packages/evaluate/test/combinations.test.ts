import { expectClose, shuffleRows } from "@tdroc/testing";
import { expect, test } from "vitest";
import { evaluate } from "../src/index.js";
import { coverPairs, isRefused, jobOf, randomCombinations } from "./combinations.js";

// Set TDROC_COMBINATIONS to try that many more.
const more = Number(process.env.TDROC_COMBINATIONS ?? 0);
const candidates = randomCombinations(150_000 + 30 * more, 1);
const allowed = candidates.filter((combination) => !isRefused(combination));
const covering = coverPairs(allowed.slice(0, 12_000));

async function outcomeOf(combination) {
  try {
    return await evaluate(...(await jobOf(combination)));
  } catch (error) {
    if (!/has no closed form/.test(error.message)) return { error };
    // That refusal is right if the default has to resample.
    const outcome = await outcomeOf(Object.assign(combination, { ci: "auto" }));
    return outcome.rows?.every(({ ci }) => ci === "influence") ? { error } : outcome;
  }
}

test(
  "every pair of choices that the docs allow gives numbers, or rows with reasons",
  { timeout: 3_600_000 },
  async () => {
    const faults = [];
    let [defined, total] = [0, 0];
    for (const combination of [...covering, ...allowed.slice(0, more)]) {
      const { rows = [], error } = await outcomeOf(combination);
      // The percentiles of four replicates need not hold the estimate.
      const isSound = ({ measure, estimate, reason, se = 0, lower = estimate, upper = estimate }) =>
        estimate === null
          ? reason?.length > 0
          : Number.isFinite(estimate + se) && (measure === "youden-cutoff" || (lower <= estimate && estimate <= upper));
      if (error && error.code !== "undefined-result")
        faults.push([JSON.stringify(combination), error.stack.slice(0, 400)]);
      else if (!rows.every(isSound)) faults.push([JSON.stringify(combination), rows.find((row) => !isSound(row))]);
      defined += rows.filter(({ estimate, se }) => estimate !== null && (combination.ci === "none" || se >= 0)).length;
      total += Math.max(rows.length, 1);
    }
    expect(faults.slice(0, 8)).toEqual([]);
    expect(defined / total).toBeGreaterThan(0.9);
  },
);

test("whatever the docs rule out is refused", { timeout: 3_600_000 }, async () => {
  // One step away from an allowed combination, a rule is the only one broken.
  const nearby = covering
    .filter((_, k) => k % 2 === 0)
    .flatMap((combination, k) =>
      Object.keys(combination).map((key) => ({ ...combination, [key]: candidates[k][key] })),
    );
  const faults = [];
  for (const combination of [...nearby, ...candidates.slice(0, more)].filter(isRefused)) {
    const { error } = await outcomeOf(combination);
    // That a model does not take entry or competing events counts as a fault of the data.
    if (error?.code !== "usage" && !/model does not take/.test(error?.message))
      faults.push([JSON.stringify(combination), error?.message]);
  }
  expect(faults.slice(0, 8)).toEqual([]);
});

test("row order, the unit of time and the scale of the weights change no estimate or standard error", async () => {
  const numbersOf = ({ rows }) => rows.flatMap(({ estimate, se }) => [estimate ?? -9, se ?? -9]);
  // Gehan's and the rank fit stop within about 1e-6 of their optimum, which can reorder two scores.
  const chosen = covering.filter(
    ({ score, layout }, k) =>
      k % 3 === 0 && layout !== "imputation" && !["saved", "aft", "rank", "lasso"].includes(score),
  );
  let compared = 0;
  for (const combination of chosen) {
    const expected = await outcomeOf(combination);
    const [data, plan] = await jobOf(combination);
    if (expected.error?.code === "undefined-result") continue;
    if (expected.error) throw expected.error;
    compared += Number(expected.rows.some(({ estimate }) => estimate !== null));
    const inDays = (times) => times.map((time) => time * 365.25);
    const changed = shuffleRows({
      ...data,
      time: inDays(data.time),
      entry: inDays(data.entry),
      weight: data.weight.map((w) => w * 4),
    });
    const scores = plan.scores.map((score) =>
      score.risk ? { risk: score.risk.replace(/(?<=@)[\d.]+/g, (time) => time * 365.25) } : score,
    );
    const moved = await evaluate(changed, {
      ...plan,
      scores,
      at: inDays(plan.at),
      landmark: plan.landmark && inDays(plan.landmark),
      controlsAfter: plan.controlsAfter && plan.controlsAfter * 365.25,
    });
    expect
      .soft(() => expectClose(numbersOf(moved), numbersOf(expected), 1e-6), JSON.stringify(combination))
      .not.toThrow();
  }
  expect(compared).toBeGreaterThan(Math.max(20, 0.9 * chosen.length));
});
