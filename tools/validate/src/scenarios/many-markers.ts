import type { Random } from "@tdroc/core/random";
import { evaluate, screen } from "@tdroc/evaluate";
import type { Observation, Scenario } from "../scenario.js";

const OUTCOME = { time: "time", event: "event", at: [1] };
const MARKERS = 20_000;
const CASES = 30;

/** The share of data sets of pure noise in which screening finds nothing. */
function falseDiscoveries(what: string, draw: (random: Random) => number, cohortSize?: number): Scenario {
  return {
    description:
      `200 subjects, of whom ${CASES} are cases, with 20,000 ${what}, all pure noise. "Coverage" is the share of data ` +
      "sets in which no q is below 0.05, which should be 92.5% or more.",
    runs: 400,
    async observe(random) {
      const event = Float64Array.from({ length: 200 }, (_, i) => +(i < CASES));
      const time = event.map((isCase) => random.uniform() * (isCase ? 1 : 4));
      const data = { time, event, ...noise(MARKERS, event.length, () => draw(random)) };
      const design = cohortSize === undefined ? {} : ({ design: "cch", cohortSize } as const);
      const { rows } = await screen(data, { ...OUTCOME, ...design, markers: ["G*"] });
      return ["auc", "coef"].map((measure) => ({
        analysis: "screen",
        measure,
        covers: !rows.some((row) => row.measure === measure && (row.q ?? 1) < 0.05),
      }));
    },
  };
}

const logNormal = (random: Random) => Math.exp(random.normal());

const noiseSignature: Scenario = {
  description:
    "Signatures from 1,000 markers of pure noise in 150 subjects, whose true AUC is 0.5. The validated estimate " +
    "should be within 0.02 of it on average. The folds are dealt twice.",
  runs: 200,
  async observe(random) {
    const failure = Float64Array.from({ length: 150 }, () => 2 * random.exponential());
    const time = failure.map((value) => Math.min(value, 4 * random.uniform()));
    const event = time.map((value, i) => +(value === failure[i]));
    const data = { time, event, ...noise(1000, time.length, () => random.normal()) };
    const observations: Observation[] = [];
    for (const [analysis, model, top] of [
      ["lasso", "lasso:columns(G*)"],
      ["cox, top 15", "cox:columns(G*)", 15],
    ] as const) {
      const { rows } = await evaluate(data, { ...OUTCOME, scores: [{ model }], top, cvRepeats: 2 });
      const { estimate, se, lower = 0.5, upper = 0.5 } = rows[0];
      if (estimate === null) continue;
      const covers = lower <= 0.5 && upper >= 0.5;
      observations.push({ analysis, measure: "auc", value: { estimate, truth: 0.5 }, se, covers });
    }
    return observations;
  },
};

/** The scenarios with thousands of markers. */
export const MANY_MARKERS: Readonly<Record<string, Scenario>> = {
  screen: falseDiscoveries("normal markers", (random) => random.normal()),
  "screen-skewed": falseDiscoveries("log-normal markers", logNormal),
  "screen-cch": falseDiscoveries("log-normal markers, as a case-cohort sample from 2,000", logNormal, 2000),
  "noise-signature": noiseSignature,
};

function noise(count: number, size: number, draw: () => number): Record<string, Float64Array> {
  const columns: Record<string, Float64Array> = {};
  for (let j = 1; j <= count; j++) {
    const column = (columns[`G${j}`] = new Float64Array(size));
    for (let i = 0; i < size; i++) column[i] = draw();
  }
  return columns;
}
