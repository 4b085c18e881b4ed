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
  // A saved model is read only by the worker. Like a column of risks, it is not fitted here.
  const scores = (plan.scores as GivenOptions[] | undefined)?.map((score) =>
    score.load ? { risk: score.load } : score,
  );
  const obstacles =
    unlessFailed(() => obstaclesOf(form.question, { ...plan, scores })) ??
    unlessFailed(() => obstaclesOf(form.question, { ...plan, scores: undefined, measures: undefined }));
  return Object.fromEntries(Object.entries(obstacles ?? {}).map(([key, why]) => [key, respell(why, "label")]));
}
