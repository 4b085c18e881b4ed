import { isSmoothed, METHODS, needsCensoring } from "@tdroc/roc/internal";
import { CENSORING_RULES } from "@tdroc/survival/internal";
import { ACCURACY, MODELLING, PLANNING } from "./commands.js";
import { duration } from "./horizons.js";
import { topic } from "./option.js";
import { onlyIf, type Situation } from "./rules.js";
import { choice, number, oneOrMore, orWord, terms } from "./values.js";

const readsMasses = ({ wanted }: Situation) => wanted.some(({ reads }) => reads !== "pairs");
const weighsScores = (situation: Situation) =>
  (readsMasses(situation) && situation.estimations.some(needsCensoring)) ||
  situation.wanted.some(({ needs }) => needs?.includes("censoring"));
const namesRule = ({ plan }: Situation) => CENSORING_RULES.some((rule) => rule === plan.censoring);
const MASSES = onlyIf(readsMasses, "has no bearing on concordance, and no other measure is asked for");
const SMOOTHED = onlyIf(
  ({ estimations }) => estimations.some(({ method = "ipw" }) => isSmoothed(method)),
  "applies only to --method nne and cna",
);

export const ESTIMATOR = topic(
  { group: "Estimator", commands: [...ACCURACY, ...PLANNING], rules: [MASSES] },
  {
    method: {
      value: oneOrMore(choice(METHODS)),
      label: "Estimator",
      help: "one estimator, or several side by side",
      default: "ipw",
      setting: false,
    },
    censoring: {
      value: orWord(terms, "auto", "marginal", "by-score"),
      label: "Censoring weights",
      help:
        "`marginal` takes one Kaplan–Meier curve, as other packages do, and `by-score` one in each group of the score. " +
        "`auto` takes the groups if censoring depends on the score. Terms fit a Cox model",
      default: "auto",
      commands: MODELLING,
      neutral: "marginal",
      in: { fit: { help: "take censoring weights from a Cox model on these terms", default: undefined } },
      rules: [
        onlyIf(
          (situation) =>
            weighsScores(situation) ||
            (!namesRule(situation) &&
              situation.scores.some((score) => score.kind === "model" && score.model.readsCensoring)),
          "applies only where censoring weights are used, as under --method ipw, or with terms in a logistic model",
        ),
        onlyIf(
          (situation) => !situation.plan.entry || !situation.plan.censoring || namesRule(situation),
          "takes no terms with --entry, since they would not model entry. Use --censoring by-score",
        ),
      ],
    },
    calibration: {
      value: choice({
        logistic: "a logistic fit at the horizon",
        cox: "a Cox model, or Fine–Gray under competing events",
      }),
      label: "Calibration fit",
      help: "what gives the calibration slope and curve",
      default: "logistic",
      rules: [
        onlyIf(
          ({ wanted }) => wanted.some(({ needs }) => needs?.includes("calibration")),
          "applies only to calibration-slope, ici, e50, e90, emax and the calibration curve",
        ),
      ],
    },
    span: {
      value: number("S"),
      label: "Span",
      help: "for `nne` and `cna`, the half-width of the window, as a share of the subjects",
      rules: [MASSES, SMOOTHED],
    },
    window: {
      value: choice(["rank", "symmetric", "asymmetric"]),
      label: "Window",
      help: "the window of a span, by default the first",
      rules: [MASSES, SMOOTHED],
    },
    bandwidth: {
      value: number("H"),
      label: "Bandwidth",
      help: "for `nne` and `cna`, a bandwidth instead of a span",
      rules: [MASSES, SMOOTHED],
    },
    kernel: {
      value: choice(["gaussian", "epanechnikov", "uniform"]),
      label: "Kernel",
      help: "the kernel of a bandwidth, by default the first",
      rules: [MASSES, SMOOTHED],
    },
    cases: {
      value: choice({ cumulative: "the event by the horizon", incident: "the event at the horizon" }),
      label: "Cases",
      help: "what makes a case",
      default: "cumulative",
    },
    controlsAfter: {
      value: { ...duration, placeholder: "TAU" },
      label: "Controls outlive",
      help: "controls are free of events beyond this fixed time, instead of beyond the horizon",
    },
    competing: {
      value: choice({ controls: "they are controls", exclude: "they are left out" }),
      label: "Competing events",
      help: "what becomes of subjects with a competing event",
      default: "controls",
      commands: [...ACCURACY, "screen", "design allocate"],
      rules: [],
      setting: false,
    },
    markerFit: {
      value: choice(["spline", "linear", "local"]),
      label: "Risk from a marker",
      help: "how a marker is turned into a risk where one is needed",
      default: "spline",
      rules: [
        onlyIf(
          ({ fitsMarkers }) => fitsMarkers,
          "applies only where a marker is turned into a risk, as for brier or nb",
        ),
      ],
    },
  },
);
