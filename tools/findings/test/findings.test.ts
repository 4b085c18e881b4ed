import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { dotPlot, loadRecords, saveRecords } from "../src/index.js";

test("saved records come back with four digits, whole counts and no empty cells", () => {
  const folder = mkdtempSync(join(tmpdir(), "tdroc-findings-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "results", "a.csv");
  expect(loadRecords(path)).toEqual([]);
  saveRecords(path, [
    { name: "a, b", size: 123456, bias: -1.23456e-7, se: NaN },
    { name: "c", tied: true },
  ]);
  expect(loadRecords(path)).toEqual([
    { name: "a, b", size: 123456, bias: -1.235e-7 },
    { name: "c", tied: true },
  ]);
});

test("a dot lies where its value does on the axis, and changes colour below the least", () => {
  const rows = [{ label: "a < b", values: [1, 10, 100], least: 10 }];
  const svg = dotPlot({ title: "", legend: "", axis: "", ticks: [1, 100], isLog: true, radius: 3, rows });
  const dots = Array.from(svg.matchAll(/<circle cx="(\d+)".*?( fill.*?)?\/>/g), ([, x, fill]) => [+x, !!fill]);
  expect(dots).toEqual([
    [170, true],
    [433, false],
    [696, false],
  ]);
  expect(svg).toContain("a &lt; b");
});
