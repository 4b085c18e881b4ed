import { fit, predict } from "@tdroc/evaluate";
import { pickRows, readData } from "@tdroc/testing";
import fc from "fast-check";
import { expect, test } from "vitest";

const pbc = pickRows(readData("pbc.csv"), [...Array(80).keys()]);
const strayValue = fc.constantFrom(undefined, null, true, "", "age", "constructor", 0, -1, 0.5, 1e308, [], [[]], {});

/** The way to every value inside some JSON, but for the middle of long lists. */
function pathsIn(value, path = []) {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  const followed = Array.isArray(value) && keys.length > 4 ? [keys[0], keys.at(-1)] : keys;
  return followed.flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])]);
}

function replaced(text, path, value) {
  const model = JSON.parse(text);
  path.slice(0, -1).reduce((part, key) => part[key], model)[path.at(-1)] = value;
  return JSON.stringify(model);
}

test.each(["cox", "po", "aft", "rank", "logistic"])("a damaged %s file gives risks or a refusal", async (kind) => {
  const plan = { time: "time", event: "death", at: [1826], ci: "none" };
  const whole = (await fit(pbc, { ...plan, scores: [{ model: `${kind}:log(bili)+rcs(age,3)+sex` }] })).save();
  const damaged = fc.oneof(
    { weight: 1, arbitrary: fc.nat(whole.length).map((end) => whole.slice(0, end)) },
    {
      weight: 9,
      arbitrary: fc
        .tuple(fc.constantFrom(...pathsIn(JSON.parse(whole))), strayValue)
        .map(([path, value]) => replaced(whole, path, value)),
    },
  );
  const property = fc.asyncProperty(damaged, async (saved) => {
    const outcome = await predict(pbc, { saved, at: plan.at }).catch((error) => error);
    if (outcome instanceof Error) return void expect(outcome.name, outcome.stack).toBe("TdrocError");
    const isSound = ({ measure, estimate }) =>
      measure === "risk" ? estimate >= 0 && estimate <= 1 : isFinite(estimate);
    expect(outcome.rows.find((row) => !isSound(row))).toBeUndefined();
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});
