import type { Result, Settings } from "@tdroc/evaluate";
import { distinct, formatCount, formatLevel, formatList, formatPlain } from "../format.js";
import { explain } from "./glossary.js";
import { estimatorSentences } from "./methods-estimators.js";
import { scoreSentences } from "./methods-scores.js";
import type { ReportFindings } from "../analysis.js";
import { bibliography, type Cite } from "./references.js";

/** A sentence, or nothing where it does not apply. */
export type Sentence = string | false | undefined;

/** A methods paragraph for a paper, from the settings that the analysis reports having used. */
export function writeMethods({ result, overTime }: ReportFindings): { text: string; references: string[] } {
  const { settings } = result;
  const isIncidence = settings.competing !== undefined;
  const { cite, references } = bibliography();
  const sentences: Sentence[] = [
    ...studySentences(result, cite),
    ...scoreSentences(settings, cite),
    ...estimatorSentences(settings, cite),
    ...measureSentences(result, cite),
    ...inferenceSentences(settings, overTime?.settings, cite),
    isIncidence
      ? `The cumulative incidence in the cohort is the Aalen–Johansen estimate ${cite("aalen1978")}.`
      : `Survival in the cohort is the Kaplan–Meier estimate ${cite("kaplan1958")}.`,
    "All was computed with tdroc.",
  ];
  return { text: sentences.filter(Boolean).join(" "), references: references() };
}

function studySentences({ n, counts, settings }: Result, cite: Cite): Sentence[] {
  const { design, strata = [], match = [], controls, augment, weights, entry, by, event, cause = 1 } = settings;
  const cohort = `a cohort of ${formatCount(counts.cohort ?? counts.rows)}`;
  const isWeighted = !settings.scores?.some(({ model }) => model === "npmle");
  const weighting = (source: string) => (isWeighted ? `, weighted by the inverse of ${source}` : "");
  return [
    `We analysed ${formatCount(n)} subjects, of whom ${formatCount(counts.events)} had the event (${event} = ${cause}).`,
    counts.leftOut > 0 &&
      `Rows with a missing value${weights ? " or a weight of 0" : ""} were left out (${formatCount(counts.leftOut)}).`,
    design === "cch" &&
      `They were a case-cohort sample from ${cohort}, stratified by ${formatList(["case status", ...strata])}${weighting("the sampling fractions")} ${cite("borgan2000")}.`,
    design === "ncc" &&
      `They were a nested case-control sample from ${cohort}${controls ? `, with ${controls} ${controls === 1 ? "control" : "controls"} for each case` : ""}${match.length > 0 ? `, matched on ${formatList(match)}` : ""}${weighting("their chances of selection")} ${cite("samuelsen1997")}.`,
    augment && `The weights were raked to the cohort's totals of ${augment} ${cite("breslow2009")}.`,
    weights && `Subjects were weighted by ${weights}.`,
    entry && `Subjects joined the risk sets at their entry times (${entry}).`,
    by && `Accuracy was estimated within each level of ${by}.`,
  ];
}

function measureSentences({ rows }: Result, cite: Cite): Sentence[] {
  const measures = distinct(rows.map(({ curve, measure }) => (curve ? undefined : measure))).map(explain);
  const named = measures.map(({ name, source }) => (source ? `${name} ${cite(source)}` : name));
  const curves = distinct(rows.map(({ curve }) => curve));
  return [
    named.length > 0 && `We report: ${named.map(inSentence).join("; ")}.`,
    curves.includes("decision") && `Decision curves show net benefit ${cite("vickers2006")}.`,
    curves.includes("predictiveness") && `Predictiveness curves show the quantiles of risk ${cite("pepe2008")}.`,
    curves.includes("calibration") &&
      "Calibration curves are logistic regressions of the outcome on a restricted cubic spline of the logit of the risk, allowing for censoring in the same way.",
  ];
}

function inferenceSentences(settings: Settings, overTime: Settings | undefined, cite: Cite): Sentence[] {
  const { cv, bands, design } = settings;
  const { replicates, seed } = { ...overTime, ...settings };
  const kinds = distinct([settings, overTime].flatMap((part) => part?.intervals ?? []));
  const count = replicates === undefined ? "" : `${formatCount(replicates)} `;
  const sources = {
    influence: () => "influence functions",
    model: () => "the model's own variance",
    perturb: () => `${count}replicates of perturbation resampling ${cite("jin2001")}`,
    bootstrap: () => `${count}bootstrap replicates ${cite("efron1979")}`,
  };
  const [closed, resampled] = [kinds.includes("influence"), kinds.includes("perturb") || kinds.includes("bootstrap")];
  const errors =
    closed && resampled
      ? `influence functions where a closed form exists, and otherwise from ${sources[kinds.includes("perturb") ? "perturb" : "bootstrap"]()}`
      : formatList(kinds.map((kind) => sources[kind]()));
  return [
    cv &&
      `Accuracy was estimated by ${cv.folds}-fold cross-validation${cv.repeats > 1 ? `, repeated ${cv.repeats} times` : ""}${kinds.length > 0 ? ", with the standard errors of the apparent estimates" : ""} ${cite("uno2007")}.`,
    kinds.length === 0
      ? "No confidence intervals were computed."
      : `Standard errors came from ${errors}${design ? ", allowing for the sampling design" : ""}.`,
    resampled &&
      cv &&
      cv.column === undefined &&
      "Those of a fitted model's AUC and Brier score were multiplied by 1 + 1.5 × coefficients / cases, to allow for few cases.",
    resampled && "All that was fitted to these data was estimated again in each replicate.",
    kinds.length > 0 &&
      `The ${formatLevel(settings)} confidence intervals are normal on the logit scale for proportions, on the log scale for the ratio of observed to expected risk, and otherwise on the scale of the measure. They ${bands ? "hold simultaneously over horizons and groups" : "are pointwise"}.`,
    seed !== undefined && `The random seed was ${formatPlain(seed)}.`,
  ];
}

/** Lowers the first letter of a name, unless it is a person's. */
function inSentence(name: string): string {
  return /^(Brier|Youden|Harrell|Uno|Kendall)/.test(name)
    ? name
    : name.replace(/^[A-Z](?=[a-z])/, (c) => c.toLowerCase());
}
