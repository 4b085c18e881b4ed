import { expectClose, expectRefusal, shuffleRows, simulate } from "@tdroc/testing";
import { describe, expect, it } from "vitest";
import { total, withSample } from "./studies.js";

const data = simulate(60, { seed: 5 });
const count = (drawn, arm, event) =>
  total(drawn.sampled, (isIn, i) => isIn * (drawn.arm[i] === arm && drawn.event[i] === event));
const everyone = { ...data, sampled: data.time.map(() => 1) };

describe("drawSample", () => {
  it("adds all cases to a simple random subcohort", () => {
    const drawn = withSample(data, { design: "cch", size: 20 });
    expect(total(drawn.subcohort)).toBe(20);
    expect([...drawn.sampled]).toEqual(data.event.map((event, i) => event | drawn.subcohort[i]));
  });

  it("draws so many from the named strata, and all of the others", () => {
    const drawn = withSample(data, { design: "cch", strata: ["arm"], sizes: { "noncase/a": 3, "case/b": 4 } });
    expect([count(drawn, "a", 0), count(drawn, "b", 1), count(drawn, "a", 1)]).toEqual([3, 4, count(everyone, "a", 1)]);
  });

  it("draws non-cases in proportion to the cases of their group, or all there are", () => {
    const draw = (controls) => withSample(data, { design: "cch", strata: ["arm"], controls });
    expect(count(draw(0.5), "a", 0)).toBe(Math.round(0.5 * count(everyone, "a", 1)));
    expect(total(draw(50).sampled)).toBe(60);
  });

  it.each([
    [{ design: "cch", controls: 0.5, strata: ["arm"] }, {}],
    [{ design: "ncc", controls: 1, match: ["arm"] }, { entry: "entry" }],
  ])("samples each subject as often as its probability says, under %j", (options, outcome) => {
    const draws = Array.from({ length: 2000 }, (_, b) => withSample(data, options, outcome, b));
    const shares = data.time.map((_, i) => total(draws, ({ sampled }) => sampled[i]) / draws.length);
    expectClose(shares, draws[0].probability, 0.04);
  });

  it.each([
    { design: "cch", size: 20 },
    { design: "ncc", controls: 1, caseFraction: 0.5 },
  ])("draws the same subjects in any row order and unit of time, under %j", (options) => {
    const chosen = (columns) =>
      withSample(columns, options).sampled.reduce((all, isIn, i) => (isIn ? all.add(columns.x[i]) : all), new Set());
    expect(chosen(shuffleRows({ ...data, time: data.time.map((time) => time * 365) }))).toEqual(chosen(data));
  });

  it.each([
    [{ design: "cch" }, /exactly one of/],
    [{ design: "cch", size: 5, controls: 1 }, /exactly one of/],
    [{ design: "cch", size: 61 }, /from 1 to 60/],
    [{ design: "cch", size: 5, strata: ["arm"] }, /use --sizes/],
    [{ design: "cch", sizes: { control: 5 } }, /the strata are case, noncase/],
    [{ design: "cch", sizes: { noncase: 500 } }, /noncase must be a whole number/],
    [{ design: "cch", controls: 0.001 }, /Nobody is sampled .* noncase/],
    [{ design: "cch", size: 5, caseFraction: 0.5 }, /--case-fraction belongs to --design ncc/],
    [{ design: "ncc" }, /needs --controls/],
    [{ design: "ncc", controls: 1, size: 5 }, /--size belongs to --design cch/],
    [{ design: "ncc", controls: 1, caseFraction: 0.001 }, /leaves none/],
  ])("refuses %j", (options, pattern) => {
    expectRefusal(() => withSample(data, options), pattern);
  });
});
