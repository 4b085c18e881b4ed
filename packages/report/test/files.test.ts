import { curve } from "@tdroc/evaluate";
import { readTable } from "@tdroc/io";
import { unzipSync, strFromU8 } from "fflate";
import { expect, test } from "vitest";
import { plot, report, reportDocx, rowsXlsx } from "../src/index.js";
import { plotPdf, plotPng } from "../src/node/index.js";
import { markers, outcome, pbc } from "./read.js";

const plan = { ...outcome, scores: markers("bili"), at: [1826], ci: "none" };
const roc = async (options) => plot(await curve("roc", pbc, plan), options);

test("a PNG has 300 dots to the inch, says so, and draws Greek and Cyrillic letters", async () => {
  const [png, other] = await Promise.all(
    ["βЖ", "γЩ"].map(async (title) => Buffer.from(await plotPng(await roc({ title, size: "3x3in" })))),
  );
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([900, 900]);
  expect(png.readUInt32BE(png.indexOf("pHYs") + 4) * 0.0254).toBeCloseTo(300);
  // Boxes in place of the letters would make the two files equal.
  expect(png.equals(other)).toBe(false);
});

test("a PDF is of the plot's size, and holds its fonts and no picture", async () => {
  const pdf = Buffer.from(await plotPdf(await roc({ size: "4x3in" }))).toString("latin1");
  expect(pdf).toContain("/MediaBox [0 0 288 216]");
  expect(pdf.match(/\/FontFile2/g)).toHaveLength(pdf.match(/\/Type \/FontDescriptor/g).length);
  expect(pdf).not.toMatch(/\/Subtype \/Image|Helvetica/);
});

test("letters that cannot be drawn right are refused by name", async () => {
  await expect(plotPng(await roc({ title: "a\u{10fffd}" }))).rejects.toThrow('has the letters "\u{10fffd}"');
  await expect(plotPdf(await roc({ title: "סיכון גבוה" }))).rejects.toThrow("right-to-left");
});

test("a workbook gives back every digit, and its text is no formula", async () => {
  const bytes = await rowsXlsx([
    { score: "=1+1", estimate: 0.1 + 0.2 },
    { score: "<b>\u0001", estimate: null },
  ]);
  const { columns } = await readTable(bytes, { name: "rows.xlsx" });
  expect([...columns.score]).toEqual(["=1+1", "<b>"]);
  expect(columns.estimate[0]).toBe(0.1 + 0.2);
  expect(strFromU8(unzipSync(bytes)["xl/worksheets/sheet1.xml"])).not.toContain("<f>");
});

test("the Word file has every cell of the page in a real table, and every figure", async () => {
  const { document } = await report(pbc, { ...plan, curves: ["roc"] }, { title: "<A> & \u0002" });
  const files = unzipSync(await reportDocx(document, plotPng));
  const xml = strFromU8(files["word/document.xml"]);
  const inWord = [...xml.matchAll(/<w:tc>.*?<\/w:tc>/g)].map(([cell]) => cell.replace(/<[^>]*>/g, ""));
  const cells = document.parts.flatMap(({ runs = [] }) => runs.flatMap(({ rows }) => rows.flatMap((row) => row.cells)));
  expect(cells.length).toBeGreaterThan(15);
  expect(inWord).toEqual(expect.arrayContaining(cells));
  expect(Object.keys(files).filter((name) => name.endsWith(".png"))).toHaveLength(2);
  expect(xml).toContain("&lt;A&gt; &amp; \ufffd");
});
