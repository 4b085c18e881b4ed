import { expect } from "vitest";

/** Asserts that a number, or each of a list of numbers, is within `tolerance` of what is expected. */
export function expectClose(actual, expected, tolerance = 1e-10) {
  const [got, wanted] = [actual, expected].map((value) => (typeof value === "number" ? [value] : Array.from(value)));
  expect(got.length).toBe(wanted.length);
  const index = got.findIndex(
    (value, i) => typeof value !== "number" || !(value === wanted[i] || Math.abs(value - wanted[i]) <= tolerance),
  );
  expect(index, `entry ${index} is ${got[index]}, not ${wanted[index]} ± ${tolerance}`).toBe(-1);
}

/** Asserts that `action` throws a TdrocError whose message, as written, matches `pattern`, and returns that error. */
export function expectRefusal(action, pattern) {
  let thrown;
  try {
    action();
  } catch (error) {
    thrown = error;
  }
  expect(thrown?.name, String(thrown?.stack ?? "nothing was thrown")).toBe("TdrocError");
  expect(thrown.template).toMatch(pattern);
  return thrown;
}
