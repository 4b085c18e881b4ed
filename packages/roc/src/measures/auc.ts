import type { Assessment } from "../assessment.js";
import { DODD_2003 } from "../citations.js";
import type { Measure } from "../measure.js";
import { endOf, lastCut, massAbove, type Cut } from "../path.js";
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
    return ofSubjects(assessment, value, (into, factor) => addInfluence(assessment, cut, value, into, factor));
  };
  const about = {
    label: "partial area under the ROC curve",
    sentence: "It is the area up to a false positive rate x, not rescaled: x is perfect and x²/2 is chance.",
    citations: [DODD_2003],
  };
  return { ...auc, name: "pauc", about, range: [0, fpr], chance: fpr ** 2 / 2, compute };
}

export function areaUnderCurve(assessment: Assessment): Quantity {
  const end = () => ({ step: assessment.basis.scored.ranking().values.length, share: 1 });
  const value = assessment.basis.areaAt()?.(assessment.horizon) ?? assessment.masses.area ?? areaTo(assessment, end());
  return ofSubjects(assessment, value, (into, factor) => addInfluence(assessment, end(), value, into, factor));
}

function areaTo(assessment: Assessment, cut: Cut): number {
  const [x, y] = [assessment.path("controls"), assessment.path("cases")];
  const last = cut.step - 1;
  let twice = (massAbove(x, cut) - x[last]) * (massAbove(y, cut) + y[last]);
  for (let k = 1; k <= last; k++) twice += (x[k] - x[k - 1]) * (y[k] + y[k - 1]);
  return twice / (2 * endOf(x) * endOf(y));
}

/**
 * A case raises the curve from its own place to the cut. A control adds a strip as high as the curve at its place, and
 * pushes out one as high as the curve at the cut. Each also adds to its own total, which rescales its axis.
 */
function addInfluence(assessment: Assessment, cut: Cut, area: number, influence: Influence, factor: number): void {
  const { cases, controls, ranks } = assessment;
  const [x, y] = [assessment.path("controls"), assessment.path("cases")];
  const [width, height, steps] = [massAbove(x, cut), massAbove(y, cut), x.length - 1];
  const scale = factor / (endOf(x) * endOf(y));
  const [perCase, perControl] = [area * endOf(x), area * endOf(y) - (height * width) / endOf(x)];
  const gap = (path: Float64Array, end: number, step: number) => {
    if (step < cut.step) return end - (path[step - 1] + path[step]) / 2;
    return step === cut.step ? (cut.share ** 2 * (path[step] - path[step - 1])) / 2 : 0;
  };
  const [viaCases, viaControls] = [assessment.via("cases", influence), assessment.via("controls", influence)];
  for (let i = 0; i < ranks.length; i++) {
    if (cases[i] !== 0) viaCases[i] += scale * cases[i] * (gap(x, width, steps - ranks[i]) - perCase);
    if (controls[i] !== 0) viaControls[i] -= scale * controls[i] * (gap(y, height, steps - ranks[i]) + perControl);
  }
}
