import { readFileSync } from "node:fs";
import { LIMITS, numbersOf } from "@tdroc/core/internal";
import { readTable } from "@tdroc/io";
import { dataPath, expectRefusal, readData } from "@tdroc/testing";
import { describe, expect, test } from "vitest";
import { expectRefused, inChunks, plain, read } from "./read.js";

const columns = ["time", "event", "crp"];
const expected = { time: [15, 2, 24], event: [1, 1, 0], crp: [6.9, 1.7, 0.25] };

describe.each([
  ["with the columns named", { columns }],
  ["without them", {}],
])("one table, however it was saved, %s", (_, options) => {
  test.each(
    Object.entries({
      "a byte-order mark": "\ufefftime,event,crp\n15,1,6.9\n2,1,1.7\n24,0,0.25\n",
      "mixed line ends and no last one": "time,event,crp\r\n15,1,6.9\r2,1,1.7\n24,0,0.25",
      "decimal commas": "time;event;crp\n15;1;6,9\n2;1;1,7\n24;0;0,25\n",
      "quoted decimal commas": 'time,event,crp\n15,1,"6,9"\n2,1,"1,7"\n24,0,"0,25"\n',
      tabs: "time\tevent\tcrp\n15\t1\t6.9\n2\t1\t1.7\n24\t0\t.25\n",
      bars: "time|event|crp\n15|1|6.9\n2|1|1.7\n24|0|2.5E-1\n",
      "aligned columns": "time event   crp\n  15     1   6.9\n   2     1   1.7\n  24     0  0.25\n",
      "R's write.table": '"time" "event" "crp"\n"1" 15 1 6.9\n"2" 2 1 1.7\n"3" 24 0 0.25\n',
      "R's write.table with commas": '"time","event","crp"\n"1",15,1,6.9\n"2",2,1,1.7\n"3",24,0,0.25\n',
      "an index from pandas": ",time,event,crp\n0,15.0,1.0,6.9\n1,2.0,1.0,1.7\n2,24.0,0.0,0.25\n",
      "padding before quotes": 'time, "event", crp \n15, "1", 6.9\n 2, "1",1.7\n24, "0", +0.25\n',
      "a title": "Cohort of the year\nExported,today\n\ntime,event,crp\n15,1,6.9\n2,1,1.7\n24,0,0.25\n",
      "Excel's sep line": "sep=;\ntime;event;crp\n15;1;6.9\n2;1;1.7\n24;0;0.25\n",
      "empty rows": "time,event,crp\n\n15,1,6.9\n,,\n2,1,1.7\n  \n24,0,0.25\n,,\n",
      "a delimiter after each row": "time,event,crp\n15,1,6.9,\n2,1,1.7,\n24,0,0.25,\n",
      "a delimiter after the header": "time,event,crp,\n15,1,6.9\n2,1,1.7\n24,0,0.25\n",
    }),
  )("%s", async (_, text) => {
    expect(plain(await read(text, options))).toEqual(expected);
  });

  test("matched sets do not make a comma-separated file look separated by semicolons", async () => {
    const table = await read("time,event,crp,set\n15,1,6.9,4;17;52*;6;7;8\n2,1,1.7,1;2;3;4;5;6\n", options);
    expect(table.names).toEqual([...columns, "set"]);
  });
});

test.each(["in-clean.csv", "in-excel.csv", "in-semicolon.csv", "in-tabs.txt", "in-title.csv", "in-book.xlsx"])(
  "%s equals the clean file",
  async (name) => {
    expect(plain(await readTable(readFileSync(dataPath(name))))).toEqual(readData("in-clean.csv"));
  },
);

