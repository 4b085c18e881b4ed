import type { ScoreSettings, Settings } from "../result.js";
import { plainly, type Statement, type Statements } from "./statement.js";

/** What a caller calls a score, given its label. */
export type ScoreNamer = (label: string) => string;

const MARKER_FITS = {
  spline: "a Cox model on a restricted cubic spline of its normal scores",
  linear: "a Cox model that is linear in it",
  local: "the kernel estimate of the risk around each value",
};

/** What each score is, and how it was fitted. */
export function scoreStatements(settings: Settings, name: ScoreNamer): Statements {
  const { scores = [], markerFit, competing } = settings;
  const fit =
    markerFit && MARKER_FITS[markerFit].replace("a Cox model", competing ? "cause-specific Cox models" : "$&");
  return [
    ...scores.map((score) => statementOf(score, name(score.label))),
    plainly(
      "Risks",
      fit && `Each marker was turned into a risk by ${fit.replace("models that is", "models that are")}.`,
    ),
  ];
}

function statementOf({ kind, reversed, survival, about, model }: ScoreSettings, name: string): Statement {
  const direction = `${reversed ? "lower" : "higher"} values mean higher risk`;
  const [brief, predicate] = {
    marker: [direction, `is a marker, of which ${direction}`],
    risk: survival
      ? ["1 − survival, predicted elsewhere", "is 1 minus a chance of survival that was predicted elsewhere"]
      : ["risks predicted elsewhere", "is a risk predicted elsewhere"],
    saved: ["a saved model, not refitted", "comes from a model fitted earlier, which was not refitted"],
    model: [`${about?.label ?? `${model} model`}, fitted to these data`, "comes from a model of these data"],
  }[kind];
  const sentence = `The score ${name} ${predicate}. ${about?.sentence ?? ""}`.trim();
  return { topic: "Scores", brief: `${name}: ${brief}.`, sentence, citations: about?.citations };
}
