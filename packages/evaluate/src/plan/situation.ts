import type { Table } from "@tdroc/core";
import { controlsAfterOf } from "./horizons.js";
import { defineMeasure, isSmoothed, parseMeasure } from "@tdroc/roc/internal";
import { curveTraits } from "../accuracy/curves.js";
import { planScores, type ScorePlan } from "../scores/score-plan.js";
import { setFinder } from "./column-sets.js";
import { needsOf } from "./needs.js";
import type { CommandName } from "./options/commands.js";
import { OPTIONS } from "./options/table.js";
import type { Plan } from "./plan.js";
import type { Plugins } from "./plugins.js";
import type { AnyMeasure, Request } from "./request.js";
import { usage } from "./usage.js";

const NO_PLUGINS: Plugins = { models: [], measures: [] };

/** Understands the scores, measures and estimators of any command's plan, even of one that is not yet complete. */
export function situationOf(command: CommandName, given: object, plugins = NO_PLUGINS, table?: Table) {
  const plan = given as Plan;
  const scores = plan.scores?.length ? planScores(plan.scores, plan, plugins, setFinder(table, plan)) : [];
  const curves = [...new Set(plan.curves)];
  const isAccuracy = OPTIONS.method.commands.includes(command) || command === "screen";
  const measures = measuresOf(plan.measures ?? (isAccuracy && curves.length === 0 ? ["auc"] : []), plugins);
  const estimations = isAccuracy ? estimationsOf(plan, scores) : [];
  const wanted = [...measures, ...curves.map(curveTraits)];
  const needs = needsOf(plan, scores, wanted, estimations);
  return {
    command,
    plan,
    scores,
    measures,
    curves,
    wanted,
    estimations,
    ...needs,
    fitsCox: needs.fitsCox || command === "screen",
  };
}

function measuresOf(given: NonNullable<Plan["measures"]>, plugins: Plugins): AnyMeasure[] {
  return [...new Set(given)].flatMap((measure) => {
    if (typeof measure !== "string") return defineMeasure(measure);
    return plugins.measures.find(({ name }) => name === measure) ?? parseMeasure(measure);
  });
}

function estimationsOf(plan: Plan, scores: readonly ScorePlan[]): Request["estimations"] {
  const { cases, competing, calibration, span, window, bandwidth, kernel } = plan;
  const replacesWeights = scores.find((score) => score.kind === "model" && score.model.usesUnsampled);
  const methods = [...new Set([plan.method ?? (replacesWeights ? "model" : "ipw")].flat())];
  if (methods.length === 0) throw usage("--method needs at least one estimator.");
  if (replacesWeights && methods.join() !== "model") {
    throw usage(`The accuracy of ${replacesWeights.label} is measured by --method model alone.`);
  }
  return methods.map((method) => {
    const takesSmoothing = isSmoothed(method) || !methods.some(isSmoothed);
    return {
      method,
      cases,
      controlsAfter: controlsAfterOf(plan),
      competing,
      calibration,
      ...(takesSmoothing && { span, window, bandwidth, kernel }),
    };
  });
}
