import { EPSILON } from "@tdroc/core/internal";
import type { Assessment } from "../assessment.js";
import { valueOf, type Measure } from "../measure.js";
import { endOf } from "../path.js";
import { rate } from "./rates.js";

/** The largest TPR − FPR over all cutoffs (Youden 1950). */
export const youden: Measure = {
  name: "youden",
  range: [-1, 1],
  better: "higher",
  compute: (assessment) => bestCutoff(assessment).index,
  heldOut(assessment, training) {
    const { cutoff } = bestCutoff(training);
    const rateOf = (name: "tpr" | "fpr") => valueOf(rate(name, "cutoff", cutoff).compute(assessment, assessment));
    return rateOf("tpr") - rateOf("fpr");
  },
};

/** The highest observed score c for which the test "score > c" reaches the Youden index. */
export const youdenCutoff: Measure = {
  name: "youden-cutoff",
  // A cutoff is on the scale of the score fitted to everyone, which no fold shares.
  validation: "apparent",
  compute: (assessment) => bestCutoff(assessment).cutoff,
};

function bestCutoff(assessment: Assessment): { index: number; cutoff: number } {
  const [cases, controls, weights] = (["cases", "controls", "weights"] as const).map((name) => assessment.path(name));
  const [perCase, perControl] = [1 / endOf(cases), 1 / endOf(controls)];
  let index = 0;
  let step = 0;
  for (let k = 1; k < cases.length; k++) {
    const gap = cases[k] * perCase - controls[k] * perControl;
    if (gap > index + EPSILON) {
      index = gap;
      step = k;
    }
  }
  while (weights[step + 1] === weights[step]) step++;
  const { values } = assessment.basis.scored.ranking();
  return { index, cutoff: values[values.length - 1 - step] };
}
