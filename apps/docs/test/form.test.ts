import { statusMeanings, toTable } from "@tdroc/core/internal";
import { optionsOf, parseAnalysis } from "@tdroc/evaluate/internal";
import { expect, test } from "vitest";
import { controlsOf, emptyForm, formOf, optionsOfForm } from "../src/app/form/form.js";
import { termsOf, termText } from "../src/app/form/formula.js";
import { QUESTIONS } from "../src/app/form/questions.js";
import { markStatus, marksOf } from "../src/app/form/status-marks.js";
import { hintOf } from "../src/app/form/wording.js";

test("an analysis file comes back from the form as it went in", async () => {
  const options = await parseAnalysis(`
    start: enrolled
    end: died,seen
    event: status
    cause: [Dead, Relapse]
    censored: [Alive, Lost]
    where: ["arm=A,B", "age>=50"]
    missing: ["-99", "age=999"]
    at: 365,5y
    measures: [auc, tpr@fpr=0.1]
    method: [ipw, km]
    bands: true
    cv: none
    design: cch
    cohortSize: f=900,m=600
    strata: [sex, site]
    labels: ["bili=Bilirubin, serum"]
    scores: [{ marker: -albumin, label: Albumin }, { model: "cox:log(bili)" }, { load: old.json }]
  `);
  expect(optionsOfForm(formOf(options, emptyForm()))).toEqual(options);
});

test("no control's hint names a flag", () => {
  for (const question of Object.keys(QUESTIONS)) {
    expect(Object.keys(optionsOf(question))).toContain("event");
    for (const [key, option] of Object.entries(controlsOf(question))) expect(hintOf(key, option)).not.toMatch(/--|`/);
  }
});

test("a formula is taken apart into terms that are put together again unchanged", () => {
  const terms = termsOf("log(`a + b`) + rcs(age, 4)+I(x+(y+1))+sex*age+max");
  expect(terms).toEqual([
    { text: "log(`a + b`)", column: "a + b", shape: "log(x)" },
    { text: "rcs(age, 4)", column: "age", shape: "rcs(x, 4)" },
    { text: "I(x+(y+1))" },
    { text: "sex*age" },
    { text: "max", column: "max", shape: "x" },
  ]);
  expect(termText("$& x", "log(x)")).toBe("log(`$& x`)");
});

test("a status coded 1 and 2 is not guessed at, and marking one value leaves the other open", () => {
  const table = toTable({ status: [1, 2, 2] });
  const form = { ...emptyForm(), texts: { event: "status" } };
  const statuses = () => statusMeanings(table, "status", optionsOfForm(form));
  expect(marksOf(statuses(), form)).toEqual([undefined, undefined]);
  markStatus(form, statuses(), 1, "event");
  expect(marksOf(statuses(), form)).toEqual([undefined, "event"]);
  markStatus(form, statuses(), 0, "censored");
  expect(statuses().map(({ meaning }) => meaning)).toEqual(["censored", "event"]);
});

test("a decimal comma in a cutoff is named as such", () => {
  expect(() => optionsOfForm({ ...emptyForm(), texts: { measures: "tpr@cutoff=2,5" } })).toThrow(/"2,5" has a comma/);
});
