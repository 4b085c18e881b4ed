import { combineColumns, dot, firstBeyond, sum } from "@tdroc/core/internal";
import { coxModel, fineGrayModel } from "@tdroc/models";
import type { HazardFitter } from "@tdroc/roc/internal";

/** The fit behind `--calibration cox`: a Cox model, or Fine and Gray's under competing events, up to the horizon. */
export function hazardFitter(ties?: "efron" | "breslow"): HazardFitter {
  return ({ cohort, weights }, terms, horizon) => {
    const status = cohort.status.slice().fill(0, firstBeyond(cohort, horizon));
    const model = cohort.hasCompeting ? fineGrayModel() : coxModel({ ties });
    const fit = model.prepare({ cohort: { ...cohort, status }, covariates: terms })(weights);
    // The intercept is read off a subject in the middle, whose risk is far from rounding to 0 or 1.
    const means = Float64Array.from(terms.columns, (column) => dot(column, weights) / sum(weights));
    const middle = { names: terms.names, columns: Array.from(means, (mean) => Float64Array.of(mean)), size: 1 };
    const [risk] = fit.risk(middle, horizon);
    const hazard = -Math.log1p(-risk);
    return {
      coefficients: Float64Array.of(Math.log(hazard) - dot(means, fit.coefficients), ...fit.coefficients),
      influence() {
        const slopes = fit.influence?.();
        const ofMiddle = fit.pullback?.(middle, horizon, Float64Array.of(1 / (hazard * (1 - risk))));
        if (!slopes || !ofMiddle) throw new TypeError(`The ${model.name} model has no derivatives.`);
        const factors = Float64Array.of(1, ...means.map((mean) => -mean));
        return [combineColumns([ofMiddle, ...slopes], factors, new Float64Array(cohort.size)), ...slopes];
      },
    };
  };
}
