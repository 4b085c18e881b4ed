import { describe, expect } from "vitest";
import { rounded } from "../src/text/numbers.js";
import { PBC, test } from "./cli.js";

/** The numbers are checked by the conformance cases. These snapshots show how they read. */
const TABLES = {
  markers: "evaluate pbc.csv --time time --event status --cause 2 --marker bili --marker=-chol --at 365,1826",
  undefined: `evaluate ${PBC} --marker bili --at 100,1826 --by stage`,
  models: `evaluate ${PBC} --model cox:age --model cox:age+log(bili)+log(albumin) --at 1826 --replicates 50 --cv-repeats 2`,
  reclassification: `evaluate ${PBC} --marker age --marker bili --at 1826 --measure reclassification@risk=0.2/0.4 --ci none`,
  fit: `fit ${PBC} --model cox:age+sex --model cox:age+sex+log(bili)+copper --at 1826`,
  survival: `survival ${PBC} --at 365,1826 --by sex`,
  curve: `curve roc ${PBC} --marker bili --at 1826`,
};

describe.concurrent("tables for people", () => {
  for (const [name, line] of Object.entries(TABLES)) {
    test(`${name} reads as before, within 100 columns`, async ({ output, expect }) => {
      const text = await output(line);
      await expect(text).toMatchFileSnapshot(`./tables/${name}.txt`);
      expect(text.split("\n").filter(({ length }) => length > 100)).toEqual([]);
    });
  }

  test("a long result is shortened, and says how to get it all", async ({ output }) => {
    const text = await output(`evaluate ${PBC} --marker bili --at 100:3000:1 --ci none`);
    expect(text.split("\n").length).toBeLessThan(80);
    expect(text).toMatch(/^auc +3000 /m);
    expect(text).toContain("of 2,901 rows. --format csv or json gives them all.");
  });

  test("control characters in the data are spelled out", async ({ output }) => {
    const text = await output("survival - --time t --event e --by g --at 1", {
      input: "t,e,g\n1,1,a\x1b[2J\n2,0,b\x9bc\n",
    });
    expect(text).toMatch(/a\\u001b\[2J[^]*b\\u009bc/);
    expect(text.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  });

  test("digits follow the size and the error of an estimate", () => {
    const shown = (estimate, se) => rounded(estimate, { estimate, se });
    expect([shown(0.81234, 0.03), shown(0.81234, 0.0004), shown(-0.0001, 0.02), shown(1234.56, 80)]).toEqual([
      "0.812",
      "0.8123",
      "0.000",
      "1234.6",
    ]);
    expect([shown(0), shown(0.00123), shown(3e-12, 1e-12), shown(2e12)]).toEqual([
      "0.000",
      "0.0012",
      "3.00e-12",
      "2.00e+12",
    ]);
  });
});
