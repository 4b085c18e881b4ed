import {
  checkChoice,
  gather,
  lazy,
  originalCoefficients,
  sortCohort,
  standardise,
  placesOf,
  TdrocError,
  type Cohort,
} from "@tdroc/core/internal";
import { survivalSteps } from "@tdroc/survival";
import type { Baseline } from "../baseline.js";
import { checkEvents, checkScope } from "../checks.js";
import { BUCKLEY_1979, JIN_2003 } from "../citations.js";
import { fitModel, type FittedModel, type ModelInput } from "../fit-model.js";
import { linearPredictor } from "../linear-predictor.js";
import type { Fitter, Model, ModelData } from "../model.js";
import { despiteOutliers } from "../outliers.js";
import { buckleyJames } from "./buckley-james.js";
import { gehan } from "./gehan.js";
import { AFT_SAVING, aftPredictor } from "./predictor.js";
import { leastSquares, weighSample } from "./sample.js";
import { solverOption, type BuiltInModel } from "../kind.js";

/** The ways to fit an accelerated failure time model. */
const AFT_SOLVERS = ["gehan", "buckley-james"] as const;

/** The options of the accelerated failure time model. */
export interface AftOptions {
  /** Gehan's rank estimator (Jin, Lin, Wei and Ying 2003), or that of Buckley and James (1979). Default: "gehan". */
  readonly solver?: "gehan" | "buckley-james";
}

/**
 * Fits log T = b′y + ε, leaving the distribution of ε free. A positive coefficient means a longer life, so the score
 * is −b′y. Times must be positive.
 * @example acceleratedFailureTime({ time, event, covariates: { age, bili } }).coefficients
 */
export function acceleratedFailureTime(input: ModelInput & AftOptions): FittedModel {
  return fitModel(aftModel(input), input, ["solver"]);
}

/** The model behind {@link acceleratedFailureTime}. */
export function aftModel({ solver = "gehan" }: AftOptions = {}): Model {
  checkChoice("--solver", solver, AFT_SOLVERS);
  const [method, source] =
    solver === "gehan"
      ? ["Gehan's rank estimator", JIN_2003]
      : ["the least squares of Buckley and James", BUCKLEY_1979];
  const about = {
    label: "accelerated failure time model",
    sentence: `An accelerated failure time model with a free error distribution was fitted by ${method}.`,
    citations: [source],
  };
  return { name: "aft", about, ratio: "time ratio", prepare: despiteOutliers((data) => prepareAft(data, { solver })) };
}

export const AFT = {
  options: { solver: /* @__PURE__ */ solverOption(AFT_SOLVERS) },
  saving: AFT_SAVING,
  create: aftModel,
} as const satisfies BuiltInModel;

function prepareAft({ cohort, covariates }: ModelData, { solver }: AftOptions): Fitter {
  checkScope({ name: "aft" }, cohort);
  const { names, columns, scales } = standardise(covariates);
  // A time of 0 gets this far only with weight 0, where any finite log will do.
  const logTime = cohort.time.map((time) => (time > 0 ? Math.log(time) : 0));
  const unweighted = { names, columns, design: [new Float64Array(cohort.size).fill(1), ...columns], logTime };

  return (weights, { start } = {}) => {
    checkPositiveTimes(cohort, weights);
    checkEvents(cohort, weights);
    const sample = weighSample(unweighted, cohort.status, weights);
    const from = () => start?.coefficients.map((value, j) => value * scales[j]) ?? leastSquares(sample)(logTime);
    const { estimate, warnings } =
      solver === "gehan" ? { estimate: gehan(sample, from()), warnings: [] } : buckleyJames(sample);
    const coefficients = originalCoefficients(estimate, scales);
    const distribution = lazy(() => {
      const residuals = linearPredictor(covariates, coefficients).map((fitted, i) => logTime[i] - fitted);
      return distributionOf(residuals, cohort.status, sample.weights);
    });
    const save = () => ({ residuals: distribution() });
    return { ...aftPredictor(coefficients, distribution), coefficients, warnings, save };
  };
}

/** One minus the Kaplan–Meier curve of the residuals. */
function distributionOf(residuals: Float64Array, status: Uint8Array, weights: Float64Array): Baseline {
  const cohort = sortCohort(residuals, status);
  const { times, survival } = survivalSteps({ cohort, weights: gather(weights, cohort.rows) });
  return { times, values: survival.map((free) => 1 - free) };
}

function checkPositiveTimes(cohort: Cohort, weights: Float64Array): void {
  const { time, rows, size } = cohort;
  const zeros: number[] = [];
  for (let i = 0; i < size && time[i] <= 0; i++) if (weights[i] > 0) zeros.push(rows[i]);
  if (zeros.length === 0) return;
  throw new TdrocError(
    "bad-value",
    `The aft model takes the log of each follow-up time, so all must be positive, but it is 0 at ` +
      `${placesOf(cohort, zeros)}. Give such subjects a small positive time, or leave them out.`,
  );
}
