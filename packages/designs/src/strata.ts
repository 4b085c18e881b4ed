import { CAUSE, type Cohort } from "@tdroc/core/internal";
import { crossGroups, type Groups } from "./columns.js";

/** The cohort divided by case status and group. */
export interface Strata {
  /** Each subject's stratum, in the cohort's order. */
  readonly codes: Int32Array;
  /** Each stratum's name: `case` or `noncase`, and then each value after a slash, as `noncase/1/male`. */
  readonly labels: readonly string[];
  /** How many subjects of the cohort each stratum has. */
  readonly sizes: Int32Array;
  /** Whether each stratum is one of cases. */
  readonly isCase: readonly boolean[];
}

/** The strata of a cohort. Cases have the event of interest at any time; those with a competing event are non-cases. */
export function stratify({ status }: Cohort, groups: Groups): Strata {
  const cases = countCases(status);
  const present = ["case", "noncase"].slice(+(cases === 0), cases < status.length ? 2 : 1);
  const byStatus = new Int32Array(status.length);
  if (present.length === 2) byStatus.fill(1);
  for (let i = status.indexOf(CAUSE); i >= 0; i = status.indexOf(CAUSE, i + 1)) byStatus[i] = 0;
  const { codes, labels } = crossGroups({ codes: byStatus, labels: present }, groups);
  const sizes = new Int32Array(labels.length);
  if (groups.labels.length === 1) sizes.set([cases, status.length - cases].filter(Boolean));
  else for (let i = 0; i < codes.length; i++) sizes[codes[i]]++;
  return { codes, labels, sizes, isCase: labels.map((label) => label.startsWith("case")) };
}

/** How many of the subjects at `positions` each stratum has. */
export function countByStratum({ codes, sizes }: Strata, positions: Int32Array): Int32Array {
  const counts = new Int32Array(sizes.length);
  for (let k = 0; k < positions.length; k++) counts[codes[positions[k]]]++;
  return counts;
}

/** The stratum of each of the subjects at `positions`. */
export function codesOf({ codes }: Strata, positions: Int32Array): Int32Array {
  const own = new Int32Array(positions.length);
  for (let k = 0; k < own.length; k++) own[k] = codes[positions[k]];
  return own;
}

/** The number of cases. They are few, so searching for them is quicker than a look at everybody. */
export function countCases(status: Uint8Array): number {
  let count = 0;
  for (let i = status.indexOf(CAUSE); i >= 0; i = status.indexOf(CAUSE, i + 1)) count++;
  return count;
}
