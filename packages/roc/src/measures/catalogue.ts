import { nearestName, TdrocError, type About } from "@tdroc/core/internal";
import type { Measure, SummaryMeasure } from "../measure.js";
import { auc, partialAuc } from "./auc.js";
import { calibrationIntercept, calibrationSlope, observedOverExpected } from "./calibration.js";
import { e50, e90, emax, ici } from "./calibration-errors.js";
import { harrell, incidentConcordance, kendall, uno } from "./concordance.js";
import { integratedAuc, integratedBrier } from "./integrated.js";
import { caseRisk, controlRisk, discriminationImprovement, meanRiskDifference } from "./mean-risk.js";
import { netBenefit } from "./net-benefit.js";
import { brier, ipa, prevalence } from "./prediction-error.js";
import { casesFollowed, neededToFollow, rate, type RateName } from "./rates.js";
import { netReclassification, reclassificationTable } from "./reclassification.js";
import { LIMITS, NUMBER, POSITIVE_SHARE, setting, SHARE, THRESHOLD, TIME, type Setting } from "./settings.js";
import { youden, youdenCutoff } from "./youden.js";

/** A measure that is written `name@key=value`. */
interface Family {
  /** The measure that the name alone stands for, if it can stand alone. */
  readonly bare?: Measure;
  readonly takes: readonly Setting[];
}

type Entry = Measure | SummaryMeasure | Family;

const rates = (name: RateName): Family => ({
  takes: [
    setting("cutoff", NUMBER, "positive above this score", (x) => rate(name, "cutoff", x)),
    setting("quantile", SHARE, "positive above this quantile of the score", (x) => rate(name, "quantile", x)),
    setting("risk", SHARE, "positive above this predicted risk", (x) => rate(name, "risk", x)),
    setting("tpr", SHARE, "at the cutoff with this sensitivity", (x) => rate(name, "tpr", x)),
    setting("fpr", SHARE, "at the cutoff with this false positive rate", (x) => rate(name, "fpr", x)),
  ],
});

const concordance = (bare: Measure): Family => ({
  bare,
  takes: [
    setting("until", TIME, "count events up to this time, whatever the horizons", (until) => ({ ...bare, until })),
  ],
});

const moves = (part: "both" | "cases" | "controls"): Family => ({
  bare: netReclassification(part),
  takes: [setting("risk", LIMITS, "count only moves across these risks", (x) => netReclassification(part, x))],
});

// The wrapper lets a bundler drop every measure from a page that only draws a curve.
const CATALOGUE = /* @__PURE__ */ (() =>
  ({
    auc,
    pauc: { takes: [setting("fpr", POSITIVE_SHARE, "up to this false positive rate", partialAuc)] },
    tpr: rates("tpr"),
    fpr: rates("fpr"),
    ppv: rates("ppv"),
    npv: rates("npv"),
    prevalence,
    youden,
    "youden-cutoff": youdenCutoff,
    "integrated-auc": integratedAuc,
    "integrated-brier": integratedBrier,
    brier,
    ipa,
    oe: observedOverExpected,
    "calibration-intercept": calibrationIntercept,
    "calibration-slope": calibrationSlope,
    ici,
    e50,
    e90,
    emax,
    itp: caseRisk,
    ifp: controlRisk,
    mrd: meanRiskDifference,
    nb: { takes: [setting("risk", THRESHOLD, "treat above this predicted risk", netBenefit)] },
    pcf: { takes: [setting("fraction", SHARE, "follow this share of the cohort", casesFollowed)] },
    pnf: { takes: [setting("fraction", SHARE, "find this share of the cases", neededToFollow)] },
    "c-harrell": concordance(harrell),
    "c-uno": concordance(uno),
    "c-incident": concordance(incidentConcordance),
    kendall: concordance(kendall),
    idi: discriminationImprovement,
    nri: moves("both"),
    "nri-cases": moves("cases"),
    "nri-controls": moves("controls"),
    reclassification: { takes: [setting("risk", LIMITS, "the limits of the categories", reclassificationTable)] },
  }) satisfies Record<string, Entry>)();

