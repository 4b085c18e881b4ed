import type { About } from "@tdroc/core";
import { AUSTIN_2020, BLANCHE_2013, GESKUS_2011, HEAGERTY_2005 } from "./citations.js";
import type { Estimation } from "./estimation.js";

/** Who is a case and a control at a horizon t. Under competing events, `competing` must be given. */
export function aboutCases({ cases = "cumulative", controlsAfter, competing }: Estimation): About {
  const areControls = competing === "controls" && cases === "cumulative";
  const others = `Subjects with an earlier competing event ${areControls ? "also counted as controls" : "were neither"}.`;
  const main = `Cases were subjects with the event ${cases === "incident" ? "at" : "by"} t, and controls were those known to be free of events through ${controlsAfter ?? "t"}.`;
  return {
    label: `${cases}/${controlsAfter === undefined ? "dynamic" : "static"}`,
    sentence: competing ? `${main} ${others}` : main,
    citations: areControls ? [HEAGERTY_2005, BLANCHE_2013] : [HEAGERTY_2005],
  };
}

/** What {@link aboutCensoring} describes. */
interface CensoringUsed {
  /** A rule or terms. Default: `marginal`. */
  readonly censoring?: string;
  /** Whether `auto` took groups of the score anywhere. */
  readonly hasSwitched?: boolean;
  readonly hasEntry?: boolean;
}

/** Where the censoring weights came from. */
export function aboutCensoring({ censoring = "marginal", hasSwitched, hasEntry }: CensoringUsed): About {
  const [curve, groups] = ["one Kaplan–Meier curve", "Kaplan–Meier curves within groups of the score"];
  const subject = hasEntry ? "censoring or entry" : "censoring";
  const sources: Record<string, [label: string, more: string]> = {
    marginal: [curve, ""],
    "by-score": [groups, ""],
    auto: hasSwitched
      ? [groups, ` where a test at the 1% level found that ${subject} depended on it, and elsewhere from ${curve}`]
      : [curve, `, as a test at the 1% level found no sign that ${subject} depended on the score`],
  };
  const [label, more] = Object.hasOwn(sources, censoring) ? sources[censoring] : [`a Cox model on ${censoring}`, ""];
  const chance = hasEntry ? "having entered and being uncensored" : "being uncensored";
  return {
    label: censoring === "auto" && hasSwitched ? `${groups} where ${subject} depends on it` : label,
    sentence: `The chance of ${chance} came from ${label}${more}.`,
    citations: hasEntry ? [GESKUS_2011] : [],
  };
}

/** What gave the calibration slope and curve. Under competing events, `competing` must be given. */
export function aboutCalibration({ calibration, competing }: Estimation): About {
  const [label, scale] =
    calibration === "cox"
      ? [`a ${competing ? "Fine–Gray" : "Cox"} model up to the horizon`, "log{−log(1 − risk)}"]
      : ["a logistic regression at the horizon", "logit(risk)"];
  return {
    label,
    sentence: `Calibration was assessed by ${label}, on ${scale} for the slope and on its three-knot restricted cubic spline for the curve.`,
    citations: calibration === "cox" ? [AUSTIN_2020] : [],
  };
}
