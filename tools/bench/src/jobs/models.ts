import {
  acceleratedFailureTime,
  cox,
  fineGray,
  proportionalOdds,
  rankCorrelation,
  timeSpecificGlm,
  transformation,
  type FittedModel,
  type ModelInput,
} from "@tdroc/models";
import { call, inR, type Job, type Side } from "../job.js";
import { caseCohortFit } from "./designs.js";
import { modelInput } from "./inputs.js";

/** The fits that have a peer. */
export const FITS: readonly Job[] = [
  {
    name: "cox",
    work: "Cox fit with SEs, 10 terms",
    sizes: [1e6],
    ours: call((cohort) => {
      const { coefficients, standardErrors } = cox(modelInput(cohort));
      return standardErrors ? coefficients.x1 : NaN;
    }),
    peers: [inR("cox", "coxph.fit")],
    target: 3,
    isCold: true,
  },
  {
    name: "finegray",
    work: "Fine–Gray fit with SEs, 5 terms",
    sizes: [1e5],
    ours: {
      kind: "call",
      prepare({ time, event, x1, x2, x3, x4, x5, x10 }) {
        const status = event.map((failed, i) => failed * (x10[i] > 0.5 ? 2 : 1));
        return () => {
          const { coefficients, standardErrors } = fineGray({
            time,
            event: status,
            cause: 1,
            covariates: { x1, x2, x3, x4, x5 },
          });
          return standardErrors ? coefficients.x1 : NaN;
        };
      },
    },
    // cmprsk::crr takes time that grows with the square of the size, and is far slower.
    peers: [inR("finegray", "mets", { reason: "ties", tolerance: 0.01, onlyTied: true })],
    target: 5,
    isCold: true,
  },
  {
    name: "po",
    work: "Proportional odds fit, 10 terms",
    sizes: [1e5],
    ours: fitOf(proportionalOdds),
    peers: [inR("po", "mets", { reason: "other equations", tolerance: 0.5 })],
    target: 10,
    isCold: true,
  },
  {
    name: "logistic",
    work: "Time-specific logistic fit, 10 terms",
    sizes: [1e6],
    ours: fitOf((input) => timeSpecificGlm({ ...input, horizon: 1 })),
    peers: [inR("logistic", "glm.fit")],
    target: 4,
  },
  {
    name: "gehan",
    work: "Gehan's rank fit, 10 terms",
    sizes: [500],
    ours: fitOf(acceleratedFailureTime),
    peers: [inR("gehan", "quantreg", { reason: "flat minimum", tolerance: 1e-4 })],
    target: 10,
  },
  {
    name: "case-cohort",
    work: "Case-cohort Cox fit with SEs, 10 terms",
    sizes: [1e5],
    source: "rare",
    ours: caseCohortFit("cox", 10),
    peers: [inR("case-cohort", "survival::cch"), inR("case-cohort", "survey")],
    target: 5,
  },
];

/** The other models of a full cohort, each with 10 terms. */
export const OTHER_MODELS: readonly Job[] = [
  {
    name: "transform",
    work: "Transformation model, r = 0.5",
    sizes: [1e4, 1e5],
    ours: fitOf((input) => transformation({ ...input, r: 0.5 })),
  },
  {
    name: "po-ee",
    work: "Proportional odds by estimating equations",
    sizes: [1e4, 1e5],
    ours: fitOf((input) => proportionalOdds({ ...input, solver: "ee" })),
  },
  { name: "aft", work: "Gehan's rank fit", sizes: [5e3, 5e4], ours: fitOf(acceleratedFailureTime) },
  {
    name: "buckley-james",
    work: "Buckley–James fit",
    sizes: [5e3, 5e4],
    ours: fitOf((input) => acceleratedFailureTime({ ...input, solver: "buckley-james" })),
  },
  { name: "rank", work: "Maximum rank correlation", sizes: [1e3, 1e4], ours: fitOf(rankCorrelation) },
];

function fitOf(fit: (input: ModelInput) => FittedModel): Side {
  return call((cohort) => fit(modelInput(cohort)).coefficients.x1);
}
