import { sum } from "@tdroc/core/internal";
import { standardDeviation } from "@tdroc/resample";
import type { Row } from "../results/result.js";
import { tidy } from "../results/tidy.js";
import type { SimulationRow } from "../results/design-results.js";

const FIELDS = ["estimate", "se", "lower", "upper"] as const;

/** One estimate under one analysis. Each run has its own place, so that threads cannot change the rounding of a sum. */
type Series = Record<(typeof FIELDS)[number], Float64Array> & { ci?: Row["ci"] };

interface Estimand {
  readonly about: Pick<Row, "measure" | "score" | "reference" | "method" | "time" | "term">;
  /** Its place among the rows of a run. */
  place: number;
  readonly full: Series;
  readonly design: Series;
}

/** Gathers the rows of the runs, in any order, and says how each estimate behaved. */
export class RunSummary {
  readonly #estimands = new Map<string, Estimand>();

  constructor(private readonly runs: number) {}

  add(run: number, group: SimulationRow["group"], rows: readonly Row[] = []): void {
    rows.forEach((row, place) => {
      const { measure, score, reference, method, time, term } = row;
      const about = tidy({ measure, score, reference, method, time, term });
      const key = JSON.stringify(about);
      const estimand = this.#estimands.get(key) ?? { about, place, full: this.#series(), design: this.#series() };
      this.#estimands.set(key, estimand);
      estimand.place = Math.max(estimand.place, place);
      for (const field of FIELDS) estimand[group][field][run] = row[field] ?? NaN;
      estimand[group].ci ??= row.ci;
    });
  }

  /** For each estimate, the row of the full cohort and then that of the design. */
  rows(): SimulationRow[] {
    const sorted = [...this.#estimands].sort(([a, one], [b, other]) => one.place - other.place || (a < b ? -1 : 1));
    return sorted.flatMap(([, { about, full, design }]): SimulationRow[] => {
      const truth = meanOf(full.estimate);
      return [
        { ...about, group: "full", ...behaviourOf(full, truth) },
        { ...about, group: "design", ...behaviourOf(design, truth), ...contrastOf(design, full) },
      ];
    });
  }

  #series(): Series {
    const [estimate, se, lower, upper] = FIELDS.map(() => new Float64Array(this.runs).fill(NaN));
    return { estimate, se, lower, upper };
  }
}

function behaviourOf({ estimate, se, lower, upper, ci }: Series, truth: number | undefined) {
  const runs = estimate.filter(Number.isFinite).length;
  if (runs < 2) return { estimate: null, runs, reason: "Fewer than two runs gave it a value." };
  const covers = se.map((error, run) =>
    truth === undefined || Number.isNaN(error) ? NaN : +(lower[run] <= truth && truth <= upper[run]),
  );
  const { sd } = standardDeviation(estimate);
  return tidy({ estimate: meanOf(estimate) ?? null, sd, se: meanOf(se), coverage: meanOf(covers), ci, runs });
}

/** Differences within a cohort are free of the chance that it shares with its sample, and so show a far smaller bias. */
function contrastOf(design: Series, full: Series) {
  const differences = design.estimate.map((value, run) => value - full.estimate[run]).filter(Number.isFinite);
  if (differences.length < 2) return {};
  const are = (standardDeviation(full.estimate).sd / standardDeviation(design.estimate).sd) ** 2;
  return tidy({
    bias: meanOf(differences),
    biasSe: standardDeviation(differences).sd / Math.sqrt(differences.length),
    are: are > 0 && are < Infinity ? are : undefined,
  });
}

function meanOf(values: Float64Array): number | undefined {
  const known = values.filter(Number.isFinite);
  return known.length > 0 ? sum(known) / known.length : undefined;
}
