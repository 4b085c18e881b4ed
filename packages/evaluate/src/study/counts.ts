import { type Cohort, CAUSE, CENSORED, firstBeyond, statusMeanings } from "@tdroc/core/internal";
import type { Counts, HorizonCounts } from "../results/result.js";
import type { Group } from "./groups.js";
import { tidy } from "../results/tidy.js";
import { hasPeriods, type Study } from "./study.js";
import type { SubjectRows } from "./subjects.js";
import { controlsAt } from "@tdroc/survival/internal";

type CountedGroup = Pick<Group, "label" | "sample">;

/** Who was analysed, and how they stand at each of the ascending `horizons`. */
export function countsOf(
  study: Study,
  groups: readonly CountedGroup[],
  horizons: readonly number[],
  controlsAfter?: number,
): Counts {
  // Of those who are analysed at a landmark, `landmarks` tells.
  const [base, all] = [
    study.subjects?.of ?? study,
    study.landmark === undefined ? study : (study.subjects?.of ?? study),
  ];
  const { design } = base;
  const { status } = all.sample.cohort;
  let events = 0;
  for (let i = 0; i < status.length; i++) events += +(status[i] === CAUSE);
  return {
    ...rowCounts(all, design ? base.table.rowCount : subjectCount(study)),
    ...(design &&
      !design.twoPhase.isSetsAlone && { cohort: design.strata.sizes.reduce((total, size) => total + size) }),
    events,
    ...(study.whole.cohort.hasCompeting && { otherCauses: otherCausesOf(base) }),
    ...(study.landmark !== undefined && { landmarks: [landmarkCounts(study, study.landmark)] }),
    horizons: groups.flatMap((group) => groupCounts(study, group, horizons, controlsAfter)),
  };
}

/** The counts of several landmarks together. */
export function joinCounts(all: readonly Counts[]): Counts {
  const landmarks = all.flatMap((counts) => counts.landmarks ?? []);
  return { ...all[0], ...(landmarks.length > 0 && { landmarks }), horizons: all.flatMap(({ horizons }) => horizons) };
}

/** The number of subjects who are analysed, at any landmark and in however many periods. */
export function subjectCount({ subjects, landmark, sample, design }: Study): number {
  if (!subjects || landmark !== undefined) return (subjects?.of.sample ?? sample).cohort.size;
  return new Set(design?.twoPhase.sampled.map((position) => subjects.positions[position]) ?? subjects.positions).size;
}

function landmarkCounts({ sample, table }: Study, landmark: number) {
  const unmeasured = table.leftOut ?? {};
  return { landmark, subjects: sample.cohort.size, ...(Object.keys(unmeasured).length > 0 && { missing: unmeasured }) };
}

/** What became of the rows, given how many subjects are kept. */
export function rowCounts({ source, account, found, missing }: SubjectRows, kept: number) {
  return { rows: source.rowCount, ...account, leftOut: found - kept, missing };
}

function otherCausesOf({ table, outcome }: Study): Record<string, number> {
  const rivals = statusMeanings(table, outcome.event, outcome).filter(({ meaning }) => meaning === "competing");
  return Object.fromEntries(rivals.map(({ value, count }) => [value, count]));
}

function groupCounts(
  study: Study,
  { label, sample }: CountedGroup,
  horizons: readonly number[],
  controlsAfter?: number,
) {
  const { cohort } = sample;
  const { status } = cohort;
  const isLast = lastPeriods(study, sample);
  let [passed, left, cases, competing, censored] = [0, 0, 0, 0, 0];
  return horizons.map((time): HorizonCounts => {
    for (const split = firstBeyond(cohort, time); passed < split; passed++) {
      cases += +(status[passed] === CAUSE);
      competing += +(status[passed] > CAUSE);
    }
    for (const { first } = controlsAt(cohort, time); left < first; left++) {
      censored += +(status[left] === CENSORED && isLast(left));
    }
    const controls = controlCount(cohort, controlsAfter ?? time);
    return tidy({ landmark: study.landmark, time, group: label, cases, controls, competing, censored });
  });
}

function controlCount(cohort: Cohort, horizon: number): number {
  const { first, includes } = controlsAt(cohort, horizon);
  // Without delayed entry, everybody who is followed beyond the horizon counts.
  const end = cohort.entry ? cohort.size : firstBeyond(cohort, horizon);
  let count = cohort.size - end;
  for (let i = first; i < end; i++) count += +includes(i);
  return count;
}

/** Tells whether a row of a group ends its subject's follow-up. */
function lastPeriods(study: Study, { cohort, positions }: Group["sample"]): (row: number) => boolean {
  const { subjects, design } = study;
  if (!subjects || !hasPeriods(study)) return () => true;
  const inWhole = (row: number) => design?.twoPhase.sampled[positions?.[row] ?? row] ?? positions?.[row] ?? row;
  return (row) => cohort.time[row] === subjects.of.whole.cohort.time[subjects.positions[inWhole(row)]];
}
