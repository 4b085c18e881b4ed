import { checkChoice } from "@tdroc/core/internal";
import type { Job, Side } from "../job.js";
import { ACCURACY } from "./accuracy.js";
import { DEFAULTS, LARGE, WHOLE } from "./commands.js";
import { DESIGNS } from "./designs.js";
import { INTERVALS } from "./intervals.js";
import { LARGE_SCREEN, MANY_MARKERS } from "./many-markers.js";
import { FITS, OTHER_MODELS } from "./models.js";
import { RESAMPLING } from "./resampling.js";
import { RISK_GROUPS } from "./risk-groups.js";

/** Jobs that share a table. */
export interface Group {
  /** The name that selects them all. */
  readonly name: string;
  /** The heading of their table. */
  readonly title: string;
  /** The jobs. */
  readonly jobs: readonly Job[];
  /** Whether they are too long for a full run. */
  readonly onlyWhenNamed?: boolean;
}

const GROWTH: readonly Job[] = [...ACCURACY, ...FITS]
  .filter(({ name }) => ["km", "auc", "auc-se", "concordance-se", "cox"].includes(name))
  .map(({ name, work, ours }) => ({ name: `${name}-growth`, work, ours, sizes: [1e4, 1e5, 1e6] }));

/** Every job, by table. */
export const GROUPS: readonly Group[] = [
  { name: "accuracy", title: "Curves and accuracy", jobs: ACCURACY },
  { name: "fits", title: "Model fits", jobs: FITS },
  { name: "resampling", title: "Replicates and validation", jobs: RESAMPLING },
  { name: "processes", title: "Whole processes", jobs: WHOLE },
  { name: "markers", title: "Thousands of markers", jobs: MANY_MARKERS },
  { name: "models", title: "Other models", jobs: OTHER_MODELS },
  { name: "designs", title: "Two-phase studies", jobs: DESIGNS },
  { name: "groups", title: "Risk groups", jobs: RISK_GROUPS },
  { name: "growth", title: "Growth with n", jobs: GROWTH },
  { name: "defaults", title: "Commands with default options", jobs: DEFAULTS },
  { name: "intervals", title: "The cost of default intervals", jobs: INTERVALS },
  { name: "large", title: "Files of a gigabyte", jobs: [...LARGE, LARGE_SCREEN], onlyWhenNamed: true },
];

/** Every job. */
export const JOBS = GROUPS.flatMap(({ jobs }) => jobs);

/** The groups and jobs of these names, or those of a full run if there are no names. */
export function selectGroups(names: readonly string[]): Group[] {
  if (names.length === 0) return GROUPS.filter(({ onlyWhenNamed }) => !onlyWhenNamed);
  const known = new Set([...GROUPS, ...JOBS].map(({ name }) => name));
  for (const name of names) checkChoice("The job", name, [...known]);
  const groups = GROUPS.map((group) => ({
    ...group,
    jobs: group.jobs.filter((job) => names.includes(group.name) || names.includes(job.name)),
  }));
  return groups.filter(({ jobs }) => jobs.length > 0);
}

/** All the ways in which a job is done, ours first. */
export function sidesOf({ ours, peers = [] }: Job): Side[] {
  return [ours, ...peers.map(({ side }) => side)];
}