test("rows keep the lines that they start on, wherever the chunks break", async () => {
  const filler = "3,x\r\n".repeat(150);
  const bytes = Buffer.from(`Title\r\n\r\ntime,note\r\n1,"a\r\n""b"""\r\n\r\n${filler}2,"é€\r\n\r\n😀"\r\n4,z`);
  for (const size of [1, 2, 3, 7, 1000]) {
    const table = await readTable(inChunks(bytes, size));
    const lines = Array.from(table.origin.numbers);
    expect([lines[0], lines[1], ...lines.slice(-2)]).toEqual([4, 7, 157, 160]);
    expect([table.columns.note[0], table.columns.note[151]]).toEqual(['a\n"b"', "é€\n\n😀"]);
  }
});

test("only the columns in use are stored and checked, under the header's spelling", async () => {
  const table = await read('x,x,"Durée\n(j)",mess\n1,2,3,"1,5"\n4,5,6,2.5\n', { columns: ["dure\u0301e (J)"] });
  expect(table.columns).toEqual({ "Durée (j)": Float64Array.of(3, 6) });
});

test("keepAll gives every cell back unaltered", async () => {
  const table = await read(",id,time\n1,007, 1.50\n2,=A1,NA\n", { columns: ["time"], keepAll: true });
  expect(table.names).toEqual(["", "id", "time"]);
  expect(table.text).toEqual([
    ["1", "2"],
    ["007", "=A1"],
    [" 1.50", "NA"],
  ]);
});

test("without columns, repeated names are told apart", async () => {
  const table = await read("a,a,__proto__\n1,2,3\n");
  expect(Object.keys(table.columns)).toEqual(["a (column 1)", "a (column 2)", "__proto__"]);
  expect(table.warnings).toMatchObject([{ code: "repeated-name" }]);
});

test("stray text stays text, so that it is refused with its line", async () => {
  const table = await read("time;crp\n1;2,5\n\n2;NA\n3;<0,1\n");
  expect(table.columns.crp).toEqual([2.5, null, "<0,1"]);
  expectRefusal(() => numbersOf(table, "crp", { allowMissing: true }), /"crp" has "<0,1" at line 5/);
});

test("a column grows through many blocks, and turns to text late", async () => {
  const rows = Array.from({ length: 140_000 }, (_, i) => `${i},${i / 4}`);
  const { columns, origin } = await read(`a,b\n${rows.join("\n")}\n140000,end\n`);
  expect(columns.a.every((value, i) => value === i && origin.numbers[i] === i + 2)).toBe(true);
  expect(columns.b.findIndex((value, i) => value !== i / 4)).toBe(140_000);
});

test("rows swallowed by two stray quotes are reported", async () => {
  const table = await read('time,note\n1,"tall\n2,short\n3,6 ft 2"\n4,x\n');
  expect(table.warnings).toMatchObject([{ code: "quoted-rows", message: expect.stringContaining("Lines 2 to 4") }]);
});

test("a category called total is no summary", async () => {
  expect((await read("surgery,time\ntotal,1\npartial,2\npartial,3\npartial,4\ntotal,5\n")).rowCount).toBe(5);
});

test.each([
  ["a short row", "time,event,crp\n1,1,2\n2,1\n3,0,4\n4,0,4\n", /2 cells at line 3, where 3 belong: "2,1"/],
  ["a long row", "time,event,crp\n1,1,2\n2,1,3,\n3,0,4\n", /4 cells at line 3/],
  ["unquoted decimal commas", "time,event,crp\n1,1,2,5\n2,1,3,5\n3,0,4,5\n", /4 cells at line 2.*quotes/],
  ["a header that lacks its last name", "time;event;crp\n1;1;2;7\n2;1;3;8\n", /4 cells at line 2.*Name every/],
  ["a value past the header", `time,event,crp\n${"1,1,2,\n".repeat(200)}2,1,3,5\n`, /line 202/],
  ["an unclosed quote", 'time,event,crp\n1,1,2\n2,1,"3\n3,0,4\n', /quote at line 3/],
  ["a stray quote", 'time,event,crp\n1,1,2\n2,1,"3"x\n3,0,"4"\n', /quote at line 3/],
  ["a row of totals", "id,time,event,crp\nP1,1,1,2\nP2,2,0,3\nTotal,3,1,5\n", /"Total", at line 4/],
  ["a repeated name", "time,event,crp,crp\n1,1,2,3\n", /2 columns are named "crp"/],
  ["a misspelt name", "tiem,event,crp\n1,1,2\n", /Did you mean "tiem"/],
  ["no header", "1,1,2\n2,0,3\n", /where the header belongs/],
  ["no rows", "time,event,crp\n", /no rows/],
  ["nothing", "\n\n", /is empty/],
  ["too many columns", `time,event,crp${",x".repeat(LIMITS.columns)}\n`, /limit is 100000/],
])("%s is refused", async (_, text, pattern) => {
  await expectRefused(read(text, { columns }), pattern);
});

