import { EPSILON } from "@tdroc/core/internal";
import type { Assessment } from "../assessment.js";
import { YOUDEN_1950 } from "../citations.js";
import { kish } from "../effective-size.js";
import type { Measure } from "../measure.js";
import { endOf, signedCutoff } from "../path.js";
import { minus, ratio, type Quantity } from "../quantity.js";
import { testAboveScore } from "./positivity.js";

/** The largest TPR − FPR over all cutoffs (Youden 1950). */
export const youden: Measure = {
  name: "youden",
  about: {
    label: "Youden's index",
    sentence: "It is the largest sensitivity + specificity − 1 of any cutoff: 1 is perfect and 0 is chance.",
    citations: [YOUDEN_1950],
  },
  range: [-1, 1],
  better: "higher",
  closedForm: true,
  // At a maximum, the cutoff's own movement has no first-order effect.
  compute: (assessment) => indexAt(assessment, bestCutoff(assessment)),
  heldOut: (assessment, training) => indexAt(assessment, bestCutoff(training)),
};

/** The highest observed score c for which the test "score > c" reaches the Youden index. */
export const youdenCutoff: Measure = {
  name: "youden-cutoff",
  about: {
    label: "Youden's cutoff",
    sentence: "It is the cutoff with the largest sum of sensitivity and specificity.",
    citations: [YOUDEN_1950],
  },
  // A cutoff is on the scale of the score fitted to everyone, which no fold shares.
  validation: "apparent",
  interval: "percentile",
  // Only where cases and controls overlap can other weights move the cutoff, so percentiles need enough of both there.
  restsOn(assessment) {
    const [{ share }, { cases, controls }] = [testAboveScore(assessment, bestCutoff(assessment)), assessment.observed];
    return { "false negatives": kish(cases, (i) => 1 - share(i)), "false positives": kish(controls, share) };
  },
  compute: (assessment) => signedCutoff(assessment.basis.scored, bestCutoff(assessment)),
};

function indexAt(assessment: Assessment, cutoff: number): Quantity {
  const test = testAboveScore(assessment, cutoff);
  const rateOf = (name: "cases" | "controls") =>
    ratio(test.positive(name), assessment.total(name), `There are no ${name}.`);
  return minus(rateOf("cases"), rateOf("controls"));
}

function bestCutoff(assessment: Assessment): number {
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
  return values[values.length - 1 - step];
}
