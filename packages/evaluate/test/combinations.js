// Every choice that `evaluate` offers, and the rules of docs/combinations.md as a predicate.
import { checkOutcome, toTable } from "@tdroc/core";
import { randomStreams } from "@tdroc/core/random";
import { drawSample } from "@tdroc/designs";
import { seededRandom, simulate } from "@tdroc/testing";
import { fit } from "../src/index.js";

const CURVE = [
  "auc",
  "pauc@fpr=0.3",
  "youden",
  "youden-cutoff",
  "tpr@fpr=0.2",
  "fpr@tpr=0.8",
  "tpr@cutoff=0.2",
  "fpr@quantile=0.6",
];
const COHORT = [
  "prevalence",
  "ppv@cutoff=0.2",
  "npv@tpr=0.8",
  "pcf@fraction=0.3",
  "pnf@fraction=0.8",
  "integrated-auc",
];
const CALIBRATION = ["oe", "calibration-intercept", "calibration-slope", "ici", "e90"];
const RECLASSIFICATION = ["nri", "nri-cases", "nri-controls@risk=0.4", "reclassification@risk=0.4"];
const RISK = [
  "tpr@risk=0.4",
  "brier",
  "ipa",
  "itp",
  "ifp",
  "mrd",
  "nb@risk=0.3",
  "nb@risk=prevalence",
  "idi",
  "integrated-brier",
  ...CALIBRATION,
  ...RECLASSIFICATION,
];
const PAIRS = ["c-harrell", "c-uno", "c-incident", "kendall"];
const MODELS = [
  "cox",
  "finegray",
  "lasso",
  "po",
  "transform",
  "aft",
  "rank",
  "logistic",
  "prentice",
  "self-prentice",
  "clogit",
  "npmle",
];

export const CHOICES = {
  score: ["marker", "risk", "saved", ...MODELS],
  method: ["ipw", "km", "nne", "cna", "model"],
  cases: ["cumulative", "incident"],
  controls: ["dynamic", "static"],
  measure: [...CURVE, ...COHORT, ...RISK, ...PAIRS],
  design: ["none", "cch", "ncc"],
  ci: ["auto", "influence", "perturb", "bootstrap", "none"],
  competing: ["none", "controls", "exclude"],
  censoring: [false, true],
  ties: [false, true],
  weights: [false, true],
  entry: [false, true],
  by: [false, true],
  cv: [false, true],
  layout: ["plain", "cluster", "imputation", "landmark", "centres"],
};

/** Whether the documented rules refuse a combination. */
export function isRefused({
  score,
  method,
  cases,
  controls,
  measure,
  design,
  ci,
  competing,
  censoring,
  weights,
  entry,
  by,
  cv,
  layout,
}) {
  const among = (...lists) => lists.flat().includes(measure);
  const is = (...kinds) => kinds.includes(score);
  const [isIncident, isStatic] = [cases === "incident", controls === "static"];
  const weighsCensoring = among(PAIRS) ? among("c-uno", "kendall") : isIncident ? isStatic : method === "ipw";
  return [
    among(PAIRS) && (method !== "ipw" || isIncident || isStatic),
    (isIncident || isStatic) && !among(CURVE),
    isIncident && (!["ipw", "model"].includes(method) || competing === "controls"),
    among(CALIBRATION) && method === "model",
    among(RECLASSIFICATION) && method !== "ipw",
    entry && (censoring || (layout !== "landmark" && is("po", "transform", "aft", "rank", "logistic", "npmle"))),
    competing !== "none" && is(...MODELS) && !is("cox", "finegray", "lasso", "logistic"),
    competing === "exclude" && method === "model" && !isIncident && !is("cox", "lasso", "saved", "marker"),
    censoring && !weighsCensoring && !is("logistic", "rank"),
    design !== "none" && (weights || ci === "bootstrap"),
    is("prentice", "self-prentice") && design !== "cch",
    is("clogit") && design !== "ncc",
    is("npmle") && (design === "none" || method !== "model"),
    layout === "centres" && (by || (cv && is(...MODELS))),
    layout === "landmark" && is("prentice", "self-prentice", "clogit", "npmle"),
  ].some(Boolean);
}

