import { unlessFailed } from "@tdroc/core/internal";
import { obstaclesOf, respell, type GivenOptions } from "@tdroc/evaluate/internal";
import { optionsOfForm, type Form } from "./form.js";

/** Why each option that does not apply to a form does not. A malformed option or score is taken as not yet given. */
export function obstaclesOfForm(form: Form): Record<string, string> {
  const plan: Record<string, unknown> = form.question === "curve" ? { curves: [form.curve] } : {};
  for (const key of [...Object.keys(form.texts), "scores"]) {
    Object.assign(
      plan,
      unlessFailed(() => optionsOfForm(form, (other) => other === key)),
    );
  }
  // Only the worker reads a saved model. It stands as a column of risks does, unless it is recalibrated.
  const standIn = plan.update ? { model: "cox:x" } : { risk: "x" };
  const given = plan.scores as GivenOptions[] | undefined;
  const scores = given?.map((score, k) => (score.load ? { ...standIn, label: String(k) } : score));
  const obstacles =
    unlessFailed(() => obstaclesOf(form.question, { ...plan, scores })) ??
    unlessFailed(() => obstaclesOf(form.question, { ...plan, scores: undefined, measures: undefined }));
  if (given?.some(({ load }) => load)) delete obstacles?.update;
  return Object.fromEntries(Object.entries(obstacles ?? {}).map(([key, why]) => [key, respell(why, "label")]));
}
