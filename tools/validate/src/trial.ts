import type { Columns } from "@tdroc/core";
import type { Random } from "@tdroc/core/random";
import { evaluate, fit, type FitPlan, type Plan, type Row } from "@tdroc/evaluate";
import type { Population, Trait } from "./population.js";
import type { Observation } from "./scenario.js";
import { trueAccuracy, type Target } from "./truth.js";

/** Far fewer than the default of 1,000, to save time. The noise in the SE costs 0.3 points of coverage. */
export const REPLICATES = 100;

/** The outcome's columns, and the horizon unless a plan has its own. */
export const OUTCOME = { time: "time", event: "event", cause: 1, at: [1] };

type Given<Whole> = Omit<Whole, "time" | "event">;

/** The analyses of one simulated cohort. Each result is set beside its true value. */
export class Trial {
  /** What the analyses so far have given. */
  readonly observations: Observation[] = [];

  constructor(
    private readonly population: Population,
    private readonly random: Random,
  ) {}

  /** Records the accuracy of the plan's scores. A fitted model must be the true one. */
  async evaluate(analysis: string, data: Columns, plan: Given<Plan>): Promise<void> {
    const { rows } = await evaluate(data, { ...OUTCOME, ...this.#draws(plan), ...plan });
    const truthOf = ({ measure, time = 1 }: Row, score?: string) =>
      score === undefined ? 0 : knownTruth(this.population, score, measure, { ...plan, time });
    const found = rows.map((row) => {
      const measure = [
        row.measure,
        plan.scores.length > 1 && `of ${[row.score, row.reference].filter(Boolean).join(" − ")}`,
        plan.at && `at ${row.time}`,
      ];
      const truth = truthOf(row, row.score) - truthOf(row, row.reference);
      return observationOf(analysis, measure.filter(Boolean).join(" "), row, truth);
    });
    this.observations.push(...(plan.bands ? bandsOf(analysis, rows, found) : found));
  }

  /** Records the coefficient of a model whose one term is y1. */
  async fit(analysis: string, data: Columns, plan: Given<FitPlan>): Promise<void> {
    const { rows } = await fit(data, { ...OUTCOME, at: undefined, ...this.#draws(plan), ...plan });
    const { hazard } = this.population;
    this.observations.push(observationOf(analysis, "coef", rows[0], Math.log(hazard(1, 0) / hazard(0, 0))));
  }

  #draws({ replicates, bands }: Pick<Plan, "replicates" | "bands">): Pick<Plan, "seed"> {
    const seed = this.random.below(2 ** 32);
    return replicates || bands ? { seed } : {};
  }
}

/** A row of a result, beside its true value. */
export function observationOf(analysis: string, measure: string, row: Row, truth: number): Observation {
  const { estimate, se, lower, upper } = row;
  const covers = lower === undefined || upper === undefined ? undefined : lower <= truth && truth <= upper;
  return { analysis, measure, value: estimate === null ? undefined : { estimate, truth }, se, covers };
}

/** A band covers only if all of its intervals do. */
function bandsOf(analysis: string, rows: readonly Row[], found: readonly Observation[]): Observation[] {
  const families = rows.map(
    ({ measure, score, reference }) => `${measure} of ${score}${reference ? ` − ${reference}` : ""}`,
  );
  return Array.from(new Set(families), (measure) => ({
    analysis,
    measure,
    covers: found.every(({ covers }, k) => covers || families[k] !== measure),
  }));
}

const known = new WeakMap<Population, Map<string, number>>();

/** Integrates once for all cohorts. */
function knownTruth(population: Population, label: string, measure: string, target: Omit<Target, "score">): number {
  const { time, cases, competing } = target;
  const values = known.get(population) ?? new Map<string, number>();
  const key = [label, measure, time, cases, competing].join();
  const columns: Record<string, Trait> = { y1: (y1) => y1, y2: (_, y2) => y2, ...population.columns };
  // A model, such as `cox:y1`, estimates p1, the column of true risks.
  const score = columns[label.includes(":") ? "p1" : label];
  const value = values.get(key) ?? trueAccuracy(population, { score, time, cases, competing })(measure);
  known.set(population, values.set(key, value));
  return value;
}
