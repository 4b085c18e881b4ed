import { csvChunks, writeCsv } from "@tdroc/io";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { plain, read } from "./read.js";

test("numbers keep their sign and digits, and missing values are empty", () => {
  expect(writeCsv([[-0.1 - 0.2, "-1.5e-3", NaN, null, true]], ["a", "b", "c", "d", "e,f"])).toBe(
    'a,b,c,d,"e,f"\n-0.30000000000000004,-1.5e-3,,,true\n',
  );
});

test.each(["=1+1", "+A1", "-2+3", "@SUM(A1)", " =A1", "\tx", "=A1\nx", "-1\n=A1"])("%j cannot be a formula", (text) => {
  expect(writeCsv([[text]], [text])).toBe(`"'${text}"\n"'${text}"\n`);
});

test("a cell is quoted just when it has to be, and never starts a formula", () => {
  const property = fc.property(fc.string({ unit: fc.constantFrom(...'a1.e-+=@,"\n\r\t ') }), (cell) => {
    const line = writeCsv([[cell, 1]], ["a", "b"]).slice(4, -1);
    const [[back]] = Papa.parse<string[]>(line, { delimiter: ",", newline: "\n" }).data;
    if (back !== cell) return void expect(back).toBe(`'${cell}`);
    expect(line).toBe(Papa.unparse([[cell, 1]]));
    expect(cell).not.toMatch(/^\s*([=@]|[+-].*[a=@])/s);
  });
  fc.assert(property, { seed: 2, numRuns: 3000 });
});

test("a lone missing value keeps its line", () => {
  expect(writeCsv([[null]], ["a"])).toBe('a\n""\n');
});

test("what is written is read back, across chunks", async () => {
  const word = fc.string({ unit: fc.constantFrom(...'ab,;"\né ') }).map((text) => `x${text}x`);
  const rows = fc.sample(
    fc.tuple(
      fc.integer().map((k) => k / 7),
      word,
    ),
    { seed: 1, numRuns: 4500 },
  );
  const chunks = [...csvChunks(rows, ["x", "note"])];
  expect(chunks).toHaveLength(3);
  expect(plain(await read(chunks.join("")))).toEqual({ x: rows.map(([x]) => x), note: rows.map(([, note]) => note) });
});