export function randomCombinations(count, seed) {
  const { uniform } = seededRandom(seed);
  const pick = (values) => values[Math.floor(uniform() * values.length)];
  return Array.from({ length: count }, () =>
    Object.fromEntries(Object.entries(CHOICES).map(([key, values]) => [key, pick(values)])),
  );
}

/** Few combinations that between them hold every pair of choices found among `candidates`. */
export function coverPairs(candidates) {
  const seen = new Set();
  const pairsOf = (combination) =>
    Object.values(combination).flatMap((a, i, all) => all.slice(0, i).map((b, j) => `${i}${a} ${j}${b}`));
  const withPairs = candidates.map((combination) => [combination, pairsOf(combination)]);
  return [20, 8, 3, 1].flatMap((least) =>
    withPairs
      .filter(
        ([, pairs]) => pairs.filter((pair) => !seen.has(pair)).length >= least && pairs.map((pair) => seen.add(pair)),
      )
      .map(([combination]) => combination),
  );
}

/** The data and the plan of a combination. */
export async function jobOf(combination) {
  const [columns, plan] = await plainJobOf(combination);
  const site = columns.time.map((_, row) => row % 3);
  const stacked = () => {
    const second = { ...columns, x: columns.x.map((x, row) => x + (row % 5) / 20) };
    const entries = Object.entries(columns).map(([name, column]) => [name, [...column, ...second[name]]]);
    return { ...Object.fromEntries(entries), copy: [...site.map(() => 1), ...site.map(() => 2)] };
  };
  const jobs = {
    plain: () => [columns, plan],
    cluster: () => [
      { ...columns, family: site.map((_, row) => row >> 1) },
      { ...plan, cluster: "family" },
    ],
    imputation: () => [stacked(), { ...plan, imputation: "copy" }],
    landmark: () => [columns, { ...plan, landmark: [0.25] }],
    centres: () => [
      { ...columns, site },
      { ...plan, leaveOut: "site" },
    ],
  };
  return jobs[combination.layout]();
}

async function plainJobOf({ score, method, cases, controls, measure, design, ci, competing, ...has }) {
  const data = simulate(160, { ties: has.ties, seed: 5 });
  const outcome = {
    time: "time",
    event: competing === "none" ? "event" : "status",
    cause: 1,
    entry: has.entry ? "entry" : undefined,
  };
  const columns = {
    ...data,
    early: data.risk.map((r) => r * 0.8),
    late: data.risk.map(Math.sqrt),
  };
  const own = {
    marker: () => ({ marker: "marker" }),
    risk: () => ({ risk: "early@0.75,risk@1,late@1.5" }),
    saved: async () => ({ saved: (await fit(data, { ...outcome, scores: [{ model: "cox:x+z" }] })).save() }),
  };
  const isModel = !own[score];
  const isResampled = ci === "perturb" || ci === "bootstrap" || ci === "auto";
  const plan = {
    ...outcome,
    scores: [{ marker: "other" }, isModel ? { model: `${score}:x+z` } : await own[score]()],
    lambda: score === "lasso" ? 0.02 : undefined,
    r: score === "transform" ? 0.5 : undefined,
    at: [0.75, 1],
    measures: [measure],
    method: method === "ipw" && score !== "npmle" ? undefined : method,
    cases: cases === "incident" ? cases : undefined,
    controlsAfter: controls === "static" ? 1.5 : undefined,
    competing: competing === "none" ? undefined : competing,
    censoring: has.censoring ? "x" : undefined,
    weights: has.weights ? "weight" : undefined,
    by: has.by ? "arm" : undefined,
    ...(isModel && has.cv ? { cv: 2, cvRepeats: 1 } : { cv: "none" }),
    ci,
    replicates: isResampled ? 4 : undefined,
  };
  if (design === "none") return [columns, plan];
  const { cohort } = checkOutcome({
    time: data.time,
    event: data[outcome.event],
    cause: 1,
    entry: has.entry ? data.entry : undefined,
  });
  const size = design === "cch" ? { size: 110 } : { controls: 2 };
  const { sampled, subcohort, set } = drawSample(toTable(data), cohort, { design, ...size }, randomStreams(1)(0));
  const described = design === "cch" ? { subcohort: "members" } : { set: "members" };
  return [
    { ...columns, sampled, members: subcohort ?? set },
    { ...plan, design, sampled: "sampled", ...described },
  ];
}
