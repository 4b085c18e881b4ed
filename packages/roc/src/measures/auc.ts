import type { Assessment } from "../assessment.js";
import type { Measure } from "../measure.js";
import { accumulate, endOf } from "../path.js";
import type { Influence, Quantity } from "../quantity.js";

/** The chance that a case outscores a control, with equal scores counting one half. */
export const auc: Measure = { name: "auc", range: [0, 1], better: "higher", closedForm: true, compute: areaUnderCurve };

export function areaUnderCurve(assessment: Assessment): Quantity {
  const value = assessment.basis.areaAt()?.(assessment.horizon) ?? assessment.masses.area ?? areaOfPaths(assessment);
  return { value, addInfluence: (influence, factor) => addInfluence(assessment, value, factor, influence) };
}

function areaOfPaths(assessment: Assessment): number {
  const [x, y] = [assessment.path("controls"), assessment.path("cases")];
  let twice = 0;
  for (let k = 1; k < x.length; k++) twice += (x[k] - x[k - 1]) * (y[k] + y[k - 1]);
  return twice / (2 * endOf(x) * endOf(y));
}

/** A case moves the area by the share of controls below it, and a control by the share of cases above it. */
function addInfluence(assessment: Assessment, area: number, factor: number, { viaMasses, buffers }: Influence): void {
  const { cases, controls, ranks } = assessment;
  const ranking = assessment.basis.scored.ranking();
  const path = buffers.get("path", ranking.values.length + 1);
  accumulate(ranking, controls, path);
  addPlacements(cases, ranks, path, 1 - area, -factor / assessment.total("cases").value, viaMasses);
  accumulate(ranking, cases, path);
  addPlacements(controls, ranks, path, area, factor / assessment.total("controls").value, viaMasses);
}

/** Adds, for each subject, its mass times how far the share of the other group above it exceeds `expected`. */
function addPlacements(
  mass: Float64Array,
  ranks: Int32Array,
  path: Float64Array,
  expected: number,
  scale: number,
  into: Float64Array,
) {
  const steps = path.length - 1;
  const half = 0.5 / endOf(path);
  for (let i = 0; i < mass.length; i++) {
    if (mass[i] === 0) continue;
    const step = steps - ranks[i];
    into[i] += scale * mass[i] * ((path[step - 1] + path[step]) * half - expected);
  }
}
