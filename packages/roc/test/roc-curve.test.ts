import { expectClose, expectRefusal, readData, simulate } from "@tdroc/testing";
import { expect, test } from "vitest";
import { aucOverTime, rocCurve } from "../src/index.js";

// G is 1 before time 2. The one who is censored then is a control, so two cases meet four controls, all of mass 1.
const SIX = { time: [4, 1, 2, 2, 3, 5], event: [1, 1, 0, 1, 0, 0], marker: [1, 3, 9, 2, 2, 0], horizon: 2 };

test("six subjects, worked by hand", () => {
  const { auc, cutoffs, tpr, fpr } = rocCurve(SIX);
  expectClose(auc, 5.5 / 8);
  expect([...cutoffs]).toEqual([9, 3, 2, 1, 0, -Infinity]);
  expectClose(tpr, [0, 0, 1 / 2, 1, 1, 1]);
  expectClose(fpr, [0, 1 / 4, 1 / 4, 2 / 4, 3 / 4, 1]);
});

test("given cutoffs read the same curve", () => {
  const { tpr, fpr } = rocCurve({ ...SIX, cutoffs: [1.5, 2, 100, -5] });
  expectClose(tpr, [1, 1 / 2, 0, 1]);
  expectClose(fpr, [2 / 4, 1 / 4, 0, 1]);
});

test("the Kaplan–Meier estimator gives the AUC of survivalROC", () => {
  const { time, censor: event, mayoscore4: marker } = readData("mayo.csv");
  expectClose(rocCurve({ time, event, marker, horizon: 365, method: "km" }).auc, 0.917398119122, 1e-8);
});

test("the model estimator makes each subject a case to the extent of its risk", () => {
  const { auc } = rocCurve({ time: [1, 3], event: [1, 0], risk: [0.8, 0.4], horizon: 2, method: "model" });
  expectClose(auc, (0.8 * 0.6 + (0.8 * 0.2 + 0.4 * 0.6) / 2) / (1.2 * 0.8));
});

test.each([{}, { method: "km" }, { method: "nne" }, { method: "cna" }, { cases: "incident" }, { controlsAfter: 2.5 }])(
  "under %j a grid gives each horizon's own AUC, whatever the scale of the marker",
  (options) => {
    const { time, event, marker } = simulate(200, { ties: true });
    const horizons = [2, 0.5, 1.1, 1, 2];
    const { auc } = aucOverTime({ time, event, marker: marker.map(Math.exp), horizons, ...options });
    expectClose(
      auc,
      horizons.map((horizon) => rocCurve({ time, event, marker, horizon, ...options }).auc),
    );
  },
);

test.each(["controls", "exclude"])(
  "a grid's AUC is the area under each curve, with competing events as %s",
  (competing) => {
    for (const ties of [false, true]) {
      const { time, status, weight, marker } = simulate(300, { ties });
      const data = { time, event: status, cause: 1, weights: weight, marker, competing };
      const horizons = [0.25, 0.3, 1, 2.6, 3.5];
      const areas = horizons.map((horizon) => {
        const { tpr, fpr } = rocCurve({ ...data, horizon });
        return tpr.slice(1).reduce((area, height, k) => area + ((height + tpr[k]) * (fpr[k + 1] - fpr[k])) / 2, 0);
      });
      expectClose(aucOverTime({ ...data, horizons }).auc, areas, 1e-13);
    }
  },
);

test("an undefined horizon is null, with the range that works", () => {
  const data = { time: SIX.time, event: SIX.event, marker: SIX.marker };
  const { auc, warnings } = aucOverTime({ ...data, horizons: [2, 5.5] });
  expect(auc[1]).toBeNull();
  expect(warnings[0].message).toMatch(/past the end of follow-up.*from 1 to 5/);
  expectRefusal(() => aucOverTime({ ...data, horizons: [0.5] }), /no cases/);
});

test("it warns of large censoring weights", () => {
  const { time, event, marker } = simulate(2000);
  expect(rocCurve({ time, event, marker, horizon: 3.9 }).warnings.map(({ code }) => code)).toEqual(["heavy-censoring"]);
});

test.each([
  [{ horizon: undefined }, /horizon must be a number/],
  [{ marker: [1, 2, NaN, 4, 5, 6] }, /"marker" has no value at row 3/],
  [{ marker: [1, 2] }, /2 values/],
  [{ method: "KM" }, /--method must be one of/],
  [{ metod: "km" }, /Did you mean "method"/],
  [{ span: 0.1 }, /--span applies only/],
  [{ marker: [1, 2, Infinity, 4, 5, 6], method: "nne", bandwidth: 1 }, /infinite score/],
  [{ controlsAfter: 1 }, /must not come before/],
  [{ cases: "incident", method: "km" }, /no incident cases/],
])("refuses %j", (options, message) => {
  expectRefusal(() => rocCurve({ ...SIX, ...options }), message);
});

test.each(["ipw", "km", "nne", "cna"])(
  "%s gives the same curve whether follow-up ends at the horizon or later",
  (method) => {
    const { time, event, marker } = simulate(200);
    const cut = { time: time.map((x) => Math.min(x, 1)), event: event.map((status, i) => status * +(time[i] <= 1)) };
    const [whole, ended] = [{ time, event }, cut].map((data) => rocCurve({ ...data, marker, horizon: 1, method }));
    expectClose([ended.auc, ...ended.fpr], [whole.auc, ...whole.fpr]);
  },
);

test.each([{}, { method: "km" }, { method: "nne" }, { censoring: "by-score" }])(
  "under %j an infinite marker is ranked like any other",
  (options) => {
    const { time, event, marker } = simulate(200);
    const areaWith = (extreme) =>
      rocCurve({
        time,
        event,
        marker: marker
          .map((y) => (Math.abs(y) > 1 ? y * extreme : y))
          .map((y) => Math.max(Math.min(y, extreme), -extreme)),
        horizon: 1,
        ...options,
      }).auc;
    expectClose(areaWith(Infinity), areaWith(9));
  },
);
