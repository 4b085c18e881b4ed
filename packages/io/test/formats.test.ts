import { createReadStream, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { numbersOf } from "@tdroc/core";
import { readTable } from "@tdroc/io";
import { dataPath, expectRefusal, readData } from "@tdroc/testing";
import { expect, test } from "vitest";
import { expectRefused, inChunks, plain, read } from "./read.js";

// The workbook was written by openpyxl, and the Parquet files by pyarrow.
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

test("bytes, blobs, streams and gzip give the same table", async () => {
  const bytes = readFileSync(dataPath("mayo.csv"));
  const packed = gzipSync(bytes);
  for (const source of [bytes, new Blob([bytes]), createReadStream(dataPath("mayo.csv")), inChunks(packed, 25)]) {
    expect(plain(await readTable(source))).toEqual(readData("mayo.csv"));
  }
  await expectRefused(readTable(packed.subarray(0, -20), { name: "a.gz" }), /"a.gz" cannot be read/, "bad-file");
});

test("a source that fails, or is not bytes, is refused", async () => {
  await expectRefused(readTable(createReadStream(dataPath("absent.csv"))), /ENOENT/, "bad-file");
  await expectRefused(readTable("a,b\n1,2"), /bytes/, "usage");
});

test.each([
  ["windows-1252", Buffer.from("âge,b\n1,2\n", "latin1")],
  ["utf-16le", Buffer.from("\ufeffâge\tb\r\n1\t2\r\n", "utf16le")],
])("%s needs --encoding", async (encoding, bytes) => {
  await expectRefused(readTable(bytes), /not UTF-8 text.*`encoding`/, "bad-file");
  expect(plain(await readTable(inChunks(bytes, 3), { encoding }))).toEqual({ âge: [1], b: [2] });
});

test("a character cut off by the end of the file does not decode", async () => {
  await expectRefused(readTable(Buffer.from("a,b\n1,é").subarray(0, -1), { columns: ["b"] }), /not UTF-8/);
});

test("an option that cannot apply is a usage error", async () => {
  await expectRefused(read("a\n1\n", { sheet: "1" }), /`sheet`/, "usage");
  await expectRefused(read("a\n1\n", { encoding: "klingon" }), /`encoding`/, "usage");
  await expectRefused(readTable(fixture("zstd.parquet"), { delimiter: "," }), /`delimiter`/, "usage");
});

test("a workbook gives the first sheet with the columns, with Excel's row numbers", async () => {
  const table = await readTable(fixture("sheets.xlsx"), { columns: ["time", "event", "seen"], keepAll: true });
  expect(plain(table)).toEqual({
    time: [1.234, 2],
    event: ["true", "false"],
    seen: ["2020-01-31", "2021-02-01T12:30:00.000Z"],
  });
  expect(table.text[table.names.indexOf("id")]).toEqual(["007", "008"]);
  expect(Array.from(table.origin.numbers)).toEqual([5, 7]);
  expect(table.warnings.at(-1).message).toMatch(/"Training" was read.*"Validation"/);
  expectRefusal(() => numbersOf(table, "seen"), /at row 5. That is a date/);
});

test("--sheet takes a name or a number", async () => {
  for (const sheet of ["validation", "3"]) {
    expect(plain(await readTable(fixture("sheets.xlsx"), { sheet })).time).toEqual([12.34, 20]);
  }
  await expectRefused(readTable(fixture("sheets.xlsx"), { sheet: "Test" }), /"Notes", "Training", "Validation"/);
});

test("Parquet's types become numbers and text, and an empty row stays a row", async () => {
  expect(plain(await readTable(fixture("types.parquet")))).toEqual({
    id: [7, 8, 9],
    time: [1.5, NaN, 3.25],
    event: [1, NaN, 0],
    flag: ["true", null, "false"],
    seen: ["2020-01-31", null, "2021-02-01"],
    code: ["1152921504606846977", null, 5],
    dose: [0.3, NaN, 1.25],
    arm: ["a", null, "b"],
    list: ['["1","2"]', null, '["3"]'],
  });
  expect(plain(await readTable(fixture("zstd.parquet"), { columns: ["TIME"] }))).toEqual({ time: [1.5, NaN, 3.25] });
});

test.each([
  ["SPSS", Buffer.from("$FL2@(#) IBM SPSS STATISTICS"), /SAVE TRANSLATE/],
  ["SAS", Buffer.from(`${"00".repeat(12)}c2ea8160b31411cf`, "hex"), /proc export/],
  ["Stata", Buffer.from("<stata_dta><header>"), /export delimited/],
  ["R", gzipSync("X\n\0\0\0\x03\0\x04"), /write\.csv\(readRDS/],
  ["old Excel", Buffer.from("d0cf11e0a1b11ae1", "hex"), /\.xlsx/],
])("a file from %s is refused with the way to export it", async (_, bytes, pattern) => {
  await expectRefused(readTable(bytes), pattern, "bad-file");
});

test("a workbook's error cells read as they do in CSV", async () => {
  const table = await readTable(fixture("errors.xlsx"));
  expect(plain(table)).toEqual(plain(await read("time,ratio,chol\n1,0.5,200\n2,#DIV/0!,#N/A\n")));
  expectRefusal(() => numbersOf(table, "ratio", { allowMissing: true }), /"#DIV\/0!" at row 3/);
});

test("Parquet's durations become days, with a warning", async () => {
  const table = await readTable(fixture("durations.parquet"));
  const days = [400, NaN, 0.5];
  expect(plain(table)).toEqual({ id: [1, 2, 3], nano: days, seconds: days, clock: [0.25, NaN, 0.5] });
  expect(table.warnings.map(({ code }) => code)).toEqual(["duration", "duration", "duration"]);
  expect((await readTable(fixture("durations.parquet"), { columns: ["id"] })).warnings).toEqual([]);
});
