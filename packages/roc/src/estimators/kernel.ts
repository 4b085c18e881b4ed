import type { About } from "@tdroc/core";
import { checkSmoothing, scoreLevels, smoothingWindows, type Smoothing } from "@tdroc/survival/internal";
import { AKRITAS_1994, HEAGERTY_2000 } from "../citations.js";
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
    for (let i = 0; i < originalWeights.length; i++) n += +(originalWeights[i] > 0) / (scored.share ?? 1);
    const windows = smoothingWindows(scoreLevels(scored.ranking(), weights, buffers), checked, n, buffers);
    const rule = method === "nne" ? "kaplan-meier" : "nelson-aalen";
    return windowMasses(scored, windows, horizons, { rule, population: population?.(), buffers });
  };
}

export function aboutKernel(method: "nne" | "cna", options: Smoothing & { readonly competing?: string }): About {
  const { span, window = "rank", bandwidth, kernel, competing } = options;
  const curves = method === "cna" ? "Nelson–Aalen" : competing ? "Aalen–Johansen" : "Kaplan–Meier";
  const smoothing =
    (bandwidth ?? kernel) === undefined
      ? `${window} windows of span ${span ?? "0.25 n^(−1/3)"}`
      : `the ${kernel ?? "gaussian"} kernel with bandwidth ${bandwidth ?? "SD × n^(−1/3)"}`;
  return {
    label: `nearest-neighbour ${curves} curves`,
    sentence: `Accuracy was estimated from ${curves} curves of subjects with similar scores, using ${smoothing}.`,
    citations: [AKRITAS_1994, HEAGERTY_2000],
  };
}
