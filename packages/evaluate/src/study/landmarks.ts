import {
  CAUSE,
  CENSORED,
  formatTime,
  gather,
  positionsWhere,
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
interface Made<List = ArrayLike<number>> {
  /** Each row's subject, by its position in the base cohort. */
  readonly positions: List;
  /** The entry of the history at which it stands, or the complement of its subject's first if there is none yet. */
  readonly entries: List;
  readonly time: List;
  readonly status: List;
  readonly entry?: List;
}

/** The subjects who are followed beyond a landmark, with what is known of them by then, on a clock that starts there. */
export function studyAtLandmark(followed: Followed, landmark: number): Study {
  const { base, history } = followed;
  const { time, status, times } = base.whole.cohort;
  const { starts, from, to } = history;
  const limit = landmark + timeTolerance(times);
  const { positions, subjects } = inTableOrder(followed);
  // A subject whose first period starts later has not yet entered.
  const isIn = (j: number) => time[positions[j]] > limit && !(to && from[starts[subjects[j]]] > limit);
  const kept = positionsWhere(positions.length, isIn);
  const made = {
    positions: new Int32Array(kept.length),
    entries: new Int32Array(kept.length),
    time: new Float64Array(kept.length),
    status: new Uint8Array(kept.length),
  };
  for (let row = 0; row < kept.length; row++) {
    const position = (made.positions[row] = positions[kept[row]]);
    const subject = subjects[kept[row]];
    let k = starts[subject];
    while (k < starts[subject + 1] && from[k] <= limit) k++;
    made.entries[row] = k > starts[subject] ? k - 1 : ~k;
    made.time[row] = time[position] - landmark;
    made.status[row] = status[position];
  }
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
  const made: Required<Made<number[]>> = { positions: [], entries: [], time: [], status: [], entry: [] };
  const { positions, subjects } = inTableOrder(followed);
  positions.forEach((position, j) => {
    const [subject, end] = [subjects[j], time[position]];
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

/** The subjects in the order of the table: each one's position in the base cohort, and its number in the history. */
function inTableOrder({ base, subjects }: Followed): { positions: Int32Array; subjects: Int32Array } {
  const { rows } = base.whole.cohort;
  const positionOf = new Int32Array(base.table.rowCount).fill(-1);
  for (let position = 0; position < rows.length; position++) positionOf[rows[position]] = position;
  const present = positionsWhere(positionOf.length, (row) => positionOf[row] >= 0);
  return {
    positions: present.map((row) => positionOf[row]),
    subjects: subjects ? present.map((row) => subjects[row]) : present,
  };
}

function studyOfRows({ base, history, plan, needs }: Followed, made: Made): Study {
  const { outcome, design, clusters } = base;
  const allPositions = Int32Array.from(made.positions);
  const allRows = allPositions.map((position) => base.whole.cohort.rows[position]);
  const [values, constant] = [history.valuesAt(Int32Array.from(made.entries)), selectRows(base.table, allRows)];
  const all: Table = { ...values, columns: { ...constant.columns, ...values.columns } };
  const { table, kept, missing } = completeRows(all, design ? [] : Object.keys(values.columns));
  if (kept && kept.length > 0 && !plan.completeRows) refuseHiddenSample(all, outcome, Object.keys(missing));

  const numbers = (list: ArrayLike<number>) =>
    kept ? Float64Array.from(kept, (row) => list[row]) : Float64Array.from(list);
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
