import { cellNumber, checkChoice, checkNumber, nearestName, TdrocError } from "@tdroc/core/internal";
import type { Measure, SummaryMeasure } from "../measure.js";
import { auc, partialAuc } from "./auc.js";
import { calibrationIntercept, calibrationSlope, observedOverExpected } from "./calibration.js";
import { e50, e90, emax, ici } from "./calibration-errors.js";
import { harrell, incidentConcordance, kendall, uno } from "./concordance.js";
import { integratedAuc, integratedBrier } from "./integrated.js";
import { caseRisk, controlRisk, discriminationImprovement, meanRiskDifference } from "./mean-risk.js";
import { netBenefit } from "./net-benefit.js";
import { brier, ipa, prevalence } from "./prediction-error.js";
import { casesFollowed, neededToFollow, rate, THRESHOLDS, type RateName } from "./rates.js";
import { netReclassification, reclassificationTable } from "./reclassification.js";
import { youden, youdenCutoff } from "./youden.js";

/** What follows the @ in a measure, as in `tpr@fpr=0.1`. */
interface Setting {
  readonly key: string;
  readonly value: string;
}

type Entry = Measure | SummaryMeasure | ((setting: Setting | undefined) => Measure | Measure[]);

const MOST_CATEGORY_LIMITS = 9;

const CATALOGUE: Record<string, Entry> = {
  auc,
  pauc: (setting) => partialAuc(number(valueFor("fpr", setting), "above 0 and at most 1", (x) => x > 0 && x <= 1)),
  tpr: (setting) => rateAt("tpr", setting),
  fpr: (setting) => rateAt("fpr", setting),
  ppv: (setting) => rateAt("ppv", setting),
  npv: (setting) => rateAt("npv", setting),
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
  nb: (setting) => netBenefit(valueFor("risk", setting) === "prevalence" ? "prevalence" : threshold(setting)),
  pcf: (setting) => casesFollowed(proportion(valueFor("fraction", setting))),
  pnf: (setting) => neededToFollow(proportion(valueFor("fraction", setting))),
  "c-harrell": (setting) => until(harrell, setting),
  "c-uno": (setting) => until(uno, setting),
  "c-incident": (setting) => until(incidentConcordance, setting),
  kendall: (setting) => until(kendall, setting),
  idi: discriminationImprovement,
  nri: (setting) => netReclassification("both", setting && limits(setting)),
  "nri-cases": (setting) => netReclassification("cases", setting && limits(setting)),
  "nri-controls": (setting) => netReclassification("controls", setting && limits(setting)),
  reclassification: (setting) => reclassificationTable(limits(setting)),
};

const OTHER_NAMES = /* @__PURE__ */ new Map([
  ["sensitivity", "tpr"],
  ["specificity", "fpr, which is 1 − specificity"],
  ["c-index", "c-harrell"],
  ["concordance", "c-harrell"],
  ["net-benefit", "nb"],
]);

/** The names of the built-in measures. */
export const MEASURE_NAMES: readonly string[] = /* @__PURE__ */ Object.keys(CATALOGUE);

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
  const entry = CATALOGUE[name];
  try {
    if (typeof entry !== "function" && key !== undefined) throw new TdrocError("usage", `Write just ${name}.`);
    const measures = typeof entry === "function" ? entry(key === undefined ? undefined : { key, value }) : entry;
    return [measures].flat().map((measure) => ({ ...measure, name: text.trim() }));
  } catch (error) {
    throw new TdrocError("usage", `The measure "${text}" is malformed. ${(error as Error).message}`, { cause: error });
  }
}

function rateAt(name: RateName, setting: Setting | undefined): Measure {
  if (!setting) throw new TdrocError("usage", `Say where, as in ${name}@cutoff=2, with ${THRESHOLDS.join(", ")}.`);
  const key = checkChoice("The key", setting.key, THRESHOLDS);
  if (key !== "cutoff") return rate(name, key, proportion(setting.value));
  return rate(
    name,
    key,
    number(setting.value, "on the scale of the score", () => true),
  );
}

function until(measure: Measure, setting: Setting | undefined): Measure {
  if (!setting) return measure;
  const time = valueFor("until", setting);
  return { ...measure, until: time === "end" ? Infinity : number(time, "of 0 or more, or end", (x) => x >= 0) };
}

function valueFor(key: string, setting: Setting | undefined): string {
  if (setting?.key === key) return setting.value;
  throw new TdrocError("usage", `It needs @${key}=…, such as @${key}=0.2.`);
}

function threshold(setting: Setting | undefined): number {
  return number(valueFor("risk", setting), "from 0 up to, but not including, 1", (x) => x >= 0 && x < 1);
}

function limits(setting: Setting | undefined): number[] {
  const values = valueFor("risk", setting).split("/").map(proportion);
  if (values.length <= MOST_CATEGORY_LIMITS && values.every((value, k) => k === 0 || value > values[k - 1]))
    return values;
  throw new TdrocError("usage", `Give at most ${MOST_CATEGORY_LIMITS} limits in rising order, as in @risk=0.1/0.3.`);
}

function proportion(text: string): number {
  return number(text, "from 0 to 1", (x) => x >= 0 && x <= 1);
}

function number(text: string, rule: string, isValid: (value: number) => boolean): number {
  return checkNumber("The value", Number.isNaN(cellNumber(text)) ? text : cellNumber(text), rule, isValid);
}
