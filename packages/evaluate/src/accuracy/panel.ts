import { Buffers, lazy } from "@tdroc/core/internal";
import { assessor, type Assessment, type Estimation, type Method } from "@tdroc/roc/internal";
import { hazardFitter } from "../scores/calibration-hazards.js";
import { fitMarker, type MarkerFit } from "../scores/marker-fit.js";
import { rememberEach, rememberLast, restrictPrediction, type Prediction } from "../scores/prediction.js";
import type { Group, Subjects } from "../study/groups.js";
import { isOriginal, type Weighting } from "../study/weighting.js";
import type { Analysis } from "./analysis.js";
import { scoreCensoring } from "./score-censoring.js";

/** Subjects on whom measures are taken, with every score: a group, a fold of one, or its pooled folds. */
export interface Panel {
  readonly subjects: Subjects;
  prediction(score: number, method: Method): Prediction;
  /** Whether the scores were fitted to others, and so do not move with these subjects' weights. */
  readonly isFixed?: boolean;
}

const remembered = new WeakMap<Analysis, (weighting: Weighting) => (group: Group) => Panel>();

/** The panels under some weights. Those of the original data are kept, and so are the last of any other. */
export function panelsUnder(analysis: Analysis, weighting: Weighting): (group: Group) => Panel {
  let panels = remembered.get(analysis);
  if (!panels) {
    const [original, buffers] = [panelsOf(analysis, analysis.units.original, new Buffers()), new Buffers()];
    const others = rememberLast((other: Weighting) => panelsOf(analysis, other, buffers));
    panels = (given) => (isOriginal(analysis.study, given) ? original : others(given));
    remembered.set(analysis, panels);
  }
  return panels(weighting);
}

/** Makes the panel of each group under some weights, fitting each model once for them all. */
export function panelsOf(analysis: Analysis, weighting: Weighting, buffers: Buffers): (group: Group) => Panel {
  const { scorers } = analysis;
  const inSample = scorers.map((scorer) => lazy(() => scorer.predict(weighting)));
  return rememberEach((group: Group): Panel => {
    const subjects = group.weigh(weighting, buffers.child(`group ${group.label}`));
    const predictions = scorers.map(({ plan, model }, score) =>
      lazy(() => {
        const given = model
          ? restrictPrediction(inSample[score](), group.sample.positions)
          : fixedIn(group, inSample[score]());
        const own = analysis.plan.cases === "incident" ? withOwnWeights(given) : given;
        const fitted = fitMarker(own, subjects, markerFitOf(analysis, score));
        return plan.kind === "marker" ? { ...own, ...fitted } : { ...own, relativeHazard: fitted.relativeHazard };
      }),
    );
    return { subjects, prediction: (score) => predictions[score]() };
  });
}

/** How a Cox model is fitted to a score. That of a model is already on a suitable scale. */
export function markerFitOf({ plan, scores }: Analysis, score: number): MarkerFit {
  const isModel = scores[score].kind === "model" || scores[score].kind === "saved";
  return { shape: isModel || plan.markerFit === "linear" ? "linear" : "spline", ties: plan.ties };
}

/** Assesses one score of a panel at each horizon in turn. `forPairs` says that it is to serve concordance. */
export function panelAssessor(
  analysis: Analysis,
  panel: Panel,
  score: number,
  estimation: Estimation & { method: Method },
  forPairs = false,
) {
  const { subjects } = panel;
  const isLocal = analysis.plan.markerFit === "local" && analysis.scores[score].kind === "marker";
  const given = panel.prediction(score, estimation.method);
  const prediction = forPairs ? withOwnWeights(given) : given;
  const apparent = (group: Group) => panelsUnder(analysis, analysis.units.original)(group).prediction(score, "ipw");
  const censoringAt = (scoredAt: number) =>
    scoreCensoring(analysis, subjects, { score, scoredAt, ranking: (group) => apparent(group).ranking(scoredAt) });
  const assessorFor = rememberLast((scoredAt: number) =>
    assessor(
      {
        ...subjects,
        weights: prediction.weights(scoredAt) ?? subjects.weights,
        buffers: subjects.buffers.child(score),
        commonBuffers: prediction.weights(scoredAt) ? undefined : subjects.buffers,
        censoring: censoringAt(scoredAt),
        share: analysis.study.share,
        fitHazards: hazardFitter(analysis.plan.ties),
        score: prediction.score(scoredAt),
        reversed: analysis.scores[score].reversed,
        ranking: () => prediction.ranking(scoredAt),
        risk: isLocal ? (horizon) => localRisk(assess(horizon)) : prediction.risk,
        eventFree: prediction.eventFree,
        relativeHazard: () => prediction.relativeHazard(scoredAt),
      },
      estimation,
      prediction.varies() ? [scoredAt] : analysis.horizons,
    ),
  );
  const assess: (horizon: number) => Assessment = rememberLast((horizon) =>
    assessorFor(prediction.varies() ? horizon : analysis.horizons[0])(horizon),
  );
  return assess;
}

/**
 * A model's weights give the distribution of its terms in the cohort, but not that of the observed times. So whatever
 * reads risk sets or pairs keeps the weights of the design.
 */
export function withOwnWeights(prediction: Prediction): Prediction {
  return { ...prediction, weights: () => undefined };
}

function localRisk({ cases, weights }: Assessment): Float64Array {
  return cases.map((mass, i) => (weights[i] > 0 ? mass / weights[i] : 0));
}

const restricted = new WeakMap<Group, Map<Prediction, Prediction>>();

/** A score that no weights change is restricted to a group, and sorted, only once. */
function fixedIn(group: Group, prediction: Prediction): Prediction {
  const known = restricted.get(group) ?? new Map<Prediction, Prediction>();
  const inGroup = known.get(prediction) ?? restrictPrediction(prediction, group.sample.positions);
  restricted.set(group, known.set(prediction, inGroup));
  return inGroup;
}
