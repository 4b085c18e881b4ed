import * as arrow from "apache-arrow";
import * as aq from "arquero";
import { expect, test } from "vitest";
import { toTable } from "../src/index.js";

const day = new Date("2020-12-31");

test("row objects give columns, in which an absent field is missing", () => {
  const { columns, rowCount } = toTable([
    { time: 5, id: 2n ** 60n },
    { time: 8, id: 2n, seen: day },
  ]);
  expect(rowCount).toBe(2);
  expect(columns).toEqual({ time: [5, 8], id: ["1152921504606846976", 2], seen: [undefined, "2020-12-31"] });
});

test("an Arrow table keeps its nulls, categories, dates and decimals", () => {
  const decimal = arrow.makeData({
    type: new arrow.Decimal(2, 9),
    length: 2,
    data: Uint32Array.of(125, 0, 0, 0, -50, -1, -1, -1),
  });
  const table = new arrow.Table({
    time: arrow.vectorFromArray([5.5, null], new arrow.Float64()),
    event: arrow.vectorFromArray([1n, 0n], new arrow.Int64()),
    sex: arrow.vectorFromArray(["f", null]),
    seen: arrow.vectorFromArray([day, null], new arrow.DateDay()),
    dose: arrow.makeVector(decimal),
  });
  expect(toTable(table).columns).toEqual({
    time: [5.5, null],
    event: [1, 0],
    sex: ["f", null],
    seen: ["2020-12-31", null],
    dose: [1.25, -0.5],
  });
});

test("an Arquero table is read as it is filtered and ordered", () => {
  const table = aq.table({ time: [8, 1, 5], event: [0, 1, 1] });
  const view = table.filter(aq.escape(({ time }) => time > 1)).orderby("time");
  expect(toTable(view).columns).toEqual({ time: [5, 8], event: [1, 0] });
});

test.each([[[]], [[[5, 1]]], [[{ time: 5 }, null]], ["time,event"], [{ time: 5 }]])("%j is no table", (data) => {
  expect(() => toTable(data)).toThrow(expect.objectContaining({ name: "TdrocError" }));
});
