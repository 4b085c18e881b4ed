import type { Random } from "@tdroc/core/random";
import { evaluate, fit, type FitPlan } from "@tdroc/evaluate";
import { drawCohort, riskBy, type Cohort } from "../population.js";
import type { Observation, Scenario } from "../scenario.js";
import { observationOf, OUTCOME } from "../trial.js";
import { trueAccuracy } from "../truth.js";
import { COMPETING, STANDARD } from "./populations.js";
import { sampleOf } from "./two-phase.js";

const SLOPE = 0.7;

/** The true coefficient, if there is one to check, and the true risk by time 1 of the subject in a row. */
interface Truth {
  readonly coefficient?: number;
  risk(row: number): number;
}

/** The first coefficient, the risk of the first subject who has one, and any test of proportional hazards. */
async function observeFit(
  analysis: string,
  data: object,
  plan: Partial<FitPlan>,
  truth: Truth,
): Promise<Observation[]> {
  const { rows } = await fit(data as Cohort, { ...OUTCOME, scores: [], ...plan });
  const [coefficient, risk, test] = ["coef", "risk", "ph-test"].map((name) =>
    rows.find(({ measure, term }) => measure === name && term !== "(Intercept)"),
  );
  // The subject changes from run to run, so the mean standard error of its risk says nothing.
  return [
    coefficient && truth.coefficient !== undefined && observationOf(analysis, "coef", coefficient, truth.coefficient),
    risk && observationOf(analysis, "risk", { ...risk, se: undefined }, truth.risk((risk.row ?? 1) - 1)),
    test && { analysis, measure: "ph-test", covers: (test.p ?? 1) > 0.05 },
  ].filter((observation) => !!observation);
}

/** The design of Fine and Gray (1999): the incidence by t is 1 − {1 − share·(1 − e⁻ᵗ)}^exp(0.7·y1). */
function drawFineGray(size: number, share: number, random: Random) {
  const y1 = Float64Array.from({ length: size }, () => random.normal());
  const [time, event] = [new Float64Array(size), new Float64Array(size)];
  y1.forEach((y, i) => {
    const reached = (1 - random.uniform() ** Math.exp(-SLOPE * y)) / share;
    const failure = reached < 1 ? -Math.log1p(-reached) : random.exponential() * Math.exp(y / 2);
    time[i] = Math.min(failure, 0.3 + 2.5 * random.uniform());
    event[i] = time[i] < failure ? 0 : reached < 1 ? 1 : 2;
  });
  const risk = (row: number) => 1 - (1 - share * riskBy(1, 1)) ** Math.exp(SLOPE * y1[row]);
  return { cohort: { time, event, y1 }, truth: { coefficient: SLOPE, risk } };
}

const finegray: Scenario = {
  description:
    "Fine–Gray fits to 300 subjects with about 75 or 20 cases, or to samples of 1,500. The risk is one subject's by " +
    "time 1. For `ph-test`, coverage is the share not rejected.",
  runs: 1000,
  async observe(random) {
    const [common, rare, large] = [
      drawFineGray(300, 0.3, random),
      drawFineGray(300, 0.07, random),
      drawFineGray(1500, 0.1, random),
    ];
    const { cohort } = common;
    const entry = cohort.time.map(() => Math.max(0, random.uniform() - 0.5));
    const entered = [...entry.keys()].filter((i) => entry[i] < cohort.time[i]);
    const late = Object.entries({ ...cohort, entry }).map(([name, column]) => [name, entered.map((i) => column[i])]);
    const studies = {
      plain: { ...common, data: cohort, plan: {} },
      "20 cases": { ...rare, data: rare.cohort, plan: {} },
      "tied times": {
        ...common,
        data: { ...cohort, time: cohort.time.map((time) => Math.ceil(time * 50) / 50) },
        plan: {},
      },
      weights: {
        ...common,
        data: { ...cohort, w: cohort.y1.map(() => 0.25 + random.exponential()) },
        plan: { weights: "w" },
      },
      entry: {
        truth: { ...common.truth, risk: (row: number) => common.truth.risk(entered[row]) },
        data: Object.fromEntries(late),
        plan: { entry: "entry" },
      },
      cch: { ...large, ...sampleOf(large.cohort, { design: "cch", sizes: { noncase: 200 } }, random) },
      ncc: { ...large, ...sampleOf(large.cohort, { design: "ncc", controls: 2 }, random) },
    };
    const model = { scores: [{ model: "finegray:y1" }], phTest: true };
    const found = Object.entries(studies).map(([name, { data, plan, truth }]) =>
      observeFit(name, data, { ...plan, ...model }, truth),
    );
    return (await Promise.all(found)).flat();
  },
};