test("an endless row is refused, and the source is closed", async () => {
  let isClosed = false;
  async function* endless() {
    try {
      yield Buffer.from('a,b\n1,"');
      for (const chunk = Buffer.alloc(1 << 16, "x"); ;) yield chunk;
    } finally {
      isClosed = true;
    }
  }
  await expectRefused(readTable(endless()), /line 2/, "too-large");
  await expect.poll(() => isClosed).toBe(true);
});

test("a stated delimiter is obeyed", async () => {
  expect((await read("a:b,c\n1:2,3\n", { delimiter: ":" })).names).toEqual(["a", "b,c"]);
  expect(plain(await read("a b c\n1  3\n4 5 6\n", { delimiter: "space" })).b).toEqual([NaN, 5]);
  await expectRefused(read("a\n1\n", { delimiter: "::" }), /`delimiter`/, "usage");
});

test("kept rows come back whole and in order, however many they are", async () => {
  const rows = Array.from({ length: 9000 }, (_, k) => [`00${k}`, `é😀\\ ${k}`, ""]);
  const table = await read(`id,note,gap\n${rows.join("\n")}`, { columns: ["id"], keepAll: true });
  expect([...table.textRows]).toEqual(rows);
  expect(table.text[1]).toEqual(rows.map(([, note]) => note));
});

test("words in use that differ only in case or spacing get a warning", async () => {
  const text = "sex,stage,flag,unused\nFemale,Late stage,Yes,a\nMale ,Late  stage,YES,A\nfemale,Early,no,a\n";
  const { warnings } = await read(text, { columns: ["sex", "stage", "flag"] });
  expect(warnings.map(({ message }) => message)).toEqual([
    expect.stringContaining('"Female" (line 2) and "female" (line 4)'),
    expect.stringContaining('"Late stage" (line 2) and "Late  stage" (line 3)'),
  ]);
  for (const other of ["Male.", "Ｍale", "Malé", "Ma\u200ble"]) {
    expect((await read(`sex,x\nMale,1\n${other},2\n`, { columns: ["sex"] })).warnings).toHaveLength(1);
  }
});

describe("a long file of which few columns are in use", () => {
  const body = Array.from({ length: 4000 }, (_, row) => `a${row},${row},unused,${row % 2},unused\n`).join("");
  const readWith = (ending) => read(`name,time,x,event,y\n${body}${ending}`, { columns: ["time", "event"] });

  test("keeps a row that is filled only in the others, and skips an empty one", async () => {
    const table = await readWith("\n,,,,\n,,unused,,\nb,7,,1,\n");
    expect(plain(table).time).toEqual([...Array(4000).keys(), NaN, 7]);
    expect(plain(table).event.slice(-4)).toEqual([0, 1, NaN, 1]);
  });

  test.each([
    ["b,7,x,1\nc,8,x,1,y\n", /4 cells at line 4002.*"b,7,x,1"/],
    ["b,7,x,1,y,z\n", /6 cells at line 4002.*"b,7,x,1,y,z"/],
    ["Total,7,x,1,y\n", /summary, "Total", at line 4002/],
    [",,Total,1,y\n", /summary, "Total", at line 4002/],
  ])("refuses the ending %j", (ending, message) => expectRefused(readWith(ending), message));
});
