import { expectClose, expectRefusal, readData, repeatRows, shuffleRows, simulate } from "@tdroc/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { accuracy, defineMeasure, MEASURE_NAMES, parseMeasure } from "../src/internal.js";
import { measuresOf, subjectsOf, withMasses } from "./definitions.js";

const inputOf = (data) => ({
  time: data.time,
  event: data.status,
  cause: 1,
  weights: data.weight,
  marker: data.marker,
  risk: data.risk,
  horizon: 1.5,
});
const referenceOf = ({ other }) => ({ risk: other.map((score) => 1 / (1 + Math.exp(-score))) });
const SETTINGS = [false, true].flatMap((ties) => ["controls", "exclude"].map((competing) => ({ ties, competing })));

describe.each(SETTINGS)("with ties $ties and competing events as $competing", ({ ties, competing }) => {
  const data = simulate(60, { ties, seed: 3 });
  const input = { ...inputOf(data), competing };

  test("every measure equals its definition", () => {
    for (const [measure, expected] of Object.entries(measuresOf(withMasses(subjectsOf(input), 1.5, competing)))) {
      expect(accuracy({ ...input, measure }).estimate, measure).toBeCloseTo(expected, 11);
    }
  });
});

const EVERY_KIND = [
  "auc",
  "ppv@quantile=0.7",
  "npv@tpr=0.8",
  "youden",
  "youden-cutoff",
  "brier",
  "calibration-slope",
  "ici",
  "pcf@fraction=0.2",
  "c-harrell",
  "c-uno",
  "nri",
];

test.each([1, 2, 3])(
  "row order, the unit of time, and repeated rows for weights change no measure (seed %i)",
  (seed) => {
    const data = simulate(150, { ties: seed > 1, seed });
    const estimates = (rows, weights, unit = 1) =>
      EVERY_KIND.map((measure) => {
        const time = rows.time.map((value) => value / unit);
        const reference = measure === "nri" ? referenceOf(rows) : undefined;
        return accuracy({
          ...inputOf(rows),
          time,
          horizon: 1.5 / unit,
          censoring: "marginal",
          weights,
          measure,
          reference,
        }).estimate;
      });
    const expected = estimates(data, data.count);
    const shuffled = shuffleRows(data, seed);
    expectClose(estimates(shuffled, shuffled.count), expected);
    expectClose(estimates(repeatRows(data, data.count), undefined), expected);
    expectClose(
      estimates(
        data,
        data.count.map((count) => count / 7),
        365.25,
      ),
      expected,
    );
  },
);

test("a calibration slope is that of a weighted logistic fit, so overconfident risks halve it", () => {
  const data = simulate(400);
  const slope = (risk) =>
    accuracy({ time: data.time, event: data.event, risk, horizon: 1, measure: "calibration-slope" }).estimate;
  expectClose(slope(data.risk.map((r) => r ** 2 / (r ** 2 + (1 - r) ** 2))), slope(data.risk) / 2, 1e-8);
});

test("a paired difference has a symmetric interval, and its parts add up", () => {
  const data = simulate(200);
  const of = (measure) => accuracy({ ...inputOf(data), reference: referenceOf(data), measure });
  const { estimate, se, lower, upper, p } = of("nri");
  expectClose(of("nri-cases").estimate + of("nri-controls").estimate, estimate);
  expectClose(lower + upper, 2 * estimate);
  expect((upper - estimate) / se).toBeGreaterThan(1.96);
  expect(p).toBeGreaterThan(0);
  expectClose(of("idi").estimate, of("mrd").estimate);
});

test("a measure of one's own reads the curve", () => {
  const { time, censor: event, mayoscore5: marker } = readData("mayo.csv");
  const gap = defineMeasure({ name: "gap", compute: ({ roc }) => Math.max(...roc.map(({ tpr, fpr }) => tpr - fpr)) });
  const of = (measure) => accuracy({ time, event, marker, horizon: 1826, measure }).estimate;
  expectClose(of(gap), of("youden"));
});

test.each([
  [{ measure: "acu" }, /Did you mean auc/],
  [{ measure: "tpr" }, /tpr@cutoff=2/],
  [{ measure: "tpr@fpr=2" }, /from 0 to 1/],
  [{ measure: "nb@risk=1" }, /not including, 1/],
  [{ measure: "nri@risk=0.5/0.2" }, /rising order/],
  [{ measure: "idi" }, /reference/],
  [{ measure: "brier", risk: undefined }, /`risk`/],
  [{ measure: "brier", risk: Array(60).fill(12) }, /"risk" has 12 at row 1/],
  [{ measure: "ppv@cutoff=99" }, /Nobody/],
  [{ measure: "ppv@cutoff=0", cases: "incident" }, /--cases incident/],
  [{ measure: "oe", method: "model" }, /by construction/],
  [{ measure: "pauc@fpr=0" }, /above 0/],
  [{ measure: "ici", calibration: "cox" }, /evaluate/],
  [{ censoring: "x+z" }, /auto, marginal, by-score/],
  [{ measure: "integrated-auc" }, /evaluate/],
])("refuses %j", (options, message) => {
  expectRefusal(() => accuracy({ ...inputOf(simulate(60)), ...options }), message);
});

test("any text gives measures or a usage error", () => {
  const pieces = fc.constantFrom(
    ...MEASURE_NAMES,
    "@",
    "=",
    "/",
    "risk",
    "fraction",
    "0.2",
    "-1",
    "1e999",
    " ",
    "constructor",
    "\n",
  );
  const property = fc.property(
    fc.oneof(
      fc.string(),
      fc.array(pieces).map((parts) => parts.join("")),
    ),
    (text) => {
      let outcome;
      try {
        outcome = parseMeasure(text).length > 0;
      } catch (error) {
        outcome = error.code === "usage";
      }
      expect(outcome).toBe(true);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
