import { checkOutcome } from "@tdroc/core";
import { expectClose, expectRefusal, simulate } from "@tdroc/testing";
import { it } from "vitest";
import { coxModel, markerCox } from "../src/internal.js";

const data = simulate(150, { seed: 5, ties: true });

it.each([
  ["efron", {}, []],
  ["breslow", { weights: data.weight }, []],
  ["efron", { weights: data.count.map((count) => count - 1), entry: data.entry }, []],
  ["efron", { weights: data.weight, entry: data.entry }, ["z", "count"]],
])("gives one marker the general fit's coefficient, variance and influence (%#)", (ties, extra, names) => {
  const subjects = checkOutcome({ time: data.time, event: data.event, ...extra });
  const inOrder = (values) => Float64Array.from(subjects.cohort.rows, (row) => values[row]);
  const columns = names.map((name) => inOrder(data[name]));
  const fitMarker = markerCox(subjects, { names, columns }, ties)(subjects.weights);
  for (const values of [data.x, data.other.map((value) => 1e4 + Math.exp(2 * value))]) {
    const covariates = { names: ["y", ...names], columns: [inOrder(values), ...columns] };
    const general = coxModel({ ties }).prepare({ cohort: subjects.cohort, covariates })(subjects.weights);
    const effect = fitMarker("y", inOrder(values));
    expectClose(effect.coefficient, general.coefficients[0], 1e-8);
    expectClose(effect.variance / general.variance()[0], 1, 1e-7);
    const weighted = (influence) => influence.map((value, i) => value * subjects.weights[i]);
    expectClose(weighted(effect.influence()), weighted(general.influence()[0]), 1e-8);
  }
});

it("refuses a constant marker, and one that separates the events", () => {
  const subjects = checkOutcome({ time: data.time, event: data.event });
  const fitMarker = markerCox(subjects, { names: [], columns: [] }, "efron")(subjects.weights);
  expectRefusal(() => fitMarker("y", subjects.weights), /"y" is constant/);
  expectRefusal(() => fitMarker("y", Float64Array.from(subjects.cohort.status)), /"y" is infinite/);
});
