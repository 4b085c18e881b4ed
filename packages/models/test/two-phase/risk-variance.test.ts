import { expectClose, seededRandom, simulate } from "@tdroc/testing";
import { expect, test } from "vitest";
import { clogitModel, prenticeModel, selfPrenticeModel } from "../../src/index.js";
import { study, total, withSample } from "./studies.js";

const SIZE = 1500;
const subcohort = [
  { design: "cch", size: 300 },
  { design: "cch", subcohort: "subcohort" },
];
const sets = (options, caseFraction) => [
  { design: "ncc", controls: 3, caseFraction, ...options },
  { design: "ncc", set: "set", ...options },
];

test.each([
  ["prentice", prenticeModel(), ...subcohort],
  ["self-prentice", selfPrenticeModel(), ...subcohort],
  ["matched clogit", clogitModel(), ...sets({ match: ["arm"] }, 1)],
  ["clogit of a third of the cases", clogitModel(), ...sets({}, 0.33)],
])("the risks of %s have the standard errors that perturbation gives them", (_, model, draw, design) => {
  const { fit } = study(model, withSample(simulate(SIZE), draw), ["x"], design);
  const subjects = { names: ["x"], columns: [Float64Array.of(-1, 0.3, 1)], groups: Int32Array.of(0, 1, 0) };
  const original = fit();
  const { uniform } = seededRandom(2);
  const risks = original.risk(subjects, 1);
  const replicates = Array.from({ length: 300 }, () =>
    fit(
      Array.from({ length: SIZE }, () => -Math.log(uniform())),
      original,
    ).risk(subjects, 1),
  );
  const variances = original.ownRiskVariances(subjects, 1);
  expect(variances).toHaveLength(3);
  expectClose(
    variances.map((variance, i) => Math.sqrt(total(replicates, (own) => (own[i] - risks[i]) ** 2) / 300 / variance)),
    [1, 1, 1],
    0.12,
  );
});
