import { countAtMost, isTdrocError, lazy, positionsWhere } from "@tdroc/core/internal";
import { randomStreams, type Random } from "@tdroc/core/random";
import { designSample, evaluate, type Plan, type Row } from "@tdroc/evaluate";
import { drawCohort, riskBy, type Cohort, type Population } from "../population.js";
import { keyOf, referenceValues } from "../reference.js";
import type { Scenario } from "../scenario.js";
import { observationOf, REPLICATES } from "../trial.js";

/** A study in which something is awkward. */
interface Condition {
  readonly description: string;
  readonly size: number;
  /** The hazard is `rate` × `ratio`^y1. */
  readonly rate: number;
  readonly ratio?: number;
  readonly population?: Partial<Population>;
  /** Rounds times up to quarters, and the markers to whole numbers. */
  readonly isCoarse?: boolean;
  /** Whether censoring depends on more than p3 tells, so that no estimator that knows only p3 is valid. */
  readonly hidesFromP3?: boolean;
  /** Whether `observe` changes which pairs can be compared. */
  readonly changesPairs?: boolean;
  /** Turns the drawn cohort into the study's data, with the options that those need. */
  readonly observe?: (cohort: Cohort, random: Random) => Promise<[Cohort, Partial<Plan>]>;
}

const REFERENCE_SIZE = 150_000;
const MEASURES = [
  ...["auc", "pauc@fpr=0.2", "youden", "youden-cutoff", "c-harrell", "c-uno", "kendall"],
  ...["tpr@fpr=0.2", "fpr@tpr=0.8", "tpr@cutoff=0.15", "fpr@cutoff=0.15", "ppv@cutoff=0.15", "npv@cutoff=0.15"],
  ...[
    "ppv@quantile=0.8",
    "pcf@fraction=0.2",
    "pnf@fraction=0.8",
    "prevalence",
    "brier",
    "ipa",
    "nb@risk=0.1",
    "itp",
    "ifp",
    "mrd",
  ],
  ...["oe", "calibration-intercept", "calibration-slope", "ici", "e50", "e90", "emax", "idi", "nri", "nri@risk=0.15"],
];
/** The points of the other curves are measures above. */
const POINTS = /^(calibration:observed\((0\.05|0\.1|0\.3)\)|predictiveness:risk\((0\.25|0\.75|0\.95)\))/;

/** p1 is the true risk. p2 and p3 are miscalibrated risks from two noisy copies of y1, and so are equally accurate. */
const PLAN = {
  time: "time",
  event: "event",
  cause: 1,
  at: [1],
  scores: [{ risk: "p2" }, { risk: "p3" }, { risk: "p1" }],
  measures: MEASURES,
  curves: ["calibration", "predictiveness"],
} satisfies Plan;
const OVER_TIME = {
  ...PLAN,
  at: [0.5, 0.75, 1],
  scores: [{ marker: "y2" }],
  measures: ["integrated-auc", "integrated-brier"],
  curves: [],
};
const FITTED = {
  ...PLAN,
  scores: [{ marker: "y2" }],
  measures: ["brier", "nb@risk=0.1", "mrd", "c-incident"],
  curves: [],
};

const pick = (cohort: Cohort, rows: Int32Array): Cohort =>
  Object.fromEntries(
    Object.entries(cohort).map(([name, values]) => [name, Float64Array.from(rows, (row) => values[row])]),
  );

const sampling =
  (draw: Record<string, unknown>, options: Partial<Plan>): Condition["observe"] =>
  async (cohort, random) => {
    const { rows } = await designSample(cohort, {
      time: "time",
      event: "event",
      seed: random.below(2 ** 32),
      design: options.design ?? "cch",
      ...draw,
    });
    return [
      { ...cohort, sampled: Float64Array.from(rows, ({ sampled }) => +sampled) },
      { ...options, sampled: "sampled" },
    ];
  };

const CONDITIONS: Record<string, Condition> = {
  ordinary: { description: "400 subjects, with some 70 cases.", size: 400, rate: 0.14 },
  "20-cases": { description: "200 subjects, with some 24 cases.", size: 200, rate: 0.085 },
  "10-cases": { description: "150 subjects, with some 11 cases.", size: 150, rate: 0.05 },
  "6-cases": { description: "100 subjects, with some 6 cases.", size: 100, rate: 0.04 },
  "near-one": {
    description: "The true risk has an AUC near 0.98, with some 55 cases.",
    size: 250,
    rate: 0.012,
    ratio: 100,
  },
  "dependent-censoring": {
    description: "The hazard of censoring doubles with each SD of y2, with some 70 cases.",
    hidesFromP3: true,
    size: 500,
    rate: 0.14,
    population: { followUp: undefined, dropout: (_, y2) => 0.5 * 2 ** y2 },
  },
  "end-of-study": {
    description: "Follow-up ends at the horizon, but for two subjects.",
    size: 300,
    rate: 0.14,
    async observe({ time, event, ...others }) {
      const goesOn = positionsWhere(time.length, (i) => time[i] > 1).subarray(0, 2);
      const isCut = (i: number) => time[i] > 1 && !goesOn.includes(i);
      return [
        {
          ...others,
          time: time.map((own, i) => (isCut(i) ? 1 : own)),
          event: event.map((own, i) => (isCut(i) ? 0 : own)),
        },
        {},
      ];
    },
  },
  entry: {
    description: "Entry at max(0, U(−0.4, 0.8)), with some 70 cases.",
    size: 600,
    changesPairs: true,
    rate: 0.14,
    async observe(cohort, random) {
      const entry = cohort.time.map(() => Math.max(0, 1.2 * random.uniform() - 0.4));
      return [
        pick(
          { ...cohort, entry },
          positionsWhere(entry.length, (i) => entry[i] < cohort.time[i]),
        ),
        { entry: "entry" },
      ];
    },
  },
  ties: {
    description: "Times in quarters, and markers in whole SDs.",
    size: 400,
    rate: 0.14,
    population: { followUp: [9, 9] },
    isCoarse: true,
  },
  "competing-events": {
    description: "A competing event, about as common as the event of interest.",
    size: 400,
    rate: 0.14,
    population: { competing: (_, y2) => 0.2 * 1.5 ** y2 },
  },
  "case-cohort": {
    description: "A subcohort of 150 from 1,000, with some 70 cases.",
    size: 1000,
    rate: 0.05,
    observe: sampling({ size: 150 }, { design: "cch" }),
  },
  "nested-case-control": {
    description: "Two controls for each case among 1,000, with some 70 cases by the horizon.",
    size: 1000,
    rate: 0.05,
    observe: sampling({ controls: 2 }, { design: "ncc", controls: 2 }),
  },
};

