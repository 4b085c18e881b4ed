import { waldP } from "@tdroc/core/distributions";
import { expectClose, expectRefusal } from "@tdroc/testing";
import { expect, test } from "vitest";
import { addedTerms, learnTerms, nestedTest, parseFormula } from "../src/internal.js";

const smaller = { terms: ["a"], coefficients: [1], loglik: -13 };

test("the likelihood ratio on two degrees of freedom has p = exp(−statistic/2)", () => {
  const result = nestedTest(smaller, { terms: ["b", "a", "c"], coefficients: [1, 1, 1], loglik: -10 });
  expect(result).toMatchObject({ test: "likelihood-ratio", statistic: 6, degrees: 2 });
  expectClose(result.p, Math.exp(-3));
});

test("a covariance gives the Wald test of the added coefficients", () => {
  expectClose(
    nestedTest(smaller, { terms: ["a", "b"], coefficients: [9, 3], covariance: [1, 1, 1, 4] }).p,
    waldP(3, 2),
  );
  const larger = { terms: ["b", "a", "c"], coefficients: [1, 9, 2], covariance: [2, 0, 1, 0, 5, 0, 1, 0, 2] };
  expectClose(nestedTest(smaller, larger).statistic, 2);
});

test("a spline nests its line, but not a spline with other knots", () => {
  const names = (text) => learnTerms(parseFormula(text), { x: [...Array(50).keys()] }).names;
  expect(addedTerms(names("x"), names("rcs(x,4)"))).toEqual([1, 2]);
  expect(addedTerms(names("rcs(x,3)"), names("rcs(x,4)"))).toEqual([]);
});

test("models are nested by their terms, in any order", () => {
  expect(addedTerms(["a:b"], ["c", "b:a"])).toEqual([0]);
  expectRefusal(() => nestedTest(smaller, { terms: ["b", "c"], coefficients: [1, 1], loglik: 0 }), /not nested/);
  expectRefusal(() => nestedTest(smaller, { terms: ["a", "c"], coefficients: [1, 1] }), /log likelihoods/);
});
