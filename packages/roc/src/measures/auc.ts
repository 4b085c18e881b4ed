import { gather, sum } from "@tdroc/core/internal";
import type { Assessment } from "../assessment.js";
import { DODD_2003 } from "../citations.js";
import type { Measure } from "../measure.js";
import { endOf, lastCut, massAbove, wholeMass, type Cut } from "../path.js";
import { ofSubjects, type Influence, type Quantity } from "../quantity.js";

/** The chance that a case outscores a control, with equal scores counting one half. */
export const auc: Measure = {
  name: "auc",
  about: {
    label: "area under the ROC curve",
    sentence: "It is the chance that a case scores higher than a control: 1 is perfect and 0.5 is chance.",
  },
  range: [0, 1],
  chance: 0.5,
  better: "higher",
  closedForm: true,
  compute: areaUnderCurve,
};

/** The area under the ROC curve up to a false positive rate, not rescaled (Dodd and Pepe 2003). */
export function partialAuc(fpr: number): Measure {
  const compute = (assessment: Assessment) => {
    const cut = lastCut(assessment.path("controls"), fpr);
    const value = areaTo(assessment, cut);
    const [width, height] = [massAbove(assessment.path("controls"), cut), massAbove(assessment.path("cases"), cut)];
    return ofSubjects(assessment, value, (into, factor) =>
      addInfluence(assessment, value, into, factor, { ...cut, width, height }),
    );
  };
  const about = {
    label: "partial area under the ROC curve",
    sentence: "It is the area up to a false positive rate x, not rescaled: x is perfect and x²/2 is chance.",
    citations: [DODD_2003],
  };
  return { ...auc, name: "pauc", about, range: [0, fpr], chance: fpr ** 2 / 2, compute };
}

export function areaUnderCurve(assessment: Assessment): Quantity {
  const value =
    assessment.basis.areaAt()?.(assessment.horizon) ?? assessment.masses.area ?? areaTo(assessment, endCut(assessment));
  return ofSubjects(assessment, value, (into, factor) => addInfluence(assessment, value, into, factor));
}

function endCut({ basis }: Assessment): Cut {
  return { step: basis.scored.ranking().values.length, share: 1 };
}

function areaTo(assessment: Assessment, cut: Cut): number {
  const [x, y] = [assessment.path("controls"), assessment.path("cases")];
  const last = cut.step - 1;
  let twice = (massAbove(x, cut) - x[last]) * (massAbove(y, cut) + y[last]);
  for (let k = 1; k <= last; k++) twice += (x[k] - x[k - 1]) * (y[k] + y[k - 1]);
  return twice / (2 * endOf(x) * endOf(y));
}

/** A cut, with the masses of the controls and of the cases above it. */
interface Corner extends Cut {
  readonly width: number;
  readonly height: number;
}

/**
 * A case raises the curve from its own place to the `corner`, which by default is the end. A control adds a strip as high
 * as the curve at its place, and pushes out one as high as the corner. Each also adds to its own total, which rescales
 * its axis.
 */
function addInfluence(
  assessment: Assessment,
  area: number,
  influence: Influence,
  factor: number,
  corner?: Corner,
): void {
  const { cases, controls } = assessment;
  const [allControls, allCases] = [wholeMass(sum(controls)), wholeMass(sum(cases))];
  const { step, share, width, height } = corner ?? { ...endCut(assessment), width: allControls, height: allCases };
  const scale = factor / (allControls * allCases);
  const perCase = area * allControls;
  const perControl = area * allCases - (height * width) / allControls;
  // The masses are put in order of score beforehand: amid the work of the sweep, each read would wait for memory.
  const { order, starts, values } = assessment.basis.scored.ranking();
  const ofCases = gather(cases, order, influence.buffers.get("sorted cases", order.length));
  const ofControls = gather(controls, order, influence.buffers.get("sorted controls", order.length));
  for (let k = 1, x = 0, y = 0; k <= values.length; k++) {
    const start = starts[values.length - k];
    const end = starts[values.length - k + 1];
    let across = 0;
    let up = 0;
    for (let j = start; j < end; j++) {
      across += ofControls[j];
      up += ofCases[j];
    }
    const part = k === step ? (share * share) / 2 : 0;
    const byCase = scale * ((k < step ? width - x - across / 2 : part * across) - perCase);
    const byControl = -scale * ((k < step ? height - y - up / 2 : part * up) + perControl);
    for (let j = start; j < end; j++) {
      ofCases[j] *= byCase;
      ofControls[j] *= byControl;
    }
    x += across;
    y += up;
  }
  addBoth(order, ofCases, assessment.via("cases", influence), ofControls, assessment.via("controls", influence));
}

function addBoth(order: Int32Array, a: Float64Array, intoA: Float64Array, b: Float64Array, intoB: Float64Array): void {
  for (let j = 0; j < order.length; j++) {
    intoA[order[j]] += a[j];
    intoB[order[j]] += b[j];
  }
}
