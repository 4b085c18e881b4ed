import type { Random } from "@tdroc/core/random";

/** A value that follows from a subject's first two markers. */
export type Trait = (y1: number, y2: number) => number;

/** Subjects with standard normal markers y1, y2, … and hazards that are constant in time. */
export interface Population {
  /** The number of markers. Default: 2. Only the first two can bear on the outcome. */
  readonly markers?: number;
  /** The correlation of y1 and y2. Any further marker is independent. */
  readonly correlation: number;
  /** The hazard of the event of interest, whose status is 1. */
  readonly hazard: Trait;
  /** The hazard of a competing event, whose status is 2. */
  readonly competing?: Trait;
  /** Follow-up ends at a time drawn evenly from this range. Default: it never ends. */
  readonly followUp?: readonly [number, number];
  /** The hazard of being censored before then. */
  readonly dropout?: Trait;
  /** Further columns, such as predicted risks. */
  readonly columns?: Readonly<Record<string, Trait>>;
}

/** The columns `time`, `event`, y1, y2, … and those that the population adds. */
export type Cohort = Record<string, Float64Array>;

/** Draws so many subjects. */
export function drawCohort(population: Population, size: number, random: Random): Cohort {
  const { markers = 2, hazard, competing, dropout, followUp, columns = {} } = population;
  const normals = () => Float64Array.from({ length: size }, () => random.normal());
  const y1 = normals();
  const y2 = normals().map((noise, i) => secondMarker(population, y1[i], noise));
  const [time, event] = [new Float64Array(size), new Float64Array(size)];
  for (let i = 0; i < size; i++) {
    const waitFor = (rate?: Trait) => (rate ? random.exponential() / rate(y1[i], y2[i]) : Infinity);
    const end = followUp ? followUp[0] + (followUp[1] - followUp[0]) * random.uniform() : Infinity;
    const timesByStatus = [Math.min(end, waitFor(dropout)), waitFor(hazard), waitFor(competing)];
    time[i] = Math.min(...timesByStatus);
    event[i] = timesByStatus.indexOf(time[i]);
  }
  const cohort: Cohort = { time, event, y1, y2 };
  for (let k = 3; k <= markers; k++) cohort[`y${k}`] = normals();
  for (const [name, trait] of Object.entries(columns)) cohort[name] = y1.map((value, i) => trait(value, y2[i]));
  return cohort;
}

/** y2, from y1 and an independent standard normal value. */
export function secondMarker({ correlation }: Population, y1: number, noise: number): number {
  return correlation * y1 + Math.sqrt(1 - correlation ** 2) * noise;
}

/** The chance of an event by `horizon`, at a constant hazard. */
export function riskBy(horizon: number, hazard: number): number {
  return -Math.expm1(-hazard * horizon);
}
