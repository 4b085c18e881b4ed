import {
  CAUSE,
  CENSORED,
  formatTime,
  gather,
  selectRows,
  sortCohort,
  TdrocError,
  timeTolerance,
  type Table,
} from "@tdroc/core/internal";
import { carryOver } from "@tdroc/designs/internal";
import type { StudyPlan } from "../plan/plan.js";
import { completeRows } from "./complete-rows.js";
import { refuseHiddenSample } from "./hidden-sample.js";
import type { History } from "./history.js";
import { withDesign, type Study, type StudyNeeds } from "./study.js";
import { unitOf } from "./subject-options.js";

/** A history, and the study of its subjects' outcomes alone. */
export interface Followed {
  readonly base: Study;
  readonly history: History;
  /** The subject of the history behind each row of `base.table`, unless those are the same. */
  readonly subjects?: Int32Array;
  readonly plan: StudyPlan;
  readonly needs: StudyNeeds;
}

/** Rows that are made from the subjects. */
interface Made {
  /** Each row's subject, by its position in the base cohort. */
  readonly positions: number[];
  /** The entry of the history at which it stands, or the complement of its subject's first if there is none yet. */
  readonly entries: number[];
  readonly time: number[];
  readonly status: number[];
  readonly entry?: number[];
}

/** The subjects who are followed beyond a landmark, with what is known of them by then, on a clock that starts there. */
export function studyAtLandmark(followed: Followed, landmark: number): Study {
  const { base, history } = followed;
  const { time, status, times } = base.whole.cohort;
  const { starts, from, to } = history;
  const limit = landmark + timeTolerance(times);
  const made: Made = { positions: [], entries: [], time: [], status: [] };
  forEachSubject(followed, (position, subject) => {
    // A subject whose first period starts later has not yet entered.
    if (time[position] <= limit || (to && from[starts[subject]] > limit)) return;
    let k = starts[subject];
    while (k < starts[subject + 1] && from[k] <= limit) k++;
    made.positions.push(position);
    made.entries.push(k > starts[subject] ? k - 1 : ~k);
    made.time.push(time[position] - landmark);
    made.status.push(status[position]);
  });
  const study = made.status.includes(CAUSE) ? studyOfRows(followed, made) : undefined;
  if (study?.sample.cohort.status.includes(CAUSE)) return { ...study, landmark };
  const when = formatTime(landmark, unitOf(followed.plan));
  const problem = `Of the ${made.time.length} subjects who are followed beyond ${when}, none who is measured by then has the event.`;
  throw new TdrocError("undefined-result", `${problem} Choose another --landmark.`);
}

/** A row for each period over which a subject's values stay the same. */
export function studyOfPeriods(followed: Followed): Study {
  const { time, status } = followed.base.whole.cohort;
  const { starts, from, to } = followed.history;
  const made: Required<Made> = { positions: [], entries: [], time: [], status: [], entry: [] };
  forEachSubject(followed, (position, subject) => {
    const end = time[position];
    for (let k = starts[subject], last = starts[subject + 1] - 1; k <= last; k++) {
      const stop = Math.min(to?.[k] ?? (k < last ? from[k + 1] : end), end);
      const start = Math.max(from[k], 0);
      // A row without a time makes a period only for a subject who has no other.
      if (!(start < stop) || (from[k] === -Infinity && k < last)) continue;
      made.positions.push(position);
      made.entries.push(k);
      made.entry.push(start);
      made.time.push(stop);
      made.status.push(stop === end ? status[position] : CENSORED);
    }
  });
  return studyOfRows(followed, made);
}

/** Visits the subjects in the order of the table. */
function forEachSubject({ base, subjects }: Followed, visit: (position: number, subject: number) => void): void {
  const positionOf = new Int32Array(base.table.rowCount).fill(-1);
  base.whole.cohort.rows.forEach((row, position) => (positionOf[row] = position));
  positionOf.forEach((position, row) => position >= 0 && visit(position, subjects?.[row] ?? row));
}

function studyOfRows({ base, history, plan, needs }: Followed, made: Made): Study {
  const { outcome, design, clusters } = base;
  const allPositions = Int32Array.from(made.positions);
  const allRows = allPositions.map((position) => base.whole.cohort.rows[position]);
  const [values, constant] = [history.valuesAt(Int32Array.from(made.entries)), selectRows(base.table, allRows)];
  const all: Table = { ...values, columns: { ...constant.columns, ...values.columns } };
  const { table, kept, missing } = completeRows(all, design ? [] : Object.keys(values.columns));
  if (kept && kept.length > 0 && !plan.completeRows) refuseHiddenSample(all, outcome, Object.keys(missing));

  const numbers = (list: number[]) => (kept ? Float64Array.from(kept, (row) => list[row]) : Float64Array.from(list));
  const sorted = sortCohort(
    numbers(made.time),
    new Uint8Array(numbers(made.status)),
    made.entry && numbers(made.entry),
  );
  const cohort = { ...sorted, origin: table.origin, unit: base.whole.cohort.unit };
  const positions = cohort.rows.map((row) => allPositions[kept?.[row] ?? row]);
  const baseRows = kept?.map((row) => allRows[row]) ?? allRows;
  const rows = {
    ...base,
    table,
    kept: baseRows.map((row) => base.kept?.[row] ?? row),
    missing: { ...missing, ...base.missing },
    whole: { cohort, weights: gather(base.whole.weights, positions) },
    clusters: clusters && { ...clusters, codes: positions.map((position) => clusters.codes[position]) },
    subjects: { of: base, positions },
  };
  return withDesign(rows, design && carryOver(design, cohort, positions), needs.scoreColumns);
}
