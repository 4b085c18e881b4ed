import type { ScoreSettings, Settings } from "@tdroc/evaluate";
import type { Sentence } from "./methods.js";
import type { Cite } from "./references.js";

const MARKER_FITS = {
  spline: "a Cox model on a restricted cubic spline of its normal scores",
  linear: "a Cox model that is linear in it",
  local: "the kernel estimate of the risk around each value",
};

/** What each score is, and how it was fitted. */
export function scoreSentences(settings: Settings, cite: Cite): Sentence[] {
  const { scores = [], markerFit } = settings;
  return [
    ...scores.map((score) => `The score ${score.label} ${describeScore(score, settings, cite)}.`),
    scores.length > 1 && `Differences are paired, with ${scores[0].label} as the reference.`,
    markerFit && `Where a risk or a hazard was needed, a marker was turned into one by ${MARKER_FITS[markerFit]}.`,
  ];
}

function describeScore({ kind, reversed, model }: ScoreSettings, settings: Settings, cite: Cite): string {
  if (kind === "marker") return `is a marker, with ${reversed ? "lower" : "higher"} values meaning higher risk`;
  if (kind === "risk") return "is a risk predicted elsewhere";
  if (kind === "saved") return "comes from a model fitted earlier, which was not refitted";
  return `comes from ${describeModel(model, settings, cite)}`;
}

function describeModel(model: string | undefined, { ties, solver, r, link }: Settings, cite: Cite): string {
  const transformFit = () =>
    solver === "ee" && model === "transform"
      ? `estimating equations ${cite("chen2002")}`
      : `nonparametric maximum likelihood ${cite("zeng2006")}`;
  switch (model) {
    case "cox":
      return `a proportional hazards model ${cite("cox1972")}, with ${ties === "breslow" ? "Breslow" : "Efron"}'s rule for ties`;
    case "po":
      return `a proportional odds model, fitted by ${transformFit()}`;
    case "transform":
      return `a transformation model${r === undefined ? "" : ` with r = ${r}`}, fitted by ${transformFit()}`;
    case "aft":
      return `an accelerated failure time model, fitted by ${solver === "buckley-james" ? `least squares ${cite("buckley1979")}` : `Gehan's rank method ${cite("jin2003")}`}`;
    case "rank":
      return `a transformation model fitted by smoothed partial rank correlation ${cite("khan2007")}`;
    case "logistic":
      return `a binary regression with the ${link ?? "logit"} link, weighted for censoring and fitted at each horizon ${cite("zheng2006", "uno2007")}`;
    case "prentice":
      return `a Cox model fitted by case-cohort pseudo-likelihood ${cite("prentice1986")}`;
    case "self-prentice":
      return `a Cox model fitted by case-cohort pseudo-likelihood ${cite("self1988")}`;
    case "clogit":
      return `conditional logistic regression on the matched sets, with absolute risks ${cite("langholz1997")}`;
    case "npmle":
      return `a Cox model fitted to the whole cohort by maximum likelihood ${cite("scheike2004")}`;
    default:
      return "a model supplied by the user";
  }
}
