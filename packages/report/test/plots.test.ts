import { curve, CURVE_KINDS, evaluate, fit, screen, survival } from "@tdroc/evaluate/internal";
import { expect, test } from "vitest";
import { plot, plotCohort, plotCurve, plotSurvival } from "../src/index.js";
import { bandCount, corners, lines, markers, outcome, panelCount, pbc, texts } from "./read.js";

const plan = { ...outcome, scores: markers("bili", "-albumin"), at: [1826] };
const one = { ...plan, scores: markers("bili") };
const resultOf = (rows) => ({ rows, n: 0, counts: {}, warnings: [], settings: {} });
const rocRow = (fpr, estimate, score = "a") => ({ curve: "roc", measure: "tpr", score, time: 1, fpr, estimate });
const withInterval = ({ estimate, lower, upper }, scale = (x) => x) =>
  `${scale(estimate).toFixed(2)} (${scale(lower).toFixed(2)}–${scale(upper).toFixed(2)})`;

test.each(CURVE_KINDS)("the %s plot has a band and a distinct line for each score", async (kind) => {
  const quick = { ...plan, at: kind === "auc" ? [500, 1000] : plan.at, ci: "perturb", replicates: 20 };
  const svg = await plot(await curve(kind, pbc, quick));
  expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  expect(svg).not.toMatch(/NaN|undefined|Infinity/);
  expect(bandCount(svg)).toBeGreaterThanOrEqual(2);
  const [first, second] = lines(svg);
  expect(first.colour).not.toBe(second.colour);
  expect(first.dashes).not.toBe(second.dashes);
});

test("the area under the drawn ROC curve is the AUC", async () => {
  const result = await curve("roc", pbc, { ...one, ci: "none" });
  const points = corners(await plot(result));
  const area = points.slice(1).reduce((sum, [x, y], k) => sum + ((x - points[k][0]) * (y + points[k][1])) / 2, 0);
  expect(area).toBeCloseTo(result.rows.find(({ measure }) => measure === "auc").estimate, 3);
});

test("one score at three horizons is one panel, whose legend has the unit and each AUC", async () => {
  const timed = { ...one, unit: "days", at: ["1y", "3y", "5y"] };
  const svg = await plot(await curve("roc", pbc, timed), { title: "Figure 2", labels: { bili: "Bilirubin" } });
  const { rows } = await evaluate(pbc, timed);
  expect(panelCount(svg)).toBe(1);
  expect(texts(svg)).toEqual(
    expect.arrayContaining(["Figure 2", "Bilirubin", `3 years: AUC ${withInterval(rows[1])}`]),
  );
  expect(texts(await plot(await curve("auc", pbc, timed)))).toContain("Horizon (years)");
});

test("eight curves have eight colours and no bands, and several panels share one legend", async () => {
  const scores = markers("bili", "-albumin", "age", "protime", "ast", "alk.phos", "stage", "edema");
  const svg = await plot(await curve("ppv", pbc, { ...plan, scores, at: [1000, 2000] }));
  expect(panelCount(svg)).toBe(2);
  expect(new Set(lines(svg).map(({ colour }) => colour)).size).toBe(8);
  expect(bandCount(svg)).toBe(0);
  expect(texts(svg).filter((text) => text === "protime")).toHaveLength(1);
});

test("cutoffs are labelled points, and bars at one horizon stand apart", async () => {
  const svg = await plot(await curve("roc", pbc, { ...one, cutoffs: [1.5, 3.5] }));
  expect(lines(svg)).toHaveLength(0);
  expect(texts(svg)).toEqual(expect.arrayContaining(["1.5", "3.5", "Bars: 95% confidence intervals."]));
  const bars = (await plot(await curve("auc", pbc, plan))).matchAll(
    /translate\(([-\d.]+) 0\)"><path d="M[\d.]+ [\d.]+V/g,
  );
  expect(Array.from(bars, ([, offset]) => Number(offset))).toEqual([-15, 15]);
});

test("an early decision curve fills its own panel", async () => {
  const [early, late] = lines(await plot(await curve("decision", pbc, { ...one, at: [365, 3000], ci: "none" })));
  expect(early.pixels[0][1]).toBeCloseTo(late.pixels[0][1], 0);
});

test("a curve of very many points is a small file, and keeps a narrow spike", async () => {
  const rows = Array.from({ length: 2e5 }, (_, i) => rocRow(i / 2e5, i === 50_000 ? 1 : Math.sqrt(i / 2e5)));
  const svg = await plot(resultOf(rows));
  expect(svg.length).toBeLessThan(20_000);
  expect(corners(svg).some(([x, y]) => Math.abs(x - 0.25) < 0.002 && y === 1)).toBe(true);
});

test("an undefined curve gives its reason, and a band stops where the limits do", async () => {
  const limited = (fpr) => ({ ...rocRow(fpr, fpr), lower: 0, upper: 1 });
  const rows = [limited(0), limited(0.2), rocRow(0.5, 0.5), limited(0.8), limited(1)];
  const svg = await plot(resultOf([...rows, { ...rocRow(0, null, "b"), reason: "There are no cases." }]));
  expect(texts(svg)).toContain("Not drawn: b. There are no cases.");
  expect(bandCount(svg)).toBe(2);
});

