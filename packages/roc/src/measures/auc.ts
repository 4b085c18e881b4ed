import type { Assessment } from "../assessment.js";
import type { Measure } from "../measure.js";
import { endOf } from "../path.js";
import { constant, type Quantity } from "../quantity.js";

/** The chance that a case outscores a control, with equal scores counting one half. */
export const auc: Measure = { name: "auc", range: [0, 1], better: "higher", closedForm: true, compute: areaUnderCurve };

export function areaUnderCurve(assessment: Assessment): Quantity {
  const { cases, controls, area } = assessment.masses;
  if (area !== undefined) return constant(area);
  const casePath = assessment.path("cases");
  const controlPath = assessment.path("controls");
  const pairs = endOf(casePath) * endOf(controlPath);
  const value = twiceTrapezoids(controlPath, casePath) / (2 * pairs);
  return {
    value,
    addInfluence({ viaMasses }, factor) {
      const { order, starts, values } = assessment.basis.scored.ranking();
      const scale = factor / pairs;
      const caseOffset = (1 - value) * endOf(controlPath);
      const controlOffset = value * endOf(casePath);
      for (let k = 0, j = order.length - 1; k < values.length; k++) {
        const asCase = scale * (caseOffset - (controlPath[k] + controlPath[k + 1]) / 2);
        const asControl = scale * ((casePath[k] + casePath[k + 1]) / 2 - controlOffset);
        for (const start = starts[values.length - 1 - k]; j >= start; j--) {
          const i = order[j];
          viaMasses[i] += cases[i] * asCase + controls[i] * asControl;
        }
      }
    },
  };
}

function twiceTrapezoids(x: Float64Array, y: Float64Array): number {
  let area = 0;
  for (let k = 1; k < x.length; k++) area += (x[k] - x[k - 1]) * (y[k] + y[k - 1]);
  return area;
}
