import fc from "fast-check";
import { expect, test } from "vitest";
import { expectRefused, plain, read } from "./read.js";

const readColumn = async (cells, options = {}, other = "1") =>
  plain(await read(`x;other\n${cells.map((cell) => `${cell};${other}\n`).join("")}`, { columns: ["x"], ...options })).x;

test("every double comes back exactly, with either decimal mark", async () => {
  const doubles = fc.double({ noNaN: true, noDefaultInfinity: true }).filter((x) => Math.abs(x) < 1e15);
  const decimals = fc.tuple(fc.double({ min: -1e6, max: 1e6, noNaN: true }), fc.nat(25)).map(([x, k]) => x.toFixed(k));
  const cells = ["0.5", ...fc.sample(fc.oneof(doubles.map(String), decimals), { seed: 1, numRuns: 5000 })];
  expect(await readColumn(cells)).toEqual(cells.map(Number));
  expect(await readColumn(cells.map((cell) => cell.replace(".", ",")))).toEqual(cells.map(Number));
});

test("the usual spellings of a missing value are missing", async () => {
  const spellings = ["", " ", "NA", "NaN", "nan", ".", ".a", "#N/A", "n/a", "NULL", "<NA>"];
  expect(await readColumn(spellings)).toEqual(spellings.map(() => NaN));
});

test("what only JavaScript would take for a number stays text", async () => {
  const cells = ["0x10", "Infinity", "1e", "-", "1_000", "12%", "1.2.3", "1,23,4", "12345678901234567"];
  expect(await readColumn(cells)).toEqual(cells);
});

test.each([
  [["1,234", "0,5"], {}, "1", [1.234, 0.5]],
  [["1.234", "1234.567"], {}, "1", [1.234, 1234.567]],
  [["1.234", "1.234,5", "2.000.000"], {}, "1", [1234, 1234.5, 2e6]],
  [["1,234", "1,234.5", "2.125"], {}, "1", [1234, 1234.5, 2.125]],
  [["1\u00a0234,5", "−2"], {}, "1", [1234.5, -2]],
  [["1,234", "7"], {}, "0,5", [1.234, 7]],
  [["1,234", "7"], {}, "0.5", [1234, 7]],
  [["-1.005", "7"], { decimal: "," }, "1", [-1005, 7]],
  [["1,234", "2.5"], { decimal: "." }, "1", [1234, 2.5]],
  [["1,234", "7"], { decimal: "," }, "0.5", [1.234, 7]],
])("%j with %j beside %s is %j", async (cells, options, other, expected) => {
  expect(await readColumn(cells, options, other)).toEqual(expected);
});

test.each([
  [["7", "1.234"], {}, /"x" has "1.234" at line 3, which could be 1.234 or 1234.*`decimal`/],
  [["7", "1,234"], {}, /"x" has "1,234" at line 3, which could be 1.234 or 1234.*`decimal`/],
  [["1.5", "2,5"], {}, /"1.5" at line 2 but "2,5" at line 3.*`decimal`/],
  [["1.5", "1,234"], {}, /"1.5" at line 2 but "1,234" at line 3.*`decimal`/],
  [["1.5"], { decimal: "," }, /"1.5" at line 2, which does not fit `decimal`/],
])("%j with %j is refused", async (cells, options, pattern) => {
  await expectRefused(readColumn(cells, options), pattern, "bad-value");
});

test("in a comma-separated file 1.234 is a number, but a quoted 1,234 is in doubt", async () => {
  expect(plain(await read("x,y\n1.234,1\n")).x).toEqual([1.234]);
  await expectRefused(read('x,y\n"1,234",1\n', { columns: ["x"] }), /`decimal`/);
});

test("a separator of thousands that only other columns settle is reported", async () => {
  expect((await read("x;y\n1.234;0,5\n")).warnings).toMatchObject([{ code: "thousands-separator" }]);
});

test("without columns, one that is in doubt is left out with a warning", async () => {
  const table = await read("x;y\n1.234;1\n");
  expect(Object.keys(table.columns)).toEqual(["y"]);
  expect(table.warnings).toMatchObject([{ code: "column-skipped", message: expect.stringContaining("`decimal`") }]);
});