/** A published model whose coefficient is `factor` times the true one, and whose baseline is wrong. */
function published(factor: number) {
  const parameters = { centre: 0, survival: [{ time: 1, value: 0.5 }] };
  const model = { format: 2, model: "cox", formula: "y1", coefficients: { y1: factor * Math.log(3) }, parameters };
  return [{ saved: JSON.stringify(model) }];
}

const updates: Scenario = {
  description:
    "A published Cox model, recalibrated to 300 subjects with about 60 cases, to 100, or to a sample of 1,500.",
  runs: 1000,
  async observe(random) {
    const [plain, small, large] = [300, 100, 1500].map((size) => drawCohort(STANDARD, size, random));
    const studies = {
      plain: { cohort: plain, data: plain, plan: {} },
      "20 cases": { cohort: small, data: small, plan: {} },
      cch: { cohort: large, ...sampleOf(large, { design: "cch", sizes: { noncase: 200 } }, random) },
    };
    const found = Object.entries(studies).flatMap(([name, { cohort, data, plan }]) => {
      const truth = { coefficient: 1 / 1.5, risk: (row: number) => cohort.p1[row] };
      return [
        observeFit(`baseline, ${name}`, data, { ...plan, scores: published(1), update: "baseline" }, truth),
        observeFit(`slope, ${name}`, data, { ...plan, scores: published(1.5), update: "slope", phTest: true }, truth),
      ];
    });
    return (await Promise.all(found)).flat();
  },
};

const trueOfMarker = /* @__PURE__ */ new Map<string, number>();

const fittedRisks: Scenario = {
  description:
    "Closed forms through a fit, with 400 subjects and about 80 cases: one subject's risk by time 1, and measures of " +
    "the risks that are fitted to a marker.",
  runs: 1000,
  async observe(random) {
    const [plain, rivalled] = [STANDARD, COMPETING].map((population) => drawCohort(population, 400, random));
    const odds = plain.y1.map((y) => (1 / random.uniform() - 1) / (0.15 * 3 ** y));
    const ends = odds.map(() => 0.5 + 1.5 * random.uniform());
    const byOdds = {
      y1: plain.y1,
      time: odds.map((time, i) => Math.min(time, ends[i])),
      event: odds.map((time, i) => +(time < ends[i])),
    };
    const ofOdds = { coefficient: Math.log(3), risk: (row: number) => 1 / (1 + 3 ** -plain.y1[row] / 0.15) };
    const incidence = (row: number) => {
      const [own, other] = [COMPETING.hazard, COMPETING.competing].map(
        (rate) => rate?.(rivalled.y1[row], rivalled.y2[row]) ?? 0,
      );
      return (own / (own + other)) * riskBy(1, own + other);
    };
    const scored = (model: string) => ({ scores: [{ model }] });
    const ofPlain = { coefficient: Math.log(3), risk: (row: number) => plain.p1[row] };
    const found = await Promise.all([
      observeFit("cox, strata", plain, { ...scored("cox:y1+strata(z2)"), phTest: true }, ofPlain),
      observeFit("cox, competing", rivalled, scored("cox:y1+y2"), { risk: incidence }),
      observeFit("po", byOdds, scored("po:y1"), ofOdds),
      observeFit("logistic", byOdds, scored("logistic:y1"), ofOdds),
    ]);
    for (const [method, measures] of [
      ["ipw", ["brier", "mrd", "nb@risk=0.2"]],
      ["model", ["auc", "prevalence"]],
    ] as const) {
      const { rows } = await evaluate(plain, { ...OUTCOME, scores: [{ marker: "y1" }], method, measures });
      found.push(rows.map((row) => observationOf(`marker, ${method}`, row.measure, row, markerTruth(row.measure))));
    }
    return found.flat();
  },
};

function markerTruth(measure: string): number {
  const score = (y1: number, y2: number) => riskBy(1, STANDARD.hazard(y1, y2));
  const value = trueOfMarker.get(measure) ?? trueAccuracy(STANDARD, { score, time: 1 })(measure);
  trueOfMarker.set(measure, value);
  return value;
}

/** The scenarios of Fine–Gray fits, recalibration and fitted risks, by name. */
export const FITTED_MODELS = { finegray, updates, "fitted-risks": fittedRisks };
