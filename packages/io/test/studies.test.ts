import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { readStudy, readTable } from "@tdroc/io";
import { dataPath, readData } from "@tdroc/testing";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { afterEach, expect, test, vi } from "vitest";
import { expectRefused, inChunks, plain, read } from "./read.js";

const file = (name) => readFileSync(dataPath(name));
const text = (content) => ({ source: Buffer.from(content) });

afterEach(() => vi.unstubAllGlobals());

test.each([
  "fmt-chart-tab.xlsx",
  "fmt-hidden-sheet.xlsx",
  "fmt-time-of-day.xlsx",
  "fmt-float32.parquet",
  "fmt-interval.parquet",
  "fmt-int128.parquet",
  "fmt-r-table.txt",
  "fmt-quote.tsv",
  "fmt-1252.csv",
])("%s reads as the plain file", async (name) => {
  const { time, death, bili } = readData("pbc.csv");
  const source = /\.(txt|tsv)$/.test(name) ? inChunks(file(name), 100) : file(name);
  expect(plain(await readTable(source, { columns: ["time", "death", "bili"] }))).toEqual({ time, death, bili });
});

test("a formula without its value is refused only in a column in use", async () => {
  await expectRefused(readTable(file("fmt-uncached.xlsx"), { columns: ["bili"] }), /formula without its value.*row 2/);
  expect((await readTable(file("fmt-uncached.xlsx"), { columns: ["time"] })).rowCount).toBe(312);
});

