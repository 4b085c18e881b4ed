import { formatTime, lazy } from "@tdroc/core/internal";
import { effectiveSizes, measureWarnings, valueOf, type Assessment, type Measure } from "@tdroc/roc/internal";
import { isUndefinedResult } from "../failures.js";
import type { Slate } from "../inference/estimand.js";
import type { Analysis } from "./analysis.js";
import { derivativesOf } from "./derivatives.js";
import type { LayoutCell } from "./layout.js";
import { panelAssessor, type Panel } from "./panel.js";
import { type PlacedWarning } from "./switches.js";

/** Some cells of one group, in the order of their estimators and then of their horizons. */
export type WantedCells = readonly (readonly [index: number, cell: LayoutCell])[];

/** What else the reading of a panel may need. */
export interface PanelOptions {
  /** The subjects on whom a measure chooses its cutoff, if not those of the panel. */
  readonly tuned?: Panel;
  /** Shown each cell's assessment of the original data. */
  readonly keep?: (cell: LayoutCell, assessment: Assessment) => void;
}

/** Takes the measures of some cells on a panel. */
export function readPanel(
  analysis: Analysis,
  panel: Panel,
  wanted: WantedCells,
  slate: Slate,
  { tuned, keep }: PanelOptions = {},
) {
  const [own, trained] = [assessorsOf(analysis, panel), tuned && assessorsOf(analysis, tuned)];
  const clusters = lazy(() => analysis.units.sizes(panel.subjects.group.sample.positions));
  for (const [index, cell] of wanted) {
    const measure = cell.measure as Measure;
    try {
      const assessment = own(cell, cell.score);
      if (trained && measure.heldOut) {
        slate.write(index, valueOf(measure.heldOut(assessment, trained(cell, cell.score))));
        continue;
      }
      const reference = measure.compares ? own(cell, 0) : assessment;
      const found = measure.compute(assessment, reference);
      const { distance } = measure;
      slate.write(index, valueOf(found), {
        sizes: () => ({ ...effectiveSizes(measure, assessment), ...clusters() }),
        derivatives: () => derivativesOf(analysis, cell, panel, [assessment, reference], found),
        gap: distance && (() => distance.gap(assessment)),
      });
      if (!slate.isOriginal) continue;
      keep?.(cell, assessment);
      slate.warnings.push(...warningsOf(cell, analysis.scores[cell.score].label, measure, assessment));
    } catch (error) {
      if (!isUndefinedResult(error, slate.isOriginal ? [] : ["fit-failed"])) throw error;
      slate.fail(index, error.message);
    }
  }
}

/** Assesses any score at the place of a cell. */
function assessorsOf(analysis: Analysis, panel: Panel): (cell: LayoutCell, score: number) => Assessment {
  const assessors = analysis.estimations.map((estimation) =>
    [false, true].map((forPairs) =>
      analysis.scores.map((_, score) => lazy(() => panelAssessor(analysis, panel, score, estimation, forPairs))),
    ),
  );
  return ({ estimation, measure, horizon }, score) => {
    const assess = assessors[estimation][+(measure?.reads === "pairs")][score]();
    return assess(analysis.horizons[horizon]).until(measure?.until);
  };
}

function warningsOf({ fields }: LayoutCell, score: string, measure: Measure, assessment: Assessment): PlacedWarning[] {
  try {
    return measureWarnings(measure, assessment).map(({ code, message }) => {
      // Heavy censoring is the same for every score, and is told once.
      const place = [fields.group !== undefined && `Group ${fields.group}`, code !== "heavy-censoring" && score];
      const when = `at ${formatTime(assessment.horizon, assessment.basis.scored.cohort.unit)}`;
      const switched = {
        score,
        place: fields.group === undefined ? when : `${when} in group ${fields.group}`,
      };
      return {
        code,
        message: [...place.filter(Boolean), message].join(": "),
        ...(code === "censoring-by-score" && { switched }),
      };
    });
  } catch (error) {
    // A measure that reads only risks can be defined where the masses are not.
    if (isUndefinedResult(error)) return [];
    throw error;
  }
}
