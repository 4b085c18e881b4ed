import { expectClose, simulate } from "@tdroc/testing";
import { expect, test } from "vitest";
import { cox, fineGrayModel, fitModel } from "../src/index.js";

const { time, event, status, entry, weight: weights, x, z, arm } = simulate(80);
const total = (values) => values.reduce((sum, value) => sum + value, 0);

test("a subject's leverage is its share of the information", () => {
  const { fit } = cox({ time, event, entry, weights, covariates: { x } });
  const rows = [...time.keys()].sort((a, b) => time[a] - time[b]);
  const hazards = x.map((value, i) => weights[i] * Math.exp(fit.coefficients[0] * value));
  const parts = x.map(() => 0);
  for (const j of rows.filter((row) => event[row])) {
    const atRisk = rows.filter((i) => entry[i] < time[j] && time[j] <= time[i]);
    const sum = total(atRisk.map((i) => hazards[i]));
    const mean = total(atRisk.map((i) => hazards[i] * x[i])) / sum;
    for (const i of atRisk) parts[i] += ((weights[j] * hazards[i]) / sum) * (x[i] - mean) ** 2;
  }
  expectClose(
    fit.leverage(),
    rows.map((i) => parts[i] / total(parts)),
    1e-8,
  );
});

test.each([
  ["strata", () => cox({ time, event, weights, covariates: { x, z, arm }, formula: "x+z+strata(arm)" })],
  ["Fine–Gray's risk sets", () => fitModel(fineGrayModel(), { time, event: status, cause: 1, covariates: { x, z } })],
])("leverages add up to the number of coefficients, with %s", (_, fitted) => {
  const leverage = fitted().fit.leverage();
  expectClose(total(leverage), 2, 1e-7);
  expect(Math.min(...leverage)).toBeGreaterThan(-1e-12);
});
