import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { expectRefused, PBC, test } from "./cli.js";

const BILI = `evaluate ${PBC} --marker bili --at 1826`;

const WRONG_USAGE = {
  "a misspelt command": ["evalute", /Did you mean evaluate/],
  "a misspelt option": [`${BILI} --mesure auc`, /Did you mean --measure/],
  "an option of another command": [`survival ${PBC} --method km`, /Unknown option '--method'/],
  "an option that does not fit the rest": [`${BILI} --span 0.1`, /--span/],
  "absent options": ["evaluate pbc.csv --marker bili", /--time and --event are needed/],
  "no file": ["evaluate --time time", /FILE/],
  "two files": [`${BILI} other.csv`, /Too many arguments/],
  "no score": [`evaluate ${PBC} --at 1826`, /--marker, --risk, --survival, --model or --load/],
  "an option without its value": ["survival pbc.csv --time --event death", /--time needs a value/],
  "an option given twice": [`${BILI} --time age`, /--time is given twice/],
  "text for a number": [`${BILI} --level high`, /--level must be a number, not "high"/],
  "a number out of range": [`${BILI} --level 95`, /--level/],
  "a fraction for a count": [`${BILI} --threads 1.5`, /--threads must be a whole number/],
  "no threads": [`${BILI} --threads 0`, /--threads/],
  "an unknown choice": [`${BILI} --format xml`, /table, csv, json/],
  "an empty item": [`${BILI} --measure auc,,brier`, /empty item/],
  "an unknown curve": [`curve lift ${PBC} --marker bili --at 1826`, /roc, ppv/],
  "a kind of file that is not written": [`survival ${PBC} --plot km.tiff`, /but not \.tiff/],
  "two models to save": [`fit ${PBC} --model cox:age --model cox:bili --save model.json`, /one model/],
};

const FAILURES = {
  "a missing file": [
    "survival absent.csv --time time --event death",
    /Cannot read "absent.csv": there is no such file/,
  ],
  "a folder": ["survival . --time time --event death", /it is a folder/],
  "empty standard input": ["survival - --time time --event death", /empty|no (data )?rows/],
  "a misspelt column": [`evaluate ${PBC} --marker billi --at 1826`, /Did you mean "bili"/],
  "a missing model": [`${BILI} --load absent.json`, /Cannot read "absent.json"/],
  "a file that is no model": [`${BILI} --load pbc.csv`, /model/],
  "a missing plug-in": [`${BILI} --plugin absent.mjs`, /Cannot read "absent.mjs"/],
};

const PLUG_INS = {
  "does not parse": ["export default {", /broken\.mjs/],
  "throws as it loads": ['throw new Error("no licence");', /no licence/],
  "throws as it computes": [
    'export default { name: "odd", compute() { throw new Error("out of luck"); } };',
    /out of luck/,
  ],
};

describe.concurrent("errors", () => {
  for (const [status, table] of [
    [2, WRONG_USAGE],
    [1, FAILURES],
  ]) {
    for (const [fault, [line, message]] of Object.entries(table)) {
      test(`${fault}: status ${status}`, async ({ run }) => expectRefused(await run(line), status, message));
    }
  }

  for (const [fault, [source, message]] of Object.entries(PLUG_INS)) {
    test(`a plug-in that ${fault} gives a message`, async ({ run, folder }) => {
      writeFileSync(join(folder, "broken.mjs"), source);
      expectRefused(await run(`${BILI} --plugin broken.mjs --measure odd`), 1, message);
    });
  }

  test("control characters in a message are spelled out", async ({ run }) => {
    const { stderr } = await run("survival - --time t --event e", { input: "t,e\n1,1\n\x1b[31m,0\n" });
    expect(stderr).toContain("\\u001b[31m");
    expect(stderr).not.toContain("\x1b");
  });
});
