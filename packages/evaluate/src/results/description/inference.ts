import type { Settings } from "../result.js";
import { counted, listed } from "../words.js";
import { EFRON_1979, HARRELL_1996, JIN_2001, LEDELL_2015, POLITIS_1994 } from "./papers.js";
import { plainly, type Statements } from "./statement.js";

/** What the intervals are. */
export function intervalStatements(settings: Settings): Statements {
  const { intervals, level, bands, optimism, replicates = optimism?.samples ?? 0, seed, design, measures } = settings;
  if (level === undefined || intervals?.length === 0) {
    return [intervals && { topic: "Intervals", brief: "None.", sentence: "No confidence intervals were computed." }];
  }
  const sources = {
    influence: { label: "influence functions", citations: [] },
    model: { label: "the model's own variance", citations: [] },
    perturb: { label: `${counted(replicates, "perturbation replicate")} (seed ${seed})`, citations: [JIN_2001] },
    subsample: { label: `random subsamples, scaled to the whole (seed ${seed})`, citations: [POLITIS_1994] },
    bootstrap: { label: `${counted(replicates, "bootstrap replicate")} (seed ${seed})`, citations: [EFRON_1979] },
  };
  const used = (intervals ?? []).map((kind) => sources[kind]);
  const from = listed(used.map(({ label }) => label));
  const [percent, reach] = [
    `${Number((100 * level).toPrecision(7))}%`,
    bands ? `simultaneous over ${settings.landmark ? "landmarks, " : ""}horizons and groups` : "pointwise",
  ];
  return [
    {
      topic: "Intervals",
      brief: `${percent}, ${reach}${from && `, from ${from}`}.`,
      sentence: `The ${percent} confidence intervals are ${reach}.`,
    },
    from && {
      topic: "Intervals",
      sentence: `Standard errors ${design ? "allow for the sampling design, and " : ""}came from ${from}.`,
      citations: used.flatMap(({ citations }) => citations),
    },
    measures && {
      topic: "Intervals",
      sentence:
        "The intervals of proportions were formed on the logit scale. Intervals of accuracy widen as the effective " +
        "numbers of cases and controls fall, and none is given below five.",
    },
  ];
}

/** Whether what was fitted is judged on the rows that fitted it. */
export function validationStatements({
  cv,
  optimism,
  scores = [],
  measures,
  seed,
  leaveOut,
  level,
}: Settings): Statements {
  const isFitted = measures !== undefined && leaveOut === undefined && scores.some(({ kind }) => kind === "model");
  const apparent = '"apparent" is the value on the fitted rows.';
  const subject = "What was fitted or chosen on these data was";
  const repeats = cv && cv.repeats > 1 ? `, repeated ${cv.repeats} times` : "";
  return [
    cv && {
      topic: "Validation",
      brief: `Cross-validated in ${cv.folds} folds${repeats}. ${apparent}`,
      sentence: `${subject} judged by ${cv.folds}-fold cross-validation${repeats}${cv.column ? `, in the folds of ${cv.column}` : ` (seed ${seed})`}.`,
    },
    cv &&
      level && {
        topic: "Validation",
        sentence: "Its standard errors hold the held-out predictions fixed.",
        citations: [LEDELL_2015],
      },
    optimism && {
      topic: "Validation",
      brief: `Corrected for optimism in ${counted(optimism.samples, "bootstrap sample")}. ${apparent}`,
      sentence: `${subject} corrected for optimism in ${counted(optimism.samples, "bootstrap sample")}, with seed ${seed}.`,
      citations: [HARRELL_1996],
    },
    isFitted &&
      plainly(
        "Validation",
        (cv ?? optimism)
          ? "This does not cover any choice of terms made beforehand on the same data."
          : "Not cross-validated: models are judged on the rows that fitted them.",
      ),
  ];
}
