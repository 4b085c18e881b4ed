import { expectClose } from "@tdroc/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { confidenceOf, fisherTail, studentCritical, studentTails, waldInterval } from "../src/distributions.js";

const Z = 1.959963984540054;
const SHARE = [0, 1];

test("Student's and Fisher's distributions agree with R, far into the tails", () => {
  const criticals = [1, 4, 7.5, 1e5].map((degrees) => studentCritical(0.95, degrees));
  expectClose(criticals, [12.7062047361747, 2.77644510519779, 2.33303962686497, 1.95998770753461], 1e-8);
  expectClose(studentCritical(0.999, 2), 31.5990545764454, 1e-8);
  expectClose([studentTails(2, 4), studentTails(0.1, 1e6)], [0.116116523516816, 0.920344345492043], 1e-9);
  expectClose(studentTails(-30, 29) / 2.19774484509881e-23, 1, 1e-10);
  expectClose([fisherTail(3, 3, 17.5), fisherTail(0.2, 8, 40)], [0.0586724947922583, 0.989219225221008], 1e-12);
  expect([studentTails(0, 5), studentTails(Infinity, 5)]).toEqual([1, 0]);
});

test("with many subjects, a share has the logit interval", () => {
  const { lower, upper } = confidenceOf({ estimate: 0.8, se: 0.03, range: SHARE }, 0.95);
  expectClose([lower, upper], Object.values(waldInterval(0.8, 0.03, Z, "logit")), 1e-12);
});

test("a mean of five gets Student's interval and test", () => {
  // The values 1 to 5 have the plug-in standard error √(2/5), and t.test gives these.
  const { lower, upper, p } = confidenceOf({ estimate: 3, se: Math.sqrt(0.4), sizes: { cases: 5 } }, 0.95, true);
  expectClose([lower, upper, p], [1.036756838, 4.963243162, 0.01323559956], 1e-8);
});

test("a perfect share gets Wilson's interval", () => {
  const { lower, upper } = confidenceOf({ estimate: 1, se: 0, range: SHARE, sizes: { cases: 10 } }, 0.95);
  expectClose([lower, upper], [10 / (10 + Z * Z), 1], 1e-12);
});

test("too few subjects, or a constant, give a reason and no interval", () => {
  const few = confidenceOf({ estimate: 0.7, se: 0.1, sizes: { cases: 40, controls: 4.26 } }, 0.95, true);
  expect(few).toEqual({ reason: "An interval needs 5 or more controls, and in effect there are 4.2." });
  expect(Object.keys(confidenceOf({ estimate: 0.5, se: 1e-16, range: SHARE }, 0.95))).toEqual(["reason"]);
});

test("a share's interval holds the estimate, stays in range, and never runs away", () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const holds = fc.property(between(0, 1), between(1e-6, 0.3), between(5, 5000), (estimate, se, cases) => {
    const { lower, upper } = confidenceOf({ estimate, se, range: SHARE, sizes: { cases } }, 0.95);
    const reach = 4 * se + 4 / cases;
    expect(lower).toBeLessThan(upper);
    expect(lower).toBeGreaterThanOrEqual(Math.max(0, estimate - reach));
    expect(upper).toBeLessThanOrEqual(Math.min(1, estimate + reach));
    expect(lower <= estimate && estimate <= upper).toBe(true);
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});