test("a long name breaks between its words, and markup in it stays text", async () => {
  const long = `cox:${"serum_haemoglobin_".repeat(5)}+${"age+".repeat(20)}sex`;
  const shown = texts(await plot(resultOf([rocRow(0, 0, long), rocRow(1, 1, "<b>&\u0001")])));
  const parts = shown.filter((text) => text.length > 3 && long.includes(text));
  expect(parts.join("")).toBe(long);
  expect(
    parts
      .slice(0, -1)
      .map((part) => part.at(-1))
      .join(""),
  ).toMatch(/^[_+]{2,}$/);
  expect(shown).toContain("&lt;b&gt;&amp;\ufffd");
});

test.each([
  ["85mm", /width="321.26"/],
  ["7x5in", /width="672" height="480"/],
  ["9 cm x 7 cm", /width="340.16" height="264.57"/],
])("the size %s is met", async (size, root) => {
  expect((await plot(await curve("roc", pbc, one), { size })).split("\n")[0]).toMatch(root);
});

test.each([
  [{ size: "85" }, "such as 85mm"],
  [{ size: "2x2mm" }, "from 50 to 600 mm"],
  [{ size: "50x50mm" }, "do not fit in 50 × 50 mm"],
  [{ labels: { bilirubin: "B" } }, '"bilirubin", which is not among the results'],
  [{ labels: ["Bilirubin"] }, "NAME=TEXT"],
  [{ width: 3 }, 'no option "width"'],
])("the options %o are refused", async (options, words) => {
  await expect(plot(await curve("roc", pbc, plan), options)).rejects.toThrow(words);
});

test("a result without the curve is refused", async () => {
  await expect(plotCurve("ppv", resultOf([rocRow(0, 0)]))).rejects.toThrow("holds no ppv curve");
  await expect(plotSurvival(resultOf([]))).rejects.toThrow("holds no survival curve");
});

test("numbers at risk are those still followed at each tick", async () => {
  const shown = texts(await plotCohort(pbc, { ...outcome, by: "sex" })).join("|");
  for (const sex of ["f", "m"]) {
    const counts = [0, 1000, 2000, 3000, 4000].map(
      (t) => pbc.time.filter((x, i) => x >= t && pbc.sex[i] === sex).length,
    );
    expect(shown).toContain(`sex = ${sex}|${counts.join("|")}`);
  }
});

test("risk groups show censoring, the hazard ratio and the test, and competing events turn them into incidence", async () => {
  const result = survival(pbc, { ...outcome, scores: markers("bili"), split: [2] });
  const ratio = withInterval(result.rows.find(({ measure }) => measure === "hazard-ratio")).replace("(", "(95% CI ");
  const svg = await plot(result, { labels: { bili: "Bilirubin" } });
  expect(texts(svg)).toEqual(
    expect.arrayContaining(["Bilirubin &gt; 2", `Hazard ratio ${ratio}`, "Log-rank test: p &lt; 0.001"]),
  );
  expect(svg.match(/v6/g).length).toBeGreaterThan(50);
  const competing = await plot(survival(pbc, { time: "time", event: "status", cause: 2, by: "sex" }));
  expect(competing).toMatch(/Cumulative incidence.*Cause-specific hazard ratio.*Gray/s);
});

test("a fit is a forest of ratios, whose terms take labels", async () => {
  const result = await fit(pbc, { ...outcome, scores: [{ model: "cox:log(bili)+sex" }] });
  const shown = texts(await plot(result, { labels: ["sex=m=Men (n=36)"] })).join("|");
  expect(shown).toContain(`Men (n=36)|${withInterval(result.rows[1], Math.exp)}|${result.rows[1].p.toFixed(3)}`);
});

test("a screen is a volcano that names and counts its discoveries", async () => {
  const result = await screen(pbc, { ...outcome, markers: ["bili", "albumin", "trt"], at: [1826] });
  const svg = await plot(result);
  expect(panelCount(svg)).toBe(2);
  expect(texts(svg)).toEqual(expect.arrayContaining(["bili", "albumin", "Hazard ratio per SD (log scale)"]));
  expect(texts(svg)).not.toContain("trt");
  expect(texts(svg).join()).toContain("2 of 3");
});

test("centres are a forest that ends in the pooled estimate and its prediction interval", async () => {
  const row = (more) => ({ measure: "auc", score: "a", time: 1, estimate: 0.7, lower: 0.6, upper: 0.8, ...more });
  const rows = [
    row({ tau: 0.1, predictionLower: 0.5, predictionUpper: 0.9 }),
    row({ group: "Oslo" }),
    row({ group: "Riga", lower: undefined, upper: undefined, reason: "Too few cases." }),
  ];
  expect(texts(await plot(resultOf(rows))).join("|")).toMatch(
    /Oslo\|0.70 \(0.60–0.80\)\|Riga\|0.70\|Pooled.*prediction interval\|\(0.50–0.90\).*Riga: Too few cases/,
  );
});
