import type { Method, Settings } from "@tdroc/evaluate";
import { formatList, formatPlain } from "../format.js";
import type { Sentence } from "./methods.js";
import type { Cite } from "./references.js";

/** Who is a case and a control, and how censoring was dealt with. */
export function estimatorSentences(settings: Settings, cite: Cite): Sentence[] {
  const { at = [], methods = ["ipw"], cases, controlsAfter, competing } = settings;
  const isIncident = cases === "incident";
  const beyond = controlsAfter === undefined ? "t" : formatPlain(controlsAfter);
  const definition = `${cases ?? "cumulative"}/${controlsAfter === undefined ? "dynamic" : "static"}`;
  const describe = isIncident ? describeIncident : describeCumulative;
  const estimators = methods.map(
    (method) => describe(method, settings, cite) + (methods.length > 1 ? ` [${method}]` : ""),
  );
  return [
    `At t = ${formatList(at.map(formatPlain))}, cases were subjects with the event ${isIncident ? "at" : "by"} t, and controls were those free of events beyond ${beyond}: the ${definition} definition ${cite("heagerty2005")}.`,
    competing &&
      (competing === "controls" && !isIncident
        ? `Subjects with an earlier competing event also counted as controls ${cite("blanche2013")}.`
        : "Subjects with an earlier competing event were neither cases nor controls."),
    `Accuracy was estimated by ${estimators.join("; and by ")}.`,
    isIncident && controlsAfter !== undefined && `Controls were weighted by ${censoringWeights(settings)}.`,
  ];
}

function describeCumulative(method: Method, settings: Settings, cite: Cite): string {
  const curve = settings.competing ? "Aalen–Johansen" : "Kaplan–Meier";
  switch (method) {
    case "ipw":
      return `weighting with ${censoringWeights(settings)} ${cite("uno2007")}`;
    case "km":
      return `${curve} curves of the subjects above each cutoff ${cite("heagerty2000")}`;
    case "nne":
      return `${curve} curves of subjects with similar scores ${cite("akritas1994", "heagerty2000")}, using ${smoothing(settings)}`;
    case "cna":
      return `Nelson–Aalen curves of subjects with similar scores, using ${smoothing(settings)}`;
    case "model":
      return "each subject's modelled risk, which assumes that the model is right";
  }
}

function describeIncident(method: Method, _: Settings, cite: Cite): string {
  return method === "model"
    ? `weighting those at risk by their hazards under a Cox model ${cite("heagerty2005")}`
    : `smoothing over time the rank of each case among its controls ${cite("saha2013")}`;
}

function censoringWeights({ censoring, design }: Settings): string {
  const source = censoring ? `a Cox model on ${censoring}` : "the Kaplan–Meier curve of censoring";
  return `the inverse probability of remaining uncensored, from ${source}${design ? " in the whole cohort" : ""}`;
}

function smoothing({ span, window = "rank", bandwidth, kernel }: Settings): string {
  if (bandwidth === undefined && kernel === undefined) {
    return `${window} windows of span ${span === undefined ? "0.25 n^(−1/3)" : formatPlain(span)}`;
  }
  return `the ${kernel ?? "gaussian"} kernel with bandwidth ${bandwidth === undefined ? "SD × n^(−1/3)" : formatPlain(bandwidth)}`;
}