test.each([
  ["ddmmmyyyy", "2011-02-05"],
  ["yyyymmdd", "2011-02-05"],
  ["[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "2011-02-05"],
  ["0 &quot;days&quot;", 40579],
  ["[Red]0\\d", 40579],
])("a cell in the format %s is %s", async (format, value) => {
  const parts = unzipSync(file("fmt-date.xlsx"));
  parts["xl/styles.xml"] = strToU8(
    strFromU8(parts["xl/styles.xml"]).replace(/(formatCode=")[^"]*/, (_, at) => at + format),
  );
  expect((await readTable(zipSync(parts), { columns: ["time"] })).columns.time[0]).toBe(value);
});

test("a workbook names its sheets, also when one is asked for in vain", async () => {
  expect(await readTable(file("fmt-hidden-sheet.xlsx"))).toMatchObject({
    sheet: "Sheet2",
    sheets: ["Sheet1", "Sheet2"],
  });
  const remedies = [{ option: "sheet", choices: ["data"] }];
  await expect(readTable(file("fmt-chart-tab.xlsx"), { sheet: "Chart1" })).rejects.toMatchObject({ remedies });
});

test("other quoting may start late in a file, and leaves earlier quoted cells alike", async () => {
  const table = await read(`a\tb\n${'1\t"f"\n'.repeat(200)}2\t"6 ft" tall\n3\t"f"\n4\t"open\n5\tf\n`);
  expect(plain(table).b.slice(199)).toEqual(["f", '"6 ft" tall', "f", '"open', "f"]);
  expect(plain(await read('a,b\n1,"x""y"\n2,"x\\"y"\n3,"x""y"\n')).b).toEqual(['x"y', 'x"y', 'x"y']);
});

test("bytes that are not UTF-8 are refused in a value that is used or written back", async () => {
  const bytes = Buffer.from("a,site\n1,Bern\n2,Zürich\n", "latin1");
  await expectRefused(readTable(bytes, { columns: ["site"] }), /"site" at line 3.*windows-1252/);
  await expectRefused(readTable(bytes, { columns: ["a"], keepAll: true }), /windows-1252/);
});

test("the registries' codes are missing", async () => {
  const codes = ["[Not Available]", "[Not Applicable]", "[Not Evaluated]", "[Unknown]", "[Discrepancy]", "[Pending]"];
  const rows = [...codes, "--", "'--", "Blank(s)"].map((code) => `1\t${code}\n`);
  expect(plain(await read(`a\tb\n${rows.join("")}`)).b).toEqual(rows.map(() => NaN));
});

test("ids stay as they were written, and those that are not stored are hashed", async () => {
  const content = "id,y\n007,1\n7,2\n1.10,3\n1.1,4\nNA,5\n 007 ,6\n";
  expect(plain(await read(content, { id: "id" })).id).toEqual(["007", 7, "1.10", "1.1", null, "007"]);
  const hashes = (await read("id,y\nP1,1\nP2,2\n P1,3\nNA,4\n", { columns: ["y"] })).idHashes.id;
  expect([hashes[0] === hashes[1], hashes[0] === hashes[2], hashes[3]]).toEqual([false, true, NaN]);
});

test("a transposed file gives the same columns", async () => {
  const matrix = "gene;P1;P2\nA1;1,5;NA\nB;x;y\nA2;2;3\n";
  const { table } = await readStudy({ table: text(matrix) }, { columns: ["A*"], transpose: true });
  expect(plain(table)).toEqual({ id: ["P1", "P2"], A1: [1.5, NaN], A2: [2, 3] });
  await expectRefused(read(matrix, { columns: ["A2"] }), /looks transposed/);
});

test("two files share the columns in use, and row names are the second's ids", async () => {
  const options = { columns: ["time", "y", "patient"], id: "patient" };
  const { table, join } = await readStudy(
    { table: text("patient,time,z\nP1,5,0\n"), join: text(',x,y\n"P1",1,2\n') },
    options,
  );
  expect([plain(table), plain(join)]).toEqual([
    { patient: ["P1"], time: [5] },
    { patient: ["P1"], y: [2] },
  ]);
});

test("a wide table of many blocks keeps every value in its place", async () => {
  const valueAt = (row, k) => 1 + ((row * 31 + k * 7) % 997) / 1000;
  const names = Array.from({ length: 1100 }, (_, k) => `G${k}`);
  const lines = Array.from({ length: 70 }, (_, row) => names.map((_, k) => valueAt(row, k).toFixed(3)));
  const { columns } = await read([names, ...lines].join("\n"));
  expect(names.every((name, k) => columns[name].every((value, row) => value === Number(lines[row][k])))).toBe(true);
});

test.each([true, false])("gzip of several members is read whole (in Node: %s)", async (isNode) => {
  const members = ["a,b\n1,", "2\n", "3,4\n", ""].map((part) => gzipSync(part));
  const bytes = Buffer.concat(members);
  if (!isNode) vi.stubGlobal("process", { ...process, versions: {} });
  for (const size of [7, members[0].length, 1000]) {
    expect(plain(await readTable(inChunks(bytes, size)))).toEqual({ a: [1, 3], b: [2, 4] });
  }
  await expectRefused(readTable(bytes.subarray(0, members[0].length + 12)), /cannot be read/);
  await expectRefused(readTable(Uint8Array.from(bytes).with(members[0].length - 6, 0)), /cannot be read/);
});

test("a file that will not fit is refused from its start", async () => {
  let pieces = 0;
  async function* endless(line) {
    yield Buffer.from("a,b\n1,2\n");
    for (const piece = Buffer.from(line.repeat(1e6 / line.length)); pieces++ < 1000;) yield piece;
  }
  await expectRefused(readTable(endless("123456789,123456789\n"), { size: 1e9, memory: 4e9 }), /4.0 GB of memory/);
  await expectRefused(readTable(endless("\n"), { size: 2e8 }), /lines, which is the limit/);
  expect(pieces).toBeLessThan(15);
  await expectRefused(readTable(file("fmt-date.xlsx"), { memory: 1e4 }), /unpacked.*CSV/, "too-large");
});

test("one of two columns with one name can be asked for by its position", async () => {
  const table = await read("t,y,y\n1,2,3\n", { columns: ["t", "y (column 3)"] });
  expect(plain(table)).toEqual({ t: [1], "y (column 3)": [3] });
});
