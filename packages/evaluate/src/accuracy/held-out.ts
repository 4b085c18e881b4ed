import { Buffers, lazy, positionsByCode, sum, TdrocError, type Warning } from "@tdroc/core/internal";
import { isUndefinedResult } from "../failures.js";
import type { Dealing } from "../inference/estimand.js";
import { fitMarker } from "../scores/marker-fit.js";
import {
  makePrediction,
  rememberEach,
  rememberLast,
  restrictPrediction,
  type Prediction,
} from "../scores/prediction.js";
import { subsetSubjects, type Group, type Subjects } from "../study/groups.js";
import { trainingWeighting, type Weighting } from "../study/weighting.js";
import type { Analysis } from "./analysis.js";
import { markerFitOf, panelsOf, panelsUnder, withOwnWeights, type Panel } from "./panel.js";

/** The subjects of a group who are in one fold. */
export interface Fold {
  /** Their positions in the group. */
  readonly positions: Int32Array;
  /** The scores as fitted without them. */
  readonly trained: Panel;
  /** Their positions there. */
  readonly inTrained: Int32Array;
  /** They, with those scores. */
  panel(): Panel;
}

/** The folds of a group, and each score's held-out predictions put together. */
export interface Folds {
  readonly each: readonly Fold[];
  readonly pooled: readonly Pooled[];
}

interface Pooled extends Prediction {
  /** The folds whose fit failed, with the reasons. */
  lost(horizon: number): ReadonlyMap<Fold, string>;
}

/** Splits any group by a dealing. Each model is fitted once for a fold, whatever the number of groups. */
export function foldsOf(analysis: Analysis): (dealing: Dealing) => (group: Group) => Folds {
  const { study, units, scores } = analysis;
  const buffers = new Buffers();
  return ({ foldOf, folds }) => {
    const sampleFolds = study.design?.twoPhase.sampled.map((position) => foldOf[position]) ?? foldOf;
    const trainings = Array.from({ length: folds }, (_, fold) =>
      lazy(() => panelsOf(analysis, trainingWeighting(study, foldOf, fold), buffers.child(fold))),
    );
    return rememberEach((group: Group) => {
      const original = panelsUnder(analysis, units.original)(group);
      const codes = group.sample.positions?.map((position) => sampleFolds[position]) ?? sampleFolds;
      const each = positionsByCode(codes, folds).flatMap((positions, fold): Fold | [] => {
        if (positions.length === 0) return [];
        // A centre is a group and a fold at once, so its scores are fitted to all the others.
        const isCentre = analysis.plan.leaveOut !== undefined;
        const trained = trainings[fold]()(isCentre ? analysis.everybody : group);
        const inTrained = (isCentre && group.sample.positions) || positions;
        const subjects = lazy(() => subsetSubjects(original.subjects, positions, buffers.child("fold")));
        return {
          positions,
          trained,
          inTrained,
          panel: lazy(() => heldOutPanel(analysis, trained, subjects(), inTrained)),
        };
      });
      return { each, pooled: scores.map((_, score) => pool(analysis, original, each, score)) };
    });
  };
}

/** A warning if the pooled predictions lack any fold. */
export function lostFoldWarnings({ each, pooled }: Folds, score: number, horizon: number): Warning[] {
  const reasons = [...pooled[score].lost(horizon).values()];
  const message = `The fit fails without ${reasons.length} of the ${each.length} folds, whose subjects were left out: ${reasons[0]}`;
  return reasons.length > 0 ? [{ code: "lost-folds", message }] : [];
}

/** Scores that were fitted to `trained`, on other `subjects`: its own under other weights, or those at `positions`. */
export function heldOutPanel(analysis: Analysis, trained: Panel, subjects: Subjects, positions?: Int32Array): Panel {
  const given = (score: number) => withOwnWeights(restrictPrediction(trained.prediction(score, "ipw"), positions));
  return fixedPanel(analysis, subjects, given);
}

/** A group under `test` weights, each subject with the prediction of the fit that left it out. */
export function pooledPanel(analysis: Analysis, group: Group, { pooled }: Folds, test: Weighting): Panel {
  const { subjects } = panelsUnder(analysis, test)(group);
  const given = (score: number) => {
    const weights = rememberLast((horizon: number) => {
      const lost = pooled[score].lost(horizon);
      const kept = lost.size > 0 ? subjects.weights.slice() : undefined;
      for (const { positions } of lost.keys()) for (const position of positions) if (kept) kept[position] = 0;
      return kept;
    });
    return { ...pooled[score], weights };
  };
  return fixedPanel(analysis, subjects, given);
}

