import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The path of a file in `data/`. */
export function dataPath(name) {
  return fileURLToPath(new URL(`./data/${name}`, import.meta.url));
}

/** A clean file of `data/` as plain columns, read without the product's own reader. Empty cells are null. */
export function readData(name) {
  const [header, ...rows] = readFileSync(dataPath(name), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const parse = (cell) => (cell === "" || cell === "NA" ? null : Number.isNaN(Number(cell)) ? cell : Number(cell));
  return Object.fromEntries(header.map((column, j) => [column, rows.map((row) => parse(row[j]))]));
}
