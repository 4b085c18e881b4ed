import { expectClose, expectRefusal } from "@tdroc/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { expandTerms, formulaColumns, learnTerms, parseFormula, termColumns } from "../src/internal.js";

const data = {
  a: [1, 2, 3, 4],
  b: [4, 9, 16, 25],
  g: ["early", "IV", "III", "IV"],
  n: [10, 2, 2, 10],
  smoker: ["Yes", "no", "yes", "NO"],
  "IL-6 (pg/ml)": [1, 1, 2, 2],
  âge: [5, 6, 7, 8],
  "ph.ecog": [0, 1, 0, 1],
  "5fu": [0, 1, 1, 1],
  true: [1, 0, 0, 1],
};
const learn = (text, table = data) => learnTerms(parseFormula(text), table);
const expand = (text, table = data) => {
  const { names, columns } = expandTerms(JSON.parse(JSON.stringify(learn(text, table))), table);
  return Object.fromEntries(names.map((name, j) => [name, Array.from(columns[j])]));
};

test.each([
  ["a + log( b )+sqrt(b)", ["a", "log(b)", "sqrt(b)"]],
  ["g", ["g=IV", "g=early"]],
  ["factor(n)+smoker", ["n=10", "smoker=yes"]],
  ["a*g", ["a", "g=IV", "g=early", "a:g=IV", "a:g=early"]],
  ["g:a", ["g=III:a", "g=IV:a", "g=early:a"]],
  ["a*b:n", ["a", "b:n", "a:b:n"]],
  ["(a+b)*n + b:a + a:b + a", ["a", "b", "n", "a:n", "b:n", "b:a"]],
  ["log(`IL-6 (pg/ml)`)+âge+ph.ecog+5fu+true", ["log(IL-6 (pg/ml))", "âge", "ph.ecog", "5fu", "true"]],
  ["rcs(log(a), -1, 0.5, 1e+0, 2)", ["log(a)", "rcs(log(a),-1,0.5,1,2)'", "rcs(log(a),-1,0.5,1,2)''"]],
  ["1", []],
])("%s has the terms %j", (text, names) => {
  expect(learn(text).names).toEqual(names);
});

test.each([
  ["I(a^2)", [1, 4, 9, 16]],
  ["I(-a^2+2^-1)", [-0.5, -3.5, -8.5, -15.5]],
  ["I((-a)^2/2*4)", [2, 8, 18, 32]],
  ["I(2^a^0-a-1)", [0, -1, -2, -3]],
  ["I(pmax(sqrt(b)-3,0))", [0, 0, 1, 2]],
  ["I(`IL-6 (pg/ml)`>=2)", [0, 0, 1, 1]],
  ["sqrt(I(b*4))", [4, 6, 8, 10]],
])("%s is ordinary arithmetic", (text, values) => {
  expect(expand(text)).toEqual({ [text]: values });
});

test.each([
  ["factor(g,'early')", ["g=III", "g=IV"]],
  ['factor(g, "IV")', ["g=III", "g=early"]],
  ["factor(n,10)", ["n=2"]],
  ["factor(smoker,Yes)", ["smoker=no"]],
])("%s names the baseline level", (text, names) => {
  expect(learn(text).names).toEqual(names);
});

test("strata and offsets are read, and make no coefficients", () => {
  const terms = learn("strata(n) + a + offset(2*b) + offset(a) + strata(smoker, n)");
  const { names, strata, offset } = expandTerms(terms, data);
  expect([names, [...strata], [...offset]]).toEqual([["a"], [3, 0, 2, 1], [9, 20, 35, 54]]);
  expect(termColumns(terms)).toEqual(["a", "n", "smoker", "b"]);
});

test.each([
  ["a^2", /inside I\(\)/],
  ["I(a", /not closed/],
  ["I(2)", /reads no column/],
  ["I(g=='IV')", /no text/],
  ["I(constructor(a))", /no function "constructor"/],
  ["I(log(a-2)>0)", /"a" has 1 at row 1.*not a finite number/],
  ["a*strata(g)", /a term of its own/],
  ["factor(g,'V')", /no level "V".*"III", "IV", "early"/],
  ["columns(G*)", /cannot be used here/],
])("%s is refused", (text, pattern) => {
  expectRefusal(() => expand(text), pattern);
});

