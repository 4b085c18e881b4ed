import type { Assessment } from "../assessment.js";
import { calibrationFit, type CalibrationFit } from "../calibration/fit.js";
import { extremeRiskWarnings } from "../calibration/scale.js";
import { measureLike, type Measure } from "../measure.js";
import { ratio, type Quantity } from "../quantity.js";
import { prevalenceOf } from "./prediction-error.js";

const CALIBRATION = { reads: "cohort", needs: ["risk", "outcomes"], validation: "pooled" } as const;

/** The traits of whatever reads a fit of the outcome to the risks. */
export const FITTED_CALIBRATION: Partial<Measure> = {
  reads: "cohort",
  needs: ["risk", "outcomes", "calibration"],
  validation: "pooled",
  closedForm: true,
  followsRisk: ({ calibration }) => calibration !== "cox",
  warnings: extremeRiskWarnings,
};

/** The observed risk over the mean predicted risk. */
export const observedOverExpected: Measure = /* @__PURE__ */ measureLike(CALIBRATION, {
  name: "oe",
  about: {
    label: "observed-to-expected ratio",
    sentence:
      "It is the observed risk over the mean predicted risk: 1 is ideal, and above 1 the predictions are too low. Risks fitted to these same data come near 1 in any case.",
  },
  restsOn: "cases",
  range: [0, Infinity],
  closedForm: true,
  followsRisk: true,
  compute(assessment) {
    const expected = ratio(
      assessment.sumOf("weights", assessment.risk, () => 1),
      assessment.total("weights"),
    );
    return ratio(prevalenceOf(assessment), expected, "Every predicted risk is 0.");
  },
});

/** How far the outcome's log odds lie above those of the predicted risk. */
export const calibrationIntercept: Measure = /* @__PURE__ */ measureLike(CALIBRATION, {
  name: "calibration-intercept",
  about: {
    label: "calibration intercept",
    sentence:
      "It is how far the observed log odds lie above the predicted: 0 is ideal, and above 0 the predictions are too low.",
  },
  closedForm: true,
  followsRisk: true,
  warnings: extremeRiskWarnings,
  compute: (assessment) => coefficientOf(calibrationFit(assessment, "intercept"), 0),
});

/** The slope of the outcome on the predicted risk, both as log odds or both as log cumulative hazards. */
export const calibrationSlope: Measure = /* @__PURE__ */ measureLike(FITTED_CALIBRATION, {
  name: "calibration-slope",
  about: {
    label: "calibration slope",
    sentence: "It is ideally 1. Below 1 the predicted risks are too extreme, and above 1 too timid.",
  },
  compute: (assessment) => coefficientOf(calibrationFit(assessment, "line"), 1),
});

/** The calibration curve at one predicted risk: the observed risk of those who were given it. */
export function observedRisk(risk: number): Measure {
  const compute = (assessment: Assessment) => {
    const { scale, coefficients, termsAt, quantity } = calibrationFit(assessment, "spline");
    const terms = termsAt(risk);
    const x = terms.reduce((sum, term, j) => sum + term * coefficients[j], 0);
    return quantity(
      scale.risk(x),
      terms.map((term) => term * scale.slope(x)),
    );
  };
  return {
    ...FITTED_CALIBRATION,
    name: "observed",
    about: { label: "calibration curve", sentence: "It gives the observed risk of those with each predicted risk." },
    range: [0, 1],
    isFittedAsLogit: true,
    fields: { risk },
    compute,
  };
}

/** One coefficient. That of a term which the fit left out is 0. */
export function coefficientOf({ coefficients, quantity }: CalibrationFit, index: number): Quantity {
  return quantity(
    coefficients[index] ?? 0,
    Array.from(coefficients, (_, j) => +(j === index)),
  );
}
