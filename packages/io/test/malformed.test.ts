import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { readTable } from "@tdroc/io";
import fc from "fast-check";
import { expect, test } from "vitest";
import { inChunks, plain } from "./read.js";

const TOKENS = [
  ...',,;\t |"\n\n\r.-e',
  "\r\n",
  '""',
  "time",
  "event",
  "1",
  "2.5",
  "1,234",
  "NA",
  "é",
  "Total",
  "\ufeff",
];
const text = fc.array(fc.constantFrom(...TOKENS), { maxLength: 60, size: "max" }).map((parts) => parts.join(""));
const options = fc.record(
  { columns: fc.subarray(["time", "event"]), keepAll: fc.boolean(), decimal: fc.constantFrom(".", ",") },
  { requiredKeys: [] },
);

/** The columns if they form a sound table, or else the refusal. */
async function outcomeOf(source, options) {
  let table;
  try {
    table = await readTable(source, options);
  } catch (error) {
    expect(error.name, error.stack).toBe("TdrocError");
    return error;
  }
  for (const column of [...Object.values(table.columns), ...(table.text ?? []), table.origin.numbers]) {
    expect(column.length).toBe(table.rowCount);
  }
  return plain(table);
}

test("malformed text gives a table or a refusal of its own, whatever its chunks", async () => {
  const start = fc.constantFrom("", "time,event\n", "time;event\n1;2\n");
  const property = fc.asyncProperty(start, text, options, async (start, rest, options) => {
    const bytes = Buffer.from(start + rest);
    const outcome = await outcomeOf(bytes, options);
    expect(outcome.cause).toBeUndefined();
    expect(await outcomeOf(inChunks(bytes, 5), options)).toEqual(outcome);
  });
  await fc.assert(property, { seed: 1, numRuns: 1500 });
});

test("random bytes give a table or a refusal", async () => {
  const property = fc.asyncProperty(fc.uint8Array(), options, async (...input) => void (await outcomeOf(...input)));
  await fc.assert(property, { seed: 2, numRuns: 300 });
});

test.each(["sheets.xlsx", "types.parquet", "zstd.parquet", "gzip"])(
  "damaged %s gives a table or a refusal",
  async (name) => {
    const whole =
      name === "gzip" ? gzipSync("a,b\n1,2\n3,4\n") : readFileSync(new URL(`fixtures/${name}`, import.meta.url));
    const place = fc.nat(whole.length - 1);
    const property = fc.asyncProperty(place, fc.nat(255), fc.boolean(), async (at, byte, isCut) => {
      await outcomeOf(isCut ? whole.subarray(0, at) : Uint8Array.from(whole).with(at, byte), {});
    });
    await fc.assert(property, { seed: 3, numRuns: 200 });
  },
);
