import { accountForRows, type Method, type Result, type ScoreSettings, type Settings } from "@tdroc/evaluate/internal";
import { shortLabel } from "./estimates.js";
import { brief, percent } from "./numbers.js";
import { counted, sentence, thousands } from "./words.js";

type Statements = Record<string, string | string[] | undefined | false>;

const DESIGNS = { cch: "a case-cohort sample", ncc: "a nested case-control sample" };

const METHODS: Record<Method, string> = {
  ipw: "inverse probability of censoring weights",
  km: "Kaplan–Meier within each subset of the score",
  nne: "kernel-weighted Kaplan–Meier around each score",
  cna: "kernel-weighted Nelson–Aalen around each score",
  model: "the model's own risks",
};

/** Who was analysed, and who was left out. */
export function subjectFacts({ n, counts, settings }: Result<object>): Statements {
  const { design, cause, event, entry, weights, augment } = settings;
  const coding = event === undefined ? "" : ` (${event}${cause === undefined ? "" : ` = ${cause}`})`;
  const sentences = [
    `${thousands(n)}, of whom ${thousands(counts.events)} had the event${coding}.`,
    design && counts.cohort && `They are ${DESIGNS[design]} from a cohort of ${thousands(counts.cohort)}.`,
    entry && `Follow-up starts at ${entry}.`,
    weights && `Estimates are weighted by ${weights}.`,
    augment && `Weights are raked to ${augment}.`,
  ];
  const { rows, followUp, leftOut } = accountForRows(counts, settings);
  return { Rows: rows, Subjects: sentences.filter(Boolean).join(" "), "Follow-up": followUp, "Left out": leftOut };
}

/** How many rows were left out and why, if any were. */
export function leftOutText({ counts, settings }: Pick<Result, "counts" | "settings">): string | undefined {
  return accountForRows(counts, settings).leftOut;
}

/** Who counts as a case and as a control, which way the scores point, and how censoring was dealt with. */
export function accuracyFacts(settings: Settings): Statements {
  const { cases, controlsAfter, competing, scores = [], methods = [], markerFit } = settings;
  const beyond = controlsAfter === undefined ? "the horizon" : `time ${brief(controlsAfter)}`;
  const rivals = {
    controls: ", or with a competing event by then",
    exclude: ". Those with a competing event are excluded",
  };
  return {
    Cases: `Subjects with the event ${cases === "incident" ? "at" : "by"} the horizon.`,
    Controls: `Subjects free of events beyond ${beyond}${competing ? rivals[competing] : ""}.`,
    Scores: scores.map((score) => {
      const short = shortLabel(score.label, settings);
      return `${short === score.label ? "" : `${short} `}${score.label}: ${meaningOf(score)}.`;
    }),
    Risks: markerFit && `Markers are turned into risks by a ${markerFit} fit to these data.`,
    Method: methods.map((method) => sentence(methodOf(method, settings))),
  };
}

/** What the intervals are. */
export function intervalFacts({ intervals = [], level, bands, replicates = 0, seed }: Settings): Statements {
  const drawn = (kind: string) => `${counted(replicates, `${kind} replicate`)} (seed ${seed})`;
  const sources = {
    influence: "influence functions",
    model: "the model's own variance",
    perturb: drawn("perturbation"),
    bootstrap: drawn("bootstrap"),
  };
  const reach = bands ? "simultaneous over horizons and groups" : "pointwise";
  const from = intervals.map((kind) => sources[kind]).join(" and ");
  return { Intervals: from ? `${percent(level)}, ${reach}, from ${from}.` : "None." };
}

/** Whether the accuracy of fitted models is cross-validated. */
export function validationFacts({ cv, scores = [] }: Settings): Statements {
  if (!cv) {
    const isFitted = scores.some(({ kind }) => kind === "model");
    return { Validation: isFitted && "Not cross-validated: models are judged on the rows that fitted them." };
  }
  const repeats = cv.repeats > 1 ? `, repeated ${cv.repeats} times` : "";
  return { Validation: `Cross-validated in ${cv.folds} folds${repeats}. "apparent" is the value on the fitted rows.` };
}

function meaningOf({ kind, reversed }: ScoreSettings): string {
  if (kind === "marker") return `${reversed ? "lower" : "higher"} values mean higher risk`;
  return { risk: "risks predicted elsewhere", model: "fitted to these data", saved: "a saved model, not refitted" }[
    kind
  ];
}

function methodOf(method: Method, settings: Settings): string {
  if (settings.cases === "incident") {
    return method === "model"
      ? "Cox weights within each risk set (model)"
      : "ranks within each risk set, smoothed over time";
  }
  const tuning = (["span", "window", "bandwidth", "kernel"] as const)
    .filter((option) => (method === "nne" || method === "cna") && settings[option] !== undefined)
    .map((option) => `, ${option} ${settings[option]}`);
  const source = settings.censoring ? `a Cox model on ${settings.censoring}` : "Kaplan–Meier";
  return `${METHODS[method]} (${method})${method === "ipw" ? `, from ${source}` : tuning.join("")}`;
}
