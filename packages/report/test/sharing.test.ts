import { fit } from "@tdroc/evaluate";
import { expect, test } from "vitest";
import { report } from "../src/index.js";
import { corners, lines, markers, outcome, pbc } from "./read.js";

const plan = { ...outcome, scores: markers("age"), at: [1826], ci: "none" };
const textOf = (html) =>
  html
    .replace(/<style>.*?<\/style>/s, "")
    .replace(/<wbr>/g, "")
    .replace(/<[^>]*>/g, " ");
const rare = (usual, odd) => pbc.time.map((_, i) => (i < 3 ? odd : usual[i]));

test("the page holds no subject's value, and no extreme", async () => {
  const text = textOf((await report(pbc, { ...plan, at: [1826, 4500], by: "sex" })).html);
  for (const age of pbc.age) expect(text).not.toContain(age.toFixed(4));
  const lastOfMen = Math.max(...pbc.time.filter((_, i) => pbc.sex[i] === "m"));
  const extremes = [Math.min(...pbc.age).toFixed(1), Math.max(...pbc.age).toFixed(1), Math.max(...pbc.time), lastOfMen];
  for (const extreme of extremes)
    expect(text.replaceAll(",", "")).not.toMatch(new RegExp(`(?<![\\d.])${extreme}(?![\\d%])`));
});

test("no step of the survival curve or of the ROC curve is one subject's", async () => {
  // Without censoring, each event lowers the curve by exactly 1/n.
  const n = 60;
  const data = { time: pbc.time.slice(0, n), death: Array(n).fill(1), age: pbc.age.slice(0, n) };
  const { plots, result } = await report(data, plan);
  const steps = (kind) => {
    const points = corners(plots.find((plot) => plot.kind === kind).svg);
    return points.slice(1).map(([x, y], k) => [x - points[k][0], Math.abs(y - points[k][1])]);
  };
  const drops = steps("survival").map(([, drop]) => Math.round(n * drop));
  expect(drops.filter((events) => events >= 5).length).toBeGreaterThan(5);
  expect(drops.filter((events) => events > 0 && events < 5)).toEqual([]);
  const [{ cases, controls }] = result.counts.horizons;
  expect(Math.min(...steps("roc").map(([x, y]) => Math.round(x * controls + y * cases)))).toBeGreaterThanOrEqual(5);
});

test("a group of three is withheld, with the totals that would give it back", async () => {
  const { html } = await report({ ...pbc, site: rare(pbc.sex, "Tiny Isle") }, { ...plan, ci: "auto", by: "site" });
  expect(html).not.toContain("Tiny");
  expect(html).not.toMatch(/>All<|125 had the event/);
  expect(html).toContain("1 group of fewer than 5 subjects");
});

test("a category of three is not named, in the cohort's table or among the coefficients", async () => {
  const data = { ...pbc, job: rare(pbc.sex, "bishop") };
  const { html } = await report(data, { ...plan, scores: [{ model: "cox:age+job" }], cv: "none" });
  expect(html).not.toContain("bishop");
  expect(html).toContain("job=m");
});

test("folders and subjects' ids appear nowhere", async () => {
  const saved = (await fit(pbc, { ...outcome, scores: [{ model: "cox:age" }] })).save();
  const data = { ...pbc, id: pbc.id.map((id) => `NHS${id}`) };
  const scores = [{ saved, label: "/home/drjones/ward7/model.json" }];
  const made = await report(data, { ...plan, scores, where: ["id!=NHS17"] }, { file: "C:\\drjones\\pbc.csv" });
  expect(JSON.stringify(made.document)).not.toMatch(/drjones|ward7|NHS/);
  expect(made.html).toMatch(/tdroc report pbc.csv.*load: model.json/s);
});

test("curves that would show the scores of two cases are withheld", async () => {
  const { plots, html } = await report(pbc, { ...plan, by: "sex", at: [365] });
  expect(lines(plots.find(({ kind }) => kind === "roc").svg)).toHaveLength(1);
  expect(html).toContain("Withheld: it rests on fewer than 5 cases");
});