/** `--method model` would read no held-out outcome, so there a fitted score gets its risks from the held-out rows. */
export function fixedPanel(analysis: Analysis, subjects: Subjects, given: (score: number) => Prediction): Panel {
  const predictions = analysis.scores.map(({ kind }, score) =>
    lazy(() => {
      const own = given(score);
      const refit = fitMarker(own, subjects, markerFitOf(analysis, score));
      const plain = { ...own, relativeHazard: refit.relativeHazard };
      return { plain, byModel: kind === "model" || kind === "marker" ? { ...own, ...refit } : plain };
    }),
  );
  const prediction = (score: number, method: string) => predictions[score]()[method === "model" ? "byModel" : "plain"];
  return { subjects, prediction, isFixed: true };
}

function pool(analysis: Analysis, original: Panel, folds: readonly Fold[], score: number): Pooled {
  const { kind } = analysis.scores[score];
  const apparent = original.prediction(score, "ipw");
  const fitOf = ({ trained }: Fold) => trained.prediction(score, "ipw");
  const lost = rememberEach((horizon: number) =>
    kind === "model" ? failures(folds, (fold) => fitOf(fold).score(horizon)) : new Map<Fold, string>(),
  );
  const gatherFolds = (
    horizon: number,
    valuesOf: (fit: Prediction) => Float64Array,
    map: (values: Float64Array) => (x: number) => number = () => (x) => x,
  ) => {
    const pooled = new Float64Array(original.subjects.cohort.size);
    for (const fold of folds) {
      if (lost(horizon).has(fold)) continue;
      const values = valuesOf(fitOf(fold));
      const mapped = map(values);
      const { positions, inTrained } = fold;
      for (let k = 0; k < positions.length; k++) pooled[positions[k]] = mapped(values[inTrained[k]]);
    }
    return pooled;
  };
  const risk = rememberEach((horizon: number) => gatherFolds(horizon, (fit) => fit.risk(horizon)));
  if (kind !== "model") return { ...apparent, lost, risk: kind === "marker" ? risk : apparent.risk };

  // Each fit has a scale of its own, so its scores are given the mean and spread of the apparent ones.
  const aligned = rememberEach((horizon: number) => {
    const wanted = momentsOf(apparent.score(horizon));
    const scores = gatherFolds(
      horizon,
      (fit) => fit.score(horizon),
      (values) => {
        if (folds.length === 1) return (value) => value;
        const { mean, sd } = momentsOf(values);
        const stretch = sd > 0 ? (wanted.sd || 1) / sd : 0;
        return (value) => wanted.mean + stretch * (value - mean);
      },
    );
    return makePrediction({ score: () => scores });
  });
  const at = (horizon: number) => aligned(apparent.varies() ? horizon : analysis.horizons[0]);
  const [varies, ranking] = [apparent.varies, (horizon: number) => at(horizon).ranking(horizon)];
  return { ...makePrediction({ varies, score: (horizon) => at(horizon).score(horizon), ranking, risk }), lost };
}

/** The folds in which `attempt` fails, which must be no more than half. */
function failures(folds: readonly Fold[], attempt: (fold: Fold) => unknown): Map<Fold, string> {
  const failed = new Map<Fold, string>();
  for (const fold of folds) {
    try {
      attempt(fold);
    } catch (error) {
      if (!isUndefinedResult(error, ["fit-failed"])) throw error;
      if (failed.set(fold, error.message).size <= folds.length / 2) continue;
      const problem =
        folds.length > 1 ? "The fit fails without most of the folds. Without one:" : "Without these subjects:";
      throw new TdrocError("undefined-result", `${problem} ${error.message}`);
    }
  }
  return failed;
}

function momentsOf(values: Float64Array): { mean: number; sd: number } {
  const mean = sum(values) / values.length;
  let squares = 0;
  for (let i = 0; i < values.length; i++) squares += (values[i] - mean) ** 2;
  return { mean, sd: Math.sqrt(squares / values.length) };
}
