import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fromRoot } from "@tdroc/findings";
import { simulateWideRows, wideColumns } from "./simulate-wide.js";
import { COLUMNS, simulateRows } from "./simulate.js";

const BASE_HAZARDS = { simulated: 0.2, rare: 0.02 };
const CELLS_PER_WRITE = 150_000;

// The folder is named for the generator, so a change to it never meets old files.
const CACHE = join(
  tmpdir(),
  `tdroc-bench-${createHash("sha1")
    .update(readFileSync(fromRoot("tools/bench/src/simulate.ts")))
    .update(readFileSync(fromRoot("tools/bench/src/simulate-wide.ts")))
    .digest("hex")
    .slice(0, 8)}`,
);

/** A simulated cohort with common or rare events, or a public data set. */
export type Source = keyof typeof BASE_HAZARDS | "mayo" | "pbc";

/** The data of one line of the benchmark. */
export interface DataSet {
  /** Where it comes from. */
  readonly source: Source;
  /** The number of subjects. */
  readonly size: number;
  /** Whether times are whole days. */
  readonly tied: boolean;
  /** The number of markers, if it is a wide table. */
  readonly markers?: number;
}

/** Columns by name. */
export type Cohort = Readonly<Record<string, Float64Array>>;

/** Whether the data are simulated, and so come in any size and with either kind of times. */
export function isSimulated(source: Source): source is keyof typeof BASE_HAZARDS {
  return source in BASE_HAZARDS;
}

/** The path of the data as CSV. */
export function csvFile(data: DataSet): string {
  if (!isSimulated(data.source)) return fromRoot(`tools/testing/data/${data.source}.csv`);
  const line = ([time, event, ...rest]: number[]) =>
    `${time.toPrecision(12)},${event},${rest.map((value) => (data.markers ? value : value.toPrecision(9))).join()}\n`;
  return cached(data, "csv", `${columnsOf(data).join()}\n`, (rows) => rows.map(line).join(""));
}

/** The path of the data as doubles, row by row, which every language reads quickly and exactly. */
export function binaryFile(data: DataSet): string {
  return cached(data, "bin", "", (rows) => new Uint8Array(Float64Array.from(rows.flat()).buffer));
}

/** The names of the columns. */
export function columnsOf(data: DataSet): string[] {
  if (data.markers) return wideColumns(data.markers);
  return isSimulated(data.source) ? COLUMNS : csvCells(data)[0];
}

/** The data in memory. */
export function loadCohort(data: DataSet): Cohort {
  const names = columnsOf(data);
  const cells = new Float64Array(new Uint8Array(readFileSync(binaryFile(data))).buffer);
  const column = (j: number) => new Float64Array(data.size).map((_, row) => cells[row * names.length + j]);
  return Object.fromEntries(names.map((name, j) => [name, column(j)]));
}

function cached(data: DataSet, type: string, header: string, encode: (rows: number[][]) => string | Uint8Array) {
  const path = join(CACHE, `${data.markers ?? data.source}-${data.size}${data.tied ? "-tied" : ""}.${type}`);
  if (existsSync(path)) return path;
  mkdirSync(CACHE, { recursive: true });
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, header);
  const rows: number[][] = [];
  for (const row of rowsOf(data)) {
    if (rows.push(row) * row.length >= CELLS_PER_WRITE) appendFileSync(draft, encode(rows.splice(0)));
  }
  appendFileSync(draft, encode(rows));
  renameSync(draft, path);
  return path;
}

function rowsOf(data: DataSet): Iterable<number[]> {
  if (data.markers) return simulateWideRows(data.size, data.markers, data.tied);
  if (isSimulated(data.source)) return simulateRows(data.size, BASE_HAZARDS[data.source], data.tied);
  const [, ...rows] = csvCells(data);
  return rows.map((row) => row.map(Number));
}

function csvCells(data: DataSet): string[][] {
  const lines = readFileSync(csvFile(data), "utf8").trim().split("\n");
  return lines.map((line) => line.split(","));
}
