import { expectRefusal } from "@tdroc/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readOutcome, toTable } from "@tdroc/core";
import { designSample, evaluate, fit, parseHorizons, predict, survival } from "../src/index.js";
import { accountForRows, readSubjects } from "../src/internal.js";

const OUTCOME = { time: "time", event: "event" };
const read = (columns, options, needs = {}) => readSubjects(toTable(columns), options, needs);
const plain = ({ table }) =>
  Object.fromEntries(Object.entries(table.columns).map(([name, column]) => [name, Array.from(column)]));
const timesOf = (columns, options) => {
  const { table, outcome } = read({ event: Object.values(columns)[0].map(() => 1), ...columns }, options);
  return Array.from(table.columns[outcome.time]);
};

describe("ids", () => {
  const forms = {
    record_id: ["a", "a", "b", "b"],
    time: [null, 5, 7, 7],
    event: [null, 1, 0, null],
    y: [1, null, 2, 2],
  };

  test("a repeated id is refused, with its lines and every way out", () => {
    const error = expectRefusal(
      () => read(forms, OUTCOME, { layouts: "all" }),
      /"record_id" has only 2 .* rows 1 and 2 share/,
    );
    const options = error.remedies.map(({ option }) => option);
    expect(options).toEqual(expect.arrayContaining(["id", "where", "cluster", "visit", "imputation"]));
    expect(error.remedies[0].choices).toEqual(["record_id", "none"]);
    expect(read(forms, { ...OUTCOME, id: "none", completeRows: true }).found).toBe(4);
  });

  test.each(["id", ".id", "Patient ID", "case_id", "USUBJID", "_PATIENT", "subject", "eid"])("%s is an id", (name) => {
    expectRefusal(() => read({ [name]: [1, 1], time: [1, 2], event: [1, 0] }, OUTCOME), /--id/);
  });

  test.each(["case", "pt", "Study ID", "site_id", "lipid"])("%s is not", (name) => {
    expect(read({ [name]: [1, 1], time: [1, 2], event: [1, 0] }, OUTCOME).found).toBe(2);
  });

  test("rows are merged where they agree, and each cell keeps its own line", () => {
    const subjects = read(forms, { ...OUTCOME, id: "record_id" }, { columns: ["y"] });
    expect(plain(subjects)).toEqual({ time: [5, 7], event: [1, 0], y: [1, 2], record_id: ["a", "b"] });
    expect(subjects.account).toEqual({ merged: 2 });
    const negative = read({ ...forms, time: [null, -5, 7, 7] }, { ...OUTCOME, id: "record_id" });
    expectRefusal(() => readOutcome(negative.table, negative.outcome), /-5 at row 2/);
  });

  test("rows that disagree in a column in use are refused", () => {
    const table = { ...forms, y: [1, 3, 2, 2] };
    const options = { ...OUTCOME, id: "record_id" };
    expectRefusal(() => read(table, options, { columns: ["y"] }), /subject "a" disagree in column "y".*row 1.*row 2/);
    expect(read(table, options).found).toBe(2);
  });

  test("copies and shuffles of the rows give the same subjects, and every row is accounted for", () => {
    const picks = fc.array(fc.nat(29), { minLength: 1, maxLength: 100 });
    const property = fc.property(picks, fc.boolean(), (picked, isText) => {
      const keys = [...picked, 1, 2];
      const id = keys.map((key) => (isText ? `P${key}` : key / 8));
      const table = { id, time: keys.map((key) => key + 1), event: keys.map((key) => key % 2) };
      const { found, account, ...subjects } = read(table, { ...OUTCOME, id: "id", where: "time>1" });
      expect(plain(subjects).time).toEqual([...new Set(keys)].filter(Boolean).map((key) => key + 1));
      expect(found + account.unselected + (account.merged ?? 0)).toBe(keys.length);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe("where", () => {
  const table = {
    arm: ["A", "B", "Aa", "AA", "x, y", null],
    age: [40, 50, 60, null, 70, 80],
    seen: ["31.12.2019", "01.01.2020", "02.01.2020", null, null, null],
  };
  const rowsOf = (...where) => Array.from(read(table, { where }).kept, (row) => row + 1);

  test.each([
    [["arm=a,B"], [1, 2]],
    [["arm=AA"], [4]],
    [["arm!=A"], [2, 3, 4, 5]],
    [["arm=x, y,B"], [2, 5]],
    [["arm=A*"], [1, 3, 4]],
    [["arm="], [6]],
    [["age=50.0"], [2]],
    [
      ["age >= 50", "age<70"],
      [2, 3],
    ],
    [["seen<=2020-01-01"], [1, 2]],
  ])("%j", (where, rows) => expect(rowsOf(...where)).toEqual(rows));

  test.each([
    ["arm!=C", /"C", which is not in column "arm". It holds "A"/],
    ["age>100", /No row meets/],
    ["age>old", /must compare with a number/],
    ["age", /takes a condition/],
  ])("%s is refused", (where, message) => expectRefusal(() => rowsOf(where), message));

  test("with one row for each form, a condition is about the subject", () => {
    const forms = { id: [1, 1, 2, 2], age: [60, null, 40, null], time: [null, 5, null, 6], event: [null, 1, null, 0] };
    expect(plain(read(forms, { ...OUTCOME, id: "id", where: "age>50" })).time).toEqual([5]);
  });

  test("a row that is not flagged lends the subject no value", () => {
    const visits = { id: [1, 1, 2, 2], first: ["Y", null, "Y", null], y: [null, 9, 2, 3] };
    expect(plain(read(visits, { id: "id", where: "first=Y" }, { gappyColumns: ["y"] })).y).toEqual([null, 2]);
  });
});

describe("join", () => {
  const main = { patient: ["P1", "P2", "P3"], age: [50, 60, 70] };
  const joined = (join, options = {}) =>
    read(main, { id: "patient", join, ...options }, { gappyColumns: ["y", "age"] });

  test("columns are added by id, and the ids are counted", () => {
    const subjects = joined({ sample: ["P3", "P9", "P1"], y: [3, 9, 1] });
    expect(plain(subjects).y).toEqual([1, null, 3]);
    expect(subjects.account.join).toEqual({ matched: 2, unmatched: 1, unused: 1, added: 0 });
  });

  test("a spreadsheet's 7 is the 007 of a text file", () => {
    const options = { id: "id", join: { id: ["008", "007"], y: [8, 7] } };
    expect(plain(read({ id: [7, 8] }, options, { columns: ["y"] })).y).toEqual([7, 8]);
  });

  test("each refusal's advice leads from a matrix of samples to the tumours", () => {
    const samples = { id: ["P1-01A", "P2-11A", "P2-01A", "P3-01B"], y: [1, 20, 2, 3] };
    expectRefusal(() => joined(samples), /"P1".*"P1-01A".*--id-prefix 2/);
    expectRefusal(() => joined(samples, { idPrefix: 2 }), /row 2 of the joined file.*--where 'id_suffix=-01\*'/);
    expect(plain(joined(samples, { idPrefix: 2, where: "id_suffix=-01*" })).y).toEqual([1, 2, 3]);
    expect(plain(joined(samples, { idPrefix: 2, where: "id_suffix=-01A" })).y).toEqual([1, 2, null]);
  });

  test("a transposed table, and a column in which the two disagree, are refused", () => {
    expectRefusal(() => joined({ gene: ["y"], P1: [1], P2: [2] }), /looks transposed.*--transpose/);
    expectRefusal(() => joined({ patient: ["P1"], y: [1], age: [51] }), /Both files have a column "age"/);
  });
});

describe("follow-up", () => {
  const DATES = { start: "from", end: "to", event: "event" };

  test("of several times, the first that is not missing counts", () => {
    expect(timesOf({ died: [5, null], seen: [4, 9] }, { time: "died,seen", event: "event" })).toEqual([5, 9]);
    expect(timesOf({ "time, days": [3] }, { time: "time, days", event: "event" })).toEqual([3]);
  });

  test.each([
    ["2020-02-01", "2020-03-31"],
    ["01.02.2020", "31.03.2020"],
    ["2/1/20", "3/31/20"],
    ["01FEB2020", "31mar2020"],
    ["1 February 2020", "March 31, 2020"],
    [20200201, 20200331],
    ["2020-02-01T22:00:00.000Z", "2020-03-31"],
    ["01FEB2020:13:30:00", "31/03/2020 1:30 PM"],
    [new Date("2020-02-01"), new Date("2020-03-31")],
  ])("%s to %s is 59 days", (from, to) => {
    expect(timesOf({ from: [from], to: [to] }, DATES)[0]).toBeCloseTo(59, 9);
  });

  test("dates give any unit, and the entry too", () => {
    const columns = { from: ["2016-01-01"], to: ["2020-01-01"], in: ["2016-01-08"], event: [1] };
    expect(timesOf(columns, { ...DATES, unit: "years" })).toEqual([4]);
    const { table, outcome } = read(columns, { ...DATES, entry: "in", unit: "weeks" });
    expect([...readOutcome(table, outcome).cohort.entry.time]).toEqual([1]);
  });

  test("the order of day and month is never guessed", () => {
    const unclear = { from: ["01/02/2020"], to: ["03/02/2020"] };
    const { remedies } = expectRefusal(() => timesOf(unclear, DATES), /--date-order/);
    expect(remedies).toEqual([{ option: "dateOrder", choices: ["dmy", "mdy"] }]);
    expect(timesOf(unclear, { ...DATES, dateOrder: "dmy" })).toEqual([2]);
    expect(timesOf(unclear, { ...DATES, dateOrder: "mdy" })).toEqual([60]);
  });

  test.each([
    ["13/01/2020", "01/14/2020", /day comes first in "13\/01\/2020".*month in "01\/14\/2020"/],
    ["2020-01-01", "2021-02-29", /"2021-02-29" at row 1. That is not a whole date/],
    ["2020-01-01", "2021-02", /not a whole date/],
    [43831, 44000, /a number, where a date belongs/],
    ["2020-01-02", "2020-01-01", /ends before it starts at row 1/],
  ])("%s to %s is refused", (from, to, message) => {
    expectRefusal(() => timesOf({ from: [from], to: [to] }, DATES), message);
  });

  test("horizons take a unit once the data have one", () => {
    expect(parseHorizons("6m,1y:2y:1y,10,2 weeks", "days")).toEqual([182.625, 365.25, 730.5, 10, 14]);
    expect(parseHorizons("5y", "months")).toEqual([60]);
    expectRefusal(() => parseHorizons("5y"), /--unit/);
    expectRefusal(() => parseHorizons("1:5:1y", "days"), /every time its unit/);
  });

  test("censoring at a time keeps an event then, and leaves that horizon its controls", async () => {
    const data = { time: [1, 2, 12, 13, 20, 30], event: [1, 0, 1, 1, 0, 1], y: [6, 2, 3, 4, 1, 2] };
    const { table, outcome } = read(data, { ...OUTCOME, censorAt: 12 });
    const { time, status } = readOutcome(table, outcome).cohort;
    expect([[...time], [...status]]).toEqual([
      [1, 2, 12, 12, 12, 12],
      [1, 0, 1, 0, 0, 0],
    ]);
    const plan = {
      ...OUTCOME,
      unit: "months",
      scores: [{ marker: "y" }],
      at: ["1y"],
      ci: "none",
      censoring: "marginal",
    };
    expect((await evaluate(data, { ...plan, censorAt: "1y" })).rows).toEqual((await evaluate(data, plan)).rows);
  });

  test("a zero time under aft is refused with its rows", async () => {
    const data = { time: [3, 0, 5, 0, 2], event: [1, 1, 1, 0, 1], y: [1, 2, 3, 5, 4] };
    await expect(fit(data, { ...OUTCOME, scores: [{ model: "aft:y" }] })).rejects.toThrow(/0 at rows 2 and 4/);
  });
});

describe("missing values", () => {
  const event = Array.from({ length: 40 }, (_, k) => k % 2);
  const full = event.map((_, k) => k + 1);
  const onlyFor = (status) => full.map((value, k) => (event[k] === status ? value : null));

  test("a code is missing in every column, or in one", () => {
    const table = { a: [9, 1, "none"], b: Float64Array.of(9, -99, 2) };
    const subjects = read(table, { missing: ["-99,None", "a=9"] }, { gappyColumns: ["a", "b"] });
    expect(plain(subjects)).toEqual({ a: [NaN, 1, NaN], b: [9, NaN, 2] });
    expectRefusal(() => read(table, { missing: "c=9" }), /no column "c"/);
  });

  test("a time that only deaths have is refused, and the advice mends it", () => {
    const table = { event, days_to_death: onlyFor(1), days_to_last_follow_up: onlyFor(0) };
    const { template } = expectRefusal(() => read(table, { event: "event", time: "days_to_death" }), /overstate/);
    const [, time] = /--time (\S+)\./.exec(template);
    expect(timesOf(table, { event: "event", time })).toEqual(full);
    expectRefusal(() => read(table, { event: "event", time: "days_to_last_follow_up" }), new RegExp(`--time ${time}`));
  });

  test("so is any column that one status lacks, unless the complete rows are meant", () => {
    const table = { event, time: full, site: onlyFor(0) };
    expectRefusal(
      () => survival(table, { ...OUTCOME, by: "site" }),
      /"site" is known for 20 of 20 censored.*understate/,
    );
    expect(read(table, { ...OUTCOME, completeRows: true }, { columns: ["site"] }).table.rowCount).toBe(20);
  });
});

test("commands number their rows as the table does, and account for the others", async () => {
  const ids = Array.from({ length: 60 }, (_, k) => k >> 1);
  const table = { id: ids, time: ids.map((id) => id + 1), event: ids.map((id) => +(id % 5 !== 0)) };
  const join = { id: ids.slice(2), y: ids.slice(2).map((id) => (id * 7) % 11) };
  const rows = { id: "id", where: "id<25", join };
  const fitted = await fit(table, { ...OUTCOME, ...rows, scores: [{ model: "cox:y" }] });
  const { rows: all, join: joined, unselected, merged, leftOut } = fitted.counts;
  expect(all + joined.added - unselected - merged - leftOut).toBe(fitted.n);
  expect(accountForRows(fitted.counts, fitted.settings).leftOut).toBe(
    "1 of 25 subjects, for a missing value in y (1).",
  );

  const firstRows = Array.from({ length: 25 }, (_, k) => 2 * k + 1);
  const predicted = await predict(table, { ...rows, saved: fitted.save(), at: [5] });
  expect(predicted.rows.filter(({ measure }) => measure === "risk").map(({ row }) => row)).toEqual(firstRows);
  const drawn = designSample(table, { ...OUTCOME, ...rows, design: "cch", size: 22 });
  expect(drawn.rows.map(({ row }) => row)).toEqual(firstRows);
});