function draw(
  { rate, ratio = 3, population, isCoarse }: Condition,
  size: number,
  random: Random,
  more?: Partial<Population>,
): Cohort {
  const hazard = (y1: number) => rate * ratio ** y1;
  const drawn = drawCohort(
    { markers: 3, correlation: 0.8, hazard, followUp: [0.5, 2], ...population, ...more },
    size,
    random,
  );
  const round = (values: Float64Array) => (isCoarse ? values.map(Math.round) : values);
  const [y1, y2, y3] = [drawn.y1, drawn.y2, drawn.y3.map((noise, i) => 0.8 * drawn.y1[i] + 0.6 * noise)].map(round);
  const guess = (y: number) => 1 / (1 + Math.exp(1.8 - y));
  // Events are seen at quarterly visits, and follow-up ends at one.
  const ends = drawn.time.map(() => (more ? Infinity : (2 + random.below(7)) / 4));
  const time = isCoarse ? drawn.time.map((own, i) => Math.min(Math.ceil(4 * own) / 4, ends[i])) : drawn.time;
  const event = isCoarse ? drawn.event.map((own, i) => own * +(drawn.time[i] <= ends[i])) : drawn.event;
  return { time, event, y2, p1: y1.map((y) => riskBy(1, hazard(y))), p2: y2.map(guess), p3: y3.map(guess) };
}

/** Without censoring, but for Harrell's index and what reads a marker's Cox fit, whose values depend on it. Youden's is that of a given cutoff. */
async function truthOf(condition: Condition) {
  const [random, always] = [randomStreams(1)(0), { followUp: [9, 9], dropout: undefined } as const];
  const ideal = draw(condition, REFERENCE_SIZE, random, always);
  const values = new Map<string, number>();
  for (const plan of [PLAN, OVER_TIME])
    for (const [key, value] of await referenceValues(ideal, plan)) values.set(key, value);
  const censored = draw(condition, REFERENCE_SIZE, random);
  const [seen, options] = (condition.changesPairs && (await condition.observe?.(censored, random))) || [censored, {}];
  for (const plan of [
    { ...PLAN, measures: ["c-harrell"], curves: [] },
    { ...FITTED, censoring: "auto" },
  ]) {
    for (const [key, value] of await referenceValues(seen, { ...plan, ...options })) values.set(key, value);
  }
  const sorted = (score: string, isCase: boolean) =>
    ideal[score].filter((_, i) => (ideal.time[i] <= 1 && ideal.event[i] === 1) === isCase).sort();
  const groups = new Map(["p1", "p2", "p3"].map((score) => [score, [sorted(score, false), sorted(score, true)]]));
  const youdenAt = (score: string, cutoff: number) => {
    const [controls, cases] = (groups.get(score) ?? []).map((own) => countAtMost(own, cutoff) / own.length);
    return controls - cases;
  };
  return { values, youdenAt };
}

/** A cohort without cases gives nothing. */
function noRows(error: unknown): Row[] {
  if (isTdrocError(error) && error.code !== "usage") return [];
  throw error;
}

function scenarioOf(condition: Condition): Scenario {
  const truth = lazy(() => truthOf(condition));
  return {
    description: condition.description,
    runs: 1000,
    async observe(random) {
      const { values, youdenAt } = await truth();
      const cohort = draw(condition, condition.size, random);
      const [data, options] = (await condition.observe?.(cohort, random)) ?? [cohort, {}];
      const rows: Row[] = [];
      for (const plan of [PLAN, OVER_TIME, FITTED]) {
        const draws = plan !== OVER_TIME && { seed: random.below(2 ** 32), replicates: REPLICATES };
        rows.push(...(await evaluate(data, { ...plan, ...options, ...draws }).then((result) => result.rows, noRows)));
      }
      const chosen = (score?: string) => {
        const cutoff = rows.find(
          (row) => row.measure === "youden-cutoff" && row.score === score && !row.reference,
        )?.estimate;
        return score === undefined ? 0 : youdenAt(score, cutoff ?? NaN);
      };
      return rows.flatMap((row) => {
        const key = keyOf(row);
        if ((row.score === "p3" && (!row.reference || condition.hidesFromP3)) || (row.curve && !POINTS.test(key)))
          return [];
        const value =
          row.measure === "youden"
            ? chosen(row.score) - chosen(row.reference)
            : row.score === "p3"
              ? 0
              : values.get(key);
        return value === undefined ? [] : observationOf("defaults", key, row, value);
      });
    },
  };
}

/** Every measure and curve, under default options, in each awkward condition. */
export const AWKWARD = Object.fromEntries(
  Object.entries(CONDITIONS).map(([name, condition]) => [name, scenarioOf(condition)]),
);