test("columns() stands for any number of terms", () => {
  const names = Array.from({ length: 20_000 }, (_, j) => `G-${j}`);
  const formula = parseFormula("a+columns(G*)", { columnsOf: (set) => (set === "G*" ? names : []), mostTerms: 30_000 });
  expect(formulaColumns(formula)).toEqual(["a", ...names]);
  expect(formula.text).toMatch(/^a\+\(`G-0`\+`G-1`/);
});

test("columns hold the transforms, indicators and products", () => {
  expect(expand("sqrt(b)*g")).toEqual({
    "sqrt(b)": [2, 3, 4, 5],
    "g=IV": [0, 1, 0, 1],
    "g=early": [1, 0, 0, 0],
    "sqrt(b):g=IV": [0, 3, 0, 5],
    "sqrt(b):g=early": [2, 0, 0, 0],
  });
  expect(formulaColumns(parseFormula("log(a)*g+a"))).toEqual(["a", "g"]);
  expect(termColumns(learn("log(a)*g+a"))).toEqual(["a", "g"]);
});

test("a spline has knots at fixed quantiles, and is linear beyond them", () => {
  const x = Array.from({ length: 100 }, (_, i) => i + 1);
  expect(learn("rcs(x,4)", { x }).terms[0][0].knots).toEqual([5, 35, 65, 95]);
  expectClose(expand("rcs(x,c(0,1,2))", { x: [-1, 1, 2, 3, 4] })["rcs(x,0,1,2)'"], [0, 1 / 4, 6 / 4, 12 / 4, 18 / 4]);
});

test("new subjects get the learned levels, whichever they have", () => {
  const { columns } = expandTerms(learn("g+factor(n)"), { G: ["early"], n: ["10.0"] });
  expect(columns.map((column) => column[0])).toEqual([0, 1, 1]);
  expectRefusal(() => expandTerms(learn("g"), { g: ["IV", "II"] }), /"II" at row 2.*knows "III", "IV", "early"/);
  expectRefusal(() => expandTerms(learn("g"), { g: ["IV", ""] }), /no value at row 2/);
  expectRefusal(() => expandTerms(learn("g"), { a: [1] }), /no column "g"/);
});

test.each([
  ["", /no terms/],
  ["a+", /out of place/],
  ["a b", /out of place/],
  ["a,b", /out of place/],
  ["a++b", /out of place/],
  ["log(a", /out of place/],
  ["a-1", /"-" has no meaning/],
  ["IL-6", /backquotes/],
  ["a^2", /"\^" has no meaning/],
  ["a**2", /no meaning/],
  ["a+2", /number 2 is not a term/],
  ["y~a", /--time and --event/],
  ["`a", /not closed/],
  ["exp(a)", /no function "exp"/],
  ["log(a+1)", /arithmetic/],
  ["log(a,2)", /one column/],
  ["log(factor(a))", /cannot be applied/],
  ["rcs(a,2)", /from 3 to 7/],
  ["rcs(a,3,2,1)", /rising order/],
  ["process.exit(1)", /Cannot read/],
  ["(".repeat(40_000), /out of place/],
])("a malformed formula is a usage error: %#", (text, pattern) => {
  expect(expectRefusal(() => parseFormula(text), pattern).code).toBe("usage");
});

test("any text is parsed or refused in the formula's own words", () => {
  const piece = fc.constantFrom(..."ab1.+-*:(),` ", "log(", "rcs(", "factor(", "c(");
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      try {
        expect(parseFormula(pieces.join("")).terms.every((term) => term.length > 0)).toBe(true);
      } catch (error) {
        expect(error.code).toBe("usage");
        expect(error.message).not.toMatch(/undefined|null|Unexpected/);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ["x", [1, "<0.5", 3], /"x" has "<0.5" at row 2.*mixes numbers and text/],
  ["x", ["1,5", "2,25"], /not a plain number/],
  ["x", ["2020-01-31", "2021-02-01"], /date/],
  ["x", ["31JAN2020", "01FEB2021"], /date/],
  ["x", ["Male", "female", "male"], /"Male" \(row 1\) and "male" \(row 3\)/],
  ["x", ["a", "a"], /constant/],
  ["x", Array.from({ length: 1001 }, (_, i) => `id${i}`), /over 1000 different values/],
  ["log(x)", [1, 0], /0 at row 2.*positive/],
  ["sqrt(x)", [-1, 0], /-1 at row 1/],
  ["rcs(x,3)", [0, 0, 0, 1], /coincide/],
  ["x+rcs(x,1,2,3)", [1, 2], /"x" twice/],
])("%s refuses a column that would mislead: %#", (text, x, pattern) => {
  expectRefusal(() => expand(text, { x }), pattern);
});

test("factor() takes values as they stand, and ranges are categories", () => {
  expect(learn("factor(x)", { x: [2, "4a", "4A"] }).names).toEqual(["x=4A", "x=4a"]);
  expect(learn("x", { x: ["<50", "50-60", ">60"] }).names).toEqual(["x=<50", "x=>60"]);
  expect(learn("x", { x: ["yes", "no", "unknown"] }).names).toEqual(["x=unknown", "x=yes"]);
});
