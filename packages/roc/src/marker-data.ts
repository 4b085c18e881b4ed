import {
  badCell,
  Buffers,
  checkChoice,
  checkOutcome,
  gather,
  lazy,
  numbersOf,
  rankScores,
  TdrocError,
  toTable,
  type Outcome,
  type Table,
} from "@tdroc/core/internal";
import {
  CENSORING_RULES,
  chooseCensoring,
  coxCensoring,
  kaplanMeierCensoring,
  type CensoringRule,
} from "@tdroc/survival/internal";
import type { ScoredCohort } from "./masses.js";

const SCORE_KEYS = ["marker", "risk", "relativeHazard"];
const SMOOTHING_KEYS = ["span", "window", "bandwidth", "kernel"];
const ESTIMATION_KEYS = ["censoring", "censoringHazard", "method", "cases", "controlsAfter", "competing"];

/** A score for each subject: a marker, predicted risks, or both. */
export interface Scores {
  /** The marker, where higher means riskier. Default: `risk`, if that is an array. */
  readonly marker?: ArrayLike<number>;
  /** Predicted probabilities of the event by the horizon, or a function from a horizon to them. */
  readonly risk?: ArrayLike<number> | ((horizon: number) => ArrayLike<number>);
  /** exp(linear predictor) of a Cox model on the marker, for model-based incident cases and `c-incident`. */
  readonly relativeHazard?: ArrayLike<number>;
}

/** Outcomes and a score, as plain or typed arrays. */
export interface MarkerData extends Outcome, Scores {
  /**
   * Censoring weights come from one Kaplan–Meier curve (`marginal`), or from one in each group of the score
   * (`by-score`). The default, `auto`, takes the groups where a test finds that censoring depends on the score.
   */
  readonly censoring?: CensoringRule;
  /** exp(linear predictor) of a Cox model for censoring, in place of those curves. */
  readonly censoringHazard?: ArrayLike<number>;
}

/** Checks and sorts an outcome once, and returns a function that attaches any scores to it. */
export function scoredCohorts(
  data: MarkerData,
  ownKeys: readonly string[] = [],
): (scores: Scores, horizons?: readonly number[]) => ScoredCohort {
  const { cohort, weights, table } = checkOutcome(data, {}, [
    ...SCORE_KEYS,
    ...ESTIMATION_KEYS,
    ...SMOOTHING_KEYS,
    ...ownKeys,
  ]);
  const column = (name: string, values: ArrayLike<number> | undefined, read: typeof risksOf) => {
    if (values === undefined) throw new TdrocError("usage", `This needs \`${name}\`, with a value for each subject.`);
    return gather(read(toTable({ time: table.columns.time, [name]: values }), name), cohort.rows);
  };
  const marginalCensoring = lazy(() => kaplanMeierCensoring({ cohort, weights }));
  const rule = checkChoice("--censoring", data.censoring ?? "auto", CENSORING_RULES);
  if (data.censoringHazard && (data.censoring ?? data.entry)) {
    throw new TdrocError("usage", `\`censoringHazard\` cannot go with \`${data.entry ? "entry" : "censoring"}\`.`);
  }
  const modelled =
    data.censoringHazard &&
    lazy(() => coxCensoring({ cohort, weights }, column("censoringHazard", data.censoringHazard, hazardsOf)));

  return ({ marker, risk, relativeHazard }, horizons) => {
    const fixedRisk = typeof risk === "function" ? undefined : risk && column("risk", risk, risksOf);
    let fixedAt: number | undefined;
    const score = marker === undefined && fixedRisk ? fixedRisk : column("marker", marker, markersOf);
    const ranking = lazy(() => rankScores(score));
    return {
      cohort,
      weights,
      score,
      censoring: modelled ?? chooseCensoring({ cohort, weights }, ranking, rule, horizons)(weights, marginalCensoring),
      originalWeights: weights,
      buffers: new Buffers(),
      ranking,
      risk(horizon) {
        if (!fixedRisk) return column("risk", typeof risk === "function" ? risk(horizon) : risk, risksOf);
        if ((fixedAt ??= horizon) === horizon) return fixedRisk;
        throw new TdrocError(
          "usage",
          "Risks are needed at several times, so give `risk` as a function of the horizon.",
        );
      },
      relativeHazard: lazy(() => column("relativeHazard", relativeHazard, hazardsOf)),
      eventFree() {
        throw new TdrocError("usage", "--method model with --competing exclude needs a Cox model: use evaluate.");
      },
    };
  };
}

/** A column of predicted probabilities. Anything outside [0, 1] is refused with its place. */
export function risksOf(table: Table, name: string): Float64Array {
  const risks = numbersOf(table, name);
  for (let row = 0; row < risks.length; row++) {
    if (risks[row] >= 0 && risks[row] <= 1) continue;
    throw badCell(
      table,
      name,
      row,
      "A risk is a probability from 0 to 1. Divide a percentage by 100, or use --marker.",
    );
  }
  return risks;
}

function markersOf(table: Table, name: string): Float64Array {
  return numbersOf(table, name, { allowInfinite: true });
}

function hazardsOf(table: Table, name: string): Float64Array {
  const hazards = numbersOf(table, name);
  const row = hazards.findIndex((hazard) => hazard <= 0);
  if (row >= 0) throw badCell(table, name, row, "A relative hazard must be positive: give exp(linear predictor).");
  return hazards;
}
