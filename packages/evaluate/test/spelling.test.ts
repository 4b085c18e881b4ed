import { TdrocError } from "@tdroc/core";
import { flagOf, withKeys } from "@tdroc/core/internal";
import { expect, test } from "vitest";
import { OPTIONS, respell } from "../src/internal.js";

test("an error names options by key, by flag or by label, and carries them as data", () => {
  const error = new TdrocError("usage", "--controls-after needs --measure auc (or --sheet).", {
    choices: { sheet: ["A", "B"] },
  });
  expect(error.message).toBe("`controlsAfter` needs `measures` auc (or `sheet`).");
  expect(respell(error, "flag")).toBe("--controls-after needs --measure auc (or --sheet).");
  expect(respell(error, "label")).toBe("“Controls outlive” needs “Measures” auc (or “Sheet”).");
  const remedies = [{ option: "controlsAfter" }, { option: "measures" }, { option: "sheet", choices: ["A", "B"] }];
  expect(error.remedies).toEqual(remedies);
  expect(new TdrocError("usage", `cox: ${error.message}`, { cause: error }).remedies).toEqual(remedies);
});

test("every flag comes back from its key", () => {
  for (const key of Object.keys(OPTIONS)) {
    const message = `Give ${flagOf(key)}, or ${flagOf(key)}=-x.`;
    expect(withKeys(message)).toBe(`Give \`${key}\`, or \`${key}: "-x"\`.`);
    expect(respell(withKeys(message), "flag")).toBe(message);
  }
});

test("the user's own text stays as it is", () => {
  const message = 'Column "a --seed `time`" has -- in cox:`time`+x--at + `age`.';
  for (const text of [withKeys(message), respell(message, "flag"), respell(message, "label")]) {
    expect(text).toBe(message);
  }
});
