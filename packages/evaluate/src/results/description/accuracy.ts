import type { About } from "@tdroc/core";
import { formatTime, unlessFailed } from "@tdroc/core/internal";
import {
  aboutCalibration,
  aboutCases,
  aboutCensoring,
  aboutEstimation,
  needsCensoring,
  parseMeasure,
} from "@tdroc/roc/internal";
import { unitOf } from "../../study/subject-options.js";
import type { Result, Settings } from "../result.js";
import { capitalised, listed } from "../words.js";
import { plainly, stating, withCitations, type Statements } from "./statement.js";

const MOST_HORIZONS_NAMED = 6;

const ADDED_TERMS = {
  label: "test of the added terms",
  sentence: "A chi-square statistic. A small p says that the terms which the larger model adds matter.",
};

/** How the measure of a row describes itself. One that does not has only its name. */
export function aboutMeasure(name: string, { measures = [] }: Settings = {}): About {
  if (name === "added-terms") return ADDED_TERMS;
  const measure = measures.find((used) => used.name === name) ?? unlessFailed(() => parseMeasure(name)[0]);
  return measure?.about ?? { label: name, sentence: "" };
}

/** Who counts as a case and as a control, or which pairs are compared. */
export function definitionStatements({ settings }: Result<object>): Statements {
  const { at = [], cases, controlsAfter, competing, measures = [] } = settings;
  const times = at.map((time) => formatTime(time, unitOf(settings)));
  const horizons =
    times.length > MOST_HORIZONS_NAMED ? `${times.length} times from ${times[0]} to ${times.at(-1)}` : listed(times);
  const beyond = controlsAfter === undefined ? "the horizon" : `time ${formatTime(controlsAfter, unitOf(settings))}`;
  const rivals = {
    controls: ", or with a competing event by then",
    exclude: ". Those with a competing event are excluded",
  };
  return [
    measures.length > 0 && {
      topic: "Horizons",
      sentence: `The ${at.length === 1 ? "horizon t was" : "horizons t were"} ${horizons}.`,
    },
    cases &&
      stating(
        "Cases",
        aboutCases({ cases, controlsAfter, competing }),
        `Subjects with the event ${cases === "incident" ? "at" : "by"} the horizon.`,
      ),
    cases && {
      topic: "Controls",
      brief: `Subjects free of events through ${beyond}${competing ? rivals[competing] : ""}.`,
    },
    plainly(
      "Pairs",
      measures.some(({ reads }) => reads === "pairs") &&
        "Concordance sets each event up to the time shown against those who outlast it.",
    ),
  ];
}

/** How accuracy was estimated, and what was measured. */
export function accuracyStatements(
  { settings, warnings }: Result<object>,
  name: (label: string) => string,
): Statements {
  const { methods = [], measures = [], scores = [], censoring, entry, calibration, by } = settings;
  const estimations = methods.map((method) => ({ ...settings, method }));
  const hasSwitched = warnings.some(({ code }) => code === "censoring-by-score");
  const weights = aboutCensoring({ censoring, hasSwitched, hasEntry: entry !== undefined });
  const isWeighted =
    (censoring !== undefined && !("markers" in settings)) ||
    estimations.some(needsCensoring) ||
    measures.some(({ needs }) => needs?.includes("censoring"));
  const abouts = measures.map((measure) => aboutMeasure(measure.name, settings));
  const named = abouts.map(({ label, citations = [] }) => withCitations(label, citations));
  const isFitted = scores.some(({ kind }) => kind === "model");
  return [
    ...estimations.map((estimation) => {
      const about = aboutEstimation(estimation);
      const source = needsCensoring(estimation) ? `, from ${weights.label}` : "";
      return stating("Method", about, `${capitalised(about.label)} (${estimation.method})${source}.`);
    }),
    isWeighted && stating("Method", weights, estimations.some(needsCensoring) ? undefined : weights.sentence),
    calibration && stating("Method", aboutCalibration(settings), `Calibration by ${aboutCalibration(settings).label}.`),
    by &&
      measures.length > 0 && {
        topic: "Groups",
        sentence: `Accuracy was estimated within each level of ${by}${isFitted ? ", from models fitted once to all subjects" : ""}.`,
      },
    named.length > 0 && {
      topic: "Measures",
      sentence: `We report: ${[...new Set(named)].join("; ")}.`,
      citations: abouts.flatMap(({ citations = [] }) => citations),
    },
    measures.length > 0 &&
      scores.length > 1 && {
        topic: "Measures",
        sentence: `Differences are paired, with ${name(scores[0].label)} as the reference.`,
      },
  ];
}
