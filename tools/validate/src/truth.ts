import { dot, lazy, sum } from "@tdroc/core/internal";
import { normalQuantile } from "@tdroc/core/distributions";
import { secondMarker, type Population, type Trait } from "./population.js";

/** A Fibonacci lattice (Sloan and Joe 1994): so many points, spread evenly over the plane of two normal variables. */
function lattice(size: number, step: number) {
  return lazy(() => {
    const quantiles = Array.from({ length: size }, (_, i) => normalQuantile((i + 0.5) / size));
    return quantiles.map((first, i) => [first, quantiles[(i * step) % size]]);
  });
}

const LATTICES = { fine: lattice(75_025, 46_368), coarse: lattice(2584, 1597) };
const TIME_STEPS = 40;

/** Which true values are wanted. */
export interface Target {
  /** The score. Measures that need a risk take it as the predicted risk. */
  readonly score: Trait;
  /** The horizon. */
  readonly time: number;
  /** Cases have the event by the horizon, or at it. */
  readonly cases?: "cumulative" | "incident";
  /** Whether those with a competing event are controls. */
  readonly competing?: "controls" | "exclude";
  /** `coarse` is quick enough to serve for each cohort's own fitted score. Default: `fine`. */
  readonly lattice?: keyof typeof LATTICES;
}

/** The true value of any measure, by name, from numerical integration. It shares no formula with the estimators. */
export function trueAccuracy(population: Population, target: Target): (measure: string) => number {
  const { time } = target;
  const points = pointsOf(population, target);
  const column = (value: (point: (typeof points)[number]) => number) => new Float64Array(points.map(value));
  const [risk, hazard, anyHazard] = [column((p) => p.score), column((p) => p.hazard), column((p) => p.anyHazard)];
  const survivorsAt = (s: number) => anyHazard.map((rate) => Math.exp(-rate * s));
  const failingAt = (s: number) => survivorsAt(s).map((free, i) => free * hazard[i]);
  const isIncident = target.cases === "incident";
  const free = survivorsAt(time);
  const cases = isIncident ? failingAt(time) : free.map((chance, i) => ((1 - chance) * hazard[i]) / anyHazard[i]);
  const controls = isIncident || target.competing === "exclude" ? free : cases.map((chance) => 1 - chance);
  const everybody = column(() => 1);

  const meanIn = (mass: Float64Array, values: Float64Array) => dot(mass, values) / sum(mass);
  const mean = (value: (risk: number, chance: number) => number) =>
    sum(risk.map((r, i) => value(r, cases[i]))) / risk.length;
  const prevalence = meanIn(everybody, cases);
  const above = (threshold: number) => risk.map((r) => +(r > threshold));
  const top = (mass: Float64Array, share: number) => runningShares(mass).map((reached) => +(reached <= share));
  const test = (key: string, x: number) => (key === "fpr" ? top(controls, x) : above(x));
  const brier = () => mean((r, chance) => chance * (1 - r) ** 2 + (1 - chance) * r ** 2);

  /** Pairs are counted as the estimator meets them: each is seen with the chance `seen` at its event time. */
  const concordance = (seen: (s: number) => number) => {
    const times = Float64Array.from({ length: TIME_STEPS }, (_, k) => ((k + 0.5) * time) / TIME_STEPS);
    return meanIn(
      times.map((s) => sum(failingAt(s)) * sum(survivorsAt(s)) * seen(s)),
      times.map((s) => area(failingAt(s), survivorsAt(s))),
    );
  };
  const followed = (s: number, [first, last] = population.followUp ?? [s, s]) =>
    s <= first ? 1 : (last - s) / (last - first);

  const measures: Record<string, (key: string, x: number) => number> = {
    auc: () => area(cases, controls),
    prevalence: () => prevalence,
    tpr: (key, x) => meanIn(cases, test(key, x)),
    fpr: (key, x) => meanIn(controls, test(key, x)),
    ppv: (key, x) => meanIn(test(key, x), cases),
    npv: (key, x) => (sum(controls) - dot(controls, test(key, x))) / (risk.length - sum(test(key, x))),
    youden() {
      const fpr = runningShares(controls);
      return runningShares(cases).reduce((best, tpr, k) => Math.max(best, tpr - fpr[k]), 0);
    },
    brier,
    ipa: () => 1 - brier() / (prevalence * (1 - prevalence)),
    mrd: () => meanIn(cases, risk) - meanIn(controls, risk),
    idi: () => meanIn(cases, risk) - meanIn(controls, risk),
    nb: (_, x) => mean((r, chance) => +(r > x) * (chance - ((1 - chance) * x) / (1 - x))),
    oe: () => prevalence / meanIn(everybody, risk),
    pcf: (_, x) => meanIn(cases, top(everybody, x)),
    pnf: (_, x) => meanIn(everybody, top(cases, x)),
    "calibration-slope": () => calibrationSlope(risk, cases),
    "c-uno": () => concordance(() => 1),
    "c-harrell": () => concordance((s) => followed(s) ** 2),
  };
  return (measure) => {
    const [name, key, value] = measure.split(/[@=]/);
    if (!(name in measures)) throw new Error(`No true value is known for ${measure}.`);
    return measures[name](key, value === "prevalence" ? prevalence : Number(value));
  };
}

/** Equally likely subjects, from the highest score down. */
function pointsOf(population: Population, { score, lattice = "fine" }: Target) {
  const points = LATTICES[lattice]().map(([y1, noise]) => {
    const y2 = secondMarker(population, y1, noise);
    const hazard = population.hazard(y1, y2);
    return { score: score(y1, y2), hazard, anyHazard: hazard + (population.competing?.(y1, y2) ?? 0) };
  });
  return points.sort((a, b) => b.score - a.score);
}

/** The share of the mass that lies before the middle of each point. */
function runningShares(mass: Float64Array): Float64Array {
  const total = sum(mass);
  let reached = 0;
  return mass.map((own) => ((reached += own) - own / 2) / total);
}

function area(cases: Float64Array, controls: Float64Array): number {
  return dot(controls, runningShares(cases)) / sum(controls);
}

/** The slope of the logistic curve in logit(risk) that best fits the true chances, by Newton's method. */
function calibrationSlope(risk: Float64Array, chances: Float64Array): number {
  const x = risk.map((r) => Math.log(r / (1 - r)));
  let [intercept, slope] = [0, 1];
  for (let round = 0; round < 10; round++) {
    const fitted = x.map((value) => 1 / (1 + Math.exp(-intercept - slope * value)));
    const residuals = chances.map((chance, i) => chance - fitted[i]);
    const variances = fitted.map((p) => p * (1 - p));
    const centre = dot(variances, x) / sum(variances);
    const centred = x.map((value) => value - centre);
    const step = dot(residuals, centred) / sum(centred.map((value, i) => variances[i] * value ** 2));
    intercept += sum(residuals) / sum(variances) - step * centre;
    slope += step;
  }
  return slope;
}
