import { checkSmoothing, scoreLevels, smoothingWindows, type Smoothing } from "@tdroc/survival/internal";
import type { Estimator } from "../masses.js";
import { windowMasses } from "./window-masses.js";

/**
 * Splits each subject's weight by the chances of the states among those with a similar score: by Kaplan–Meier for `nne`
 * (Heagerty, Lumley and Pepe 2000), and by Nelson–Aalen for `cna`. Censoring may depend on the score. Prefer `nne`:
 * exp(−Λ) overstates survival where a window has few subjects left, which pulls the AUC of `cna` towards one half.
 */
export function kernelEstimator(method: "nne" | "cna", smoothing: Smoothing): Estimator {
  const checked = checkSmoothing(smoothing);
  return (scored, horizons, population) => {
    const { weights, originalWeights } = scored;
    const buffers = scored.buffers.child(method);
    let n = 0;
    for (let i = 0; i < originalWeights.length; i++) n += +(originalWeights[i] > 0);
    const windows = smoothingWindows(scoreLevels(scored.ranking(), weights, buffers), checked, n, buffers);
    const rule = method === "nne" ? "kaplan-meier" : "nelson-aalen";
    return windowMasses(scored, windows, horizons, { rule, population: population?.(), buffers });
  };
}
