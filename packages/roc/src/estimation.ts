import { checkChoice, checkHorizon, checkHorizonCount, TdrocError, type About } from "@tdroc/core/internal";
import { checkSmoothing, type Smoothing } from "@tdroc/survival/internal";
import { aboutIncident } from "./estimators/incident.js";
import { aboutIpw, ipwEstimator, pullBackIpw } from "./estimators/ipw.js";
import { aboutKernel, kernelEstimator } from "./estimators/kernel.js";
import { aboutKm, kmEstimator } from "./estimators/km.js";
import { aboutModel, modelEstimator, pullBackModel } from "./estimators/model.js";
import type { Estimator, MassPullBack } from "./masses.js";

/**
 * How censoring is dealt with: by inverse probability weights, by Kaplan–Meier in each subset, by a kernel-weighted
 * Kaplan–Meier or Nelson–Aalen curve around each score, or by a model's own risks.
 */
export type Method = "ipw" | "km" | "nne" | "cna" | "model";

/** The estimator, and who counts as a case and as a control. */
export interface Estimation extends Smoothing {
  /** The estimator. Default: `ipw`. */
  readonly method?: Method;
  /** Cases have the event by the horizon (`cumulative`, the default) or at it (`incident`). */
  readonly cases?: "cumulative" | "incident";
  /** Controls are those free of events through this fixed time, instead of through the horizon. */
  readonly controlsAfter?: number;
  /** Whether subjects with a competing event are `controls` (the default) or neither case nor control. */
  readonly competing?: "controls" | "exclude";
  /** Whether the calibration slope and curve come from a `logistic` fit at the horizon (the default) or a `cox` model. */
  readonly calibration?: "logistic" | "cox";
}

interface MethodEntry {
  about(estimation: Estimation): About;
  estimator(estimation: Estimation): Estimator;
  pullBack?(estimation: Estimation): MassPullBack | undefined;
}

const ESTIMATORS: Record<Method, MethodEntry> = {
  ipw: { about: aboutIpw, estimator: () => ipwEstimator, pullBack: () => pullBackIpw },
  km: { about: aboutKm, estimator: () => kmEstimator },
  nne: {
    about: (estimation) => aboutKernel("nne", estimation),
    estimator: (estimation) => kernelEstimator("nne", estimation),
  },
  cna: {
    about: (estimation) => aboutKernel("cna", estimation),
    estimator: (estimation) => kernelEstimator("cna", estimation),
  },
  model: {
    about: aboutModel,
    estimator: ({ competing }) => modelEstimator(competing === "exclude"),
    // Controls that come from a second prediction would need a derivative by that too.
    pullBack: ({ competing, controlsAfter }) =>
      competing === "exclude" || controlsAfter !== undefined ? undefined : pullBackModel,
  },
};

/** The names of the estimators. */
export const METHODS = /* @__PURE__ */ Object.keys(ESTIMATORS) as readonly Method[];

export function estimatorOf(estimation: Estimation): Estimator {
  return ESTIMATORS[estimation.method ?? "ipw"].estimator(estimation);
}

/** An estimator in words. Under competing events, `competing` must be given. */
export function aboutEstimation(estimation: Estimation): About {
  const { method = "ipw", cases } = estimation;
  return cases === "incident" ? aboutIncident(method === "model") : ESTIMATORS[method].about(estimation);
}

/** The derivative of an estimation's masses, if they have one. */
export function massPullBackOf(estimation: Estimation): MassPullBack | undefined {
  return estimation.cases === "incident" ? undefined : ESTIMATORS[estimation.method ?? "ipw"].pullBack?.(estimation);
}

/** Whether a method smooths over the score, and so reads a span or a bandwidth. */
export function isSmoothed(method: Method): boolean {
  return method === "nne" || method === "cna";
}

/** Whether the masses are weighted by the censoring curve. */
export function needsCensoring({ method = "ipw", cases, controlsAfter }: Estimation): boolean {
  return cases === "incident" ? controlsAfter !== undefined : method === "ipw";
}

/** Throws a usage error if the options are malformed, or do not fit each other or the horizons. */
export function checkEstimation(estimation: Estimation, horizons: readonly number[]): void {
  const { method = "ipw", cases = "cumulative", competing = "controls", controlsAfter } = estimation;
  checkChoice("--method", method, METHODS);
  checkChoice("--cases", cases, ["cumulative", "incident"]);
  checkChoice("--competing", competing, ["controls", "exclude"]);
  checkChoice("--calibration", estimation.calibration ?? "logistic", ["logistic", "cox"]);
  checkHorizonCount(horizons.length);
  horizons.forEach(checkHorizon);
  const smoothing = (["span", "window", "bandwidth", "kernel"] as const).find((key) => estimation[key] !== undefined);
  if (isSmoothed(method)) checkSmoothing(estimation);
  else if (smoothing) throw new TdrocError("usage", `--${smoothing} applies only to --method nne and cna.`);
  if (cases === "incident" && method !== "ipw" && method !== "model") {
    throw new TdrocError("usage", `--method ${method} has no incident cases. Leave --method out, or use model.`);
  }
  if (cases === "incident" && estimation.competing === "controls") {
    throw new TdrocError("usage", "Competing events are never controls of incident cases. Leave --competing out.");
  }
  if (controlsAfter !== undefined && horizons.some((horizon) => horizon > checkHorizon(controlsAfter))) {
    throw new TdrocError("usage", `--controls-after ${controlsAfter} must not come before a horizon.`);
  }
}