const OTHER_NAMES = /* @__PURE__ */ new Map([
  ["sensitivity", "tpr"],
  ["specificity", "fpr, which is 1 − specificity"],
  ["c-index", "c-harrell"],
  ["concordance", "c-harrell"],
  ["net-benefit", "nb"],
]);

/** The names of the built-in measures. */
export const MEASURE_NAMES: readonly string[] = /* @__PURE__ */ Object.keys(CATALOGUE);

/** A built-in measure as it is written: `name`, or `name@key=value`. */
export type MeasureName = keyof typeof CATALOGUE | `${keyof typeof CATALOGUE}@${string}`;

/** How a built-in measure can be written, and what it is. */
export interface MeasureForm {
  /** Its name. */
  readonly name: string;
  /** What it is. */
  readonly about: About;
  /** Whether the name can stand without a setting. */
  readonly isBare: boolean;
  /** Each `@key=value` that it takes. */
  readonly takes: readonly Omit<Setting, "make">[];
}

/** Every built-in measure, with every setting that it takes. */
export const MEASURE_FORMS: readonly MeasureForm[] = /* @__PURE__ */ Object.entries<Entry>(CATALOGUE).map(
  ([name, entry]) => {
    const { bare, takes } = familyOf(entry);
    const [{ about = { label: name, sentence: "" } }] = [bare ?? takes[0].make(takes[0].example)].flat();
    return {
      name,
      about,
      isBare: bare !== undefined,
      takes: takes.map(({ key, meaning, rule, example }) => ({ key, meaning, rule, example })),
    };
  },
);

/** The measure that `name` or `name@key=value` stands for. Only `reclassification` has several parts. */
export function parseMeasure(text: string): (Measure | SummaryMeasure)[] {
  const match = /^\s*([^@\s]+)\s*(?:@\s*([^=\s]+)\s*=\s*(\S+)\s*)?$/.exec(text.toLowerCase());
  if (!match)
    throw new TdrocError("usage", `"${text}" is not a measure. Write name or name@key=value, as in tpr@fpr=0.1.`);
  const [, name, key, value] = match;
  if (!Object.hasOwn(CATALOGUE, name)) {
    const nearest = OTHER_NAMES.get(name) ?? nearestName(MEASURE_NAMES, name);
    const suggestion = nearest ? ` Did you mean ${nearest}?` : "";
    throw new TdrocError(
      "usage",
      `There is no measure "${name}".${suggestion} Choose from ${MEASURE_NAMES.join(", ")}.`,
    );
  }
  const { bare, takes } = familyOf(CATALOGUE[name as keyof typeof CATALOGUE]);
  if (bare && key === undefined) return [{ ...bare, name: text.trim() }];
  const malformed = (remedy: string) => new TdrocError("usage", `The measure "${text}" is malformed. ${remedy}`);
  const taken = takes.find((setting) => setting.key === key);
  if (!taken) {
    const forms = [...(bare ? [name] : []), ...takes.map(({ key, example }) => `${name}@${key}=${example}`)];
    throw malformed(forms.length > 1 ? `Write it as one of ${forms.join(", ")}.` : `Write it as ${forms[0]}.`);
  }
  const measures = [taken.make(value)].flat();
  if (measures.length === 0) throw malformed(`The value must be ${taken.rule}, not ${value}.`);
  return measures.map(({ about, ...measure }) => ({
    ...measure,
    name: text.trim(),
    about: about && {
      ...about,
      label: `${about.label} ${key === "until" ? `until ${value === "end" ? "the end" : value}` : `at ${key} = ${value}`}`,
    },
  }));
}

function familyOf(entry: Entry): { bare?: Measure | SummaryMeasure; takes: readonly Setting[] } {
  return "takes" in entry ? entry : { bare: entry, takes: [] };
}
