import {
  CAUSE,
  checkCount,
  checkNumber,
  positionsByCode,
  positionsWhere,
  TdrocError,
  type Cohort,
  type Table,
} from "@tdroc/core/internal";
import { shuffle, type Random } from "@tdroc/core/random";
import { placer, readGroups, type Groups } from "../columns.js";
import type { DrawOptions, Sample } from "../design.js";
import { stratify, type Strata } from "../strata.js";
import { stratifiedDesign } from "./stratified.js";

/** Draws a case-cohort sample: a subcohort with all cases, or a set number from each stratum. */
export function drawCaseCohort(table: Table, cohort: Cohort, options: DrawOptions, random: Random): Sample {
  if ([options.size, options.sizes, options.controls].filter((option) => option !== undefined).length !== 1) {
    throw new TdrocError(
      "usage",
      "To draw a sample, --design cch takes exactly one of --size, --sizes and --controls.",
    );
  }
  const groups = readGroups(table, cohort, options.strata);
  const drawn =
    options.size === undefined ? drawStrata(cohort, groups, options, random) : drawSubcohort(cohort, options, random);
  const sampled = positionsWhere(cohort.size, (i) => drawn.sampled[i] === 1);
  const { probability, warnings } = stratifiedDesign({ cohort, sampled, placeOf: placer(table, cohort) }, groups);
  return { ...drawn, probability, warnings };
}

type Drawn = Pick<Sample, "sampled" | "subcohort">;

function drawSubcohort(cohort: Cohort, { size, strata = [] }: DrawOptions, random: Random): Drawn {
  if (strata.length > 0) {
    throw new TdrocError(
      "usage",
      "--size draws one simple random subcohort. With --strata, use --sizes or --controls.",
    );
  }
  const subcohort = new Uint8Array(cohort.size);
  const everyone = cohort.rows.map((_, position) => position);
  markRandom(everyone, checkCount("--size", size, 1, cohort.size), random, subcohort);
  return { subcohort, sampled: subcohort.map((isMember, i) => isMember | Number(cohort.status[i] === CAUSE)) };
}

function drawStrata(cohort: Cohort, groups: Groups, { sizes, controls }: DrawOptions, random: Random): Drawn {
  const strata = stratify(cohort, groups);
  const counts = sizes ? namedCounts(strata, sizes) : countsForCases(strata, controls);
  const sampled = new Uint8Array(cohort.size);
  positionsByCode(strata.codes, counts.length).forEach((members, l) => markRandom(members, counts[l], random, sampled));
  return { sampled };
}

function namedCounts({ labels, sizes }: Strata, wanted: Readonly<Record<string, number>>): Int32Array {
  const counts = sizes.slice();
  for (const [label, count] of Object.entries(wanted)) {
    const l = labels.indexOf(label);
    if (l < 0) {
      throw new TdrocError("usage", `--sizes names "${label}", but the strata are ${labels.slice(0, 50).join(", ")}.`);
    }
    counts[l] = checkCount(`In --sizes, ${label}`, count, 1, sizes[l]);
  }
  return counts;
}

function countsForCases({ labels, sizes, isCase }: Strata, controls: number | undefined): Int32Array {
  const ratio = checkNumber("--controls", controls, "above 0", (value) => value > 0);
  const sizeOf = new Map(labels.map((label, l) => [label, sizes[l]]));
  const casesBeside = (l: number) => sizeOf.get(labels[l].replace("noncase", "case")) ?? 0;
  return sizes.map((size, l) => (isCase[l] ? size : Math.min(size, Math.round(ratio * casesBeside(l)))));
}

function markRandom(members: Int32Array, count: number, random: Random, marks: Uint8Array): void {
  if (count < members.length) shuffle(members, random, count);
  for (let k = 0; k < count; k++) marks[members[k]] = 1;
}
