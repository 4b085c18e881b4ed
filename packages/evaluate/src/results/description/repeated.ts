import { formatTime } from "@tdroc/core/internal";
import { unitOf } from "../../study/subject-options.js";
import type { Result } from "../result.js";
import { listed, thousands } from "../words.js";
import {
  BANSAL_2018,
  BARNARD_1999,
  DEBRAY_2017,
  HARTUNG_2001,
  ROYSTON_2004,
  RUBIN_1987,
  ZHENG_2007,
} from "./papers.js";
import { plainly, type Statements } from "./statement.js";

/** What was made of clusters, imputations, repeated measurements and centres. */
export function repeatedStatements({ counts, settings }: Result<object>): Statements {
  const { cluster, landmark, leaveOut, scores = [], measures } = settings;
  const landmarks = landmark?.map((time) => formatTime(time, unitOf(settings)));
  const gaps = new Map<string, number>();
  for (const [name, count] of (counts.landmarks ?? []).flatMap(({ missing = {} }) => Object.entries(missing))) {
    gaps.set(name, Math.max(gaps.get(name) ?? 0, count));
  }
  const unmeasured = listed(Array.from(gaps, ([name, count]) => `${thousands(count)} with no ${name}`));
  const isFitted = scores.some(({ kind }) => kind === "model");
  return [
    plainly("Clusters", cluster && `The independent units are the clusters of ${cluster}.`),
    counts.imputations && {
      topic: "Imputed",
      brief: `Estimates are pooled over ${counts.imputations} data sets. FMI is the fraction of missing information.`,
      sentence: `Each of ${counts.imputations} imputed data sets was analysed in full, and the results were pooled by Rubin's rules.`,
      citations: [RUBIN_1987, BARNARD_1999],
    },
    landmarks && {
      topic: "Landmarks",
      brief: "Time starts again at each, for those still followed, with their last values by then.",
      sentence: `At each landmark, ${listed(landmarks)}, time started again for those still followed, with their last values carried forward.`,
      citations: [ZHENG_2007],
    },
    plainly("Landmarks", unmeasured && `A landmark leaves out those not yet measured: up to ${unmeasured}.`),
    plainly(
      "Values",
      !landmarks && counts.followed !== undefined && "Each subject at risk counts with its current values.",
      measures && [BANSAL_2018],
    ),
    plainly(
      "Centres",
      leaveOut &&
        `Each level of ${leaveOut} was measured on its own${isFitted ? ", by models fitted to all the others" : ""}.`,
      isFitted ? [ROYSTON_2004] : [],
    ),
    leaveOut && {
      topic: "Centres",
      brief: "The summary pools them by random effects, with a prediction interval for a new one.",
      sentence:
        "They were pooled by random effects, with REML, the Hartung–Knapp interval and a prediction interval for a new centre.",
      citations: [HARTUNG_2001, DEBRAY_2017],
    },
  ];
}
